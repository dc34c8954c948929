#include "games/patience/solver/heap.h"

void rh_pt_heap_init(RhPtHeap *heap, const RhPtRules *rules, const RhPtPosition *position)
{
    *heap = (RhPtHeap){.count = rh_pt_total(rules, position, RH_PT_PILE)};
    for (int card = 0; card < heap->count; card++) {
        const int pile = rh_pt_place_of(position, card);
        const guint64 bit = G_GUINT64_CONSTANT(1) << card;

        heap->ranks[card] = (guint8)rh_pt_card_rank(position->cards[card]);
        heap->piles[card] = (guint8)pile;
        heap->of_rank[heap->ranks[card]] |= bit;
        heap->all |= bit;
        if (card + 1 < position->starts[pile + 1])
            heap->over[card] = bit << 1;
        for (guint64 piles = rh_pt_covering(rules, position, pile); piles; piles &= piles - 1)
            heap->over[card] |= G_GUINT64_CONSTANT(1) << position->starts[__builtin_ctzll(piles)];
        heap->free |= heap->over[card] ? 0 : bit;

        /* Whatever lies on a card has a higher number, so `beneath` is complete by now. */
        for (guint64 over = heap->over[card]; over; over &= over - 1) {
            heap->under[__builtin_ctzll(over)] |= bit;
            heap->beneath[__builtin_ctzll(over)] |= bit | heap->beneath[card];
        }
        heap->burdens[card] = (guint8)__builtin_popcountll(heap->beneath[card]);
    }
}
