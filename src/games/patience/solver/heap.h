/* The piles of a game in which cards only ever leave them, so that a position is the set of those
 * that are left. Cards are numbered as in the position's `cards`, and a set has a bit for each. */
#pragma once

#include "games/patience/state/position.h"

enum { RH_PT_HEAP_CARDS = 64 };

typedef struct {
    int count;
    guint8 ranks[RH_PT_HEAP_CARDS];
    guint8 piles[RH_PT_HEAP_CARDS];
    guint8 burdens[RH_PT_HEAP_CARDS];  /* how many cards each keeps from being played */
    guint64 over[RH_PT_HEAP_CARDS];    /* those that lie directly on each */
    guint64 under[RH_PT_HEAP_CARDS];   /* those that each lies directly on */
    guint64 beneath[RH_PT_HEAP_CARDS]; /* and those that it lies on through others too */
    guint64 of_rank[RH_PT_RANKS + 2];
    guint64 all;
    guint64 free;
} RhPtHeap;

/* The piles must hold fewer than RH_PT_HEAP_CARDS. */
void rh_pt_heap_init(RhPtHeap *heap, const RhPtRules *rules, const RhPtPosition *position);

/* The free cards once `card` has gone, given those that were free and those that are then left. */
static inline guint64 rh_pt_heap_free_after(const RhPtHeap *heap, guint64 were_free, guint64 left,
                                            int card)
{
    for (guint64 under = heap->under[card]; under; under &= under - 1) {
        if (!(heap->over[__builtin_ctzll(under)] & left))
            were_free |= under & -under;
    }
    return were_free & left;
}
