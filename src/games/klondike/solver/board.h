/* A position as the solver sees it, private to the solver. It forgets which of two twins a run lies
 * on, which pile is which, and how far the stock has been turned. Cards are bits of masks.h. */
#pragma once

#include "games/klondike/solver/masks.h"
#include "games/klondike/state/position.h"

/* What stays the same throughout a search. */
typedef struct {
    RhKlSet floor;                      /* the bottom card of each pile */
    RhKlSet under[RH_KL_CARDS];         /* of a pile's card: the face-down card right beneath it */
    RhKlSet later[RH_KL_CARDS];         /* of a talon card: those after it */
    guint64 weight[RH_KL_CARDS];        /* what the card adds to the key by leaving its place */
    guint8 depth[RH_KL_CARDS];          /* its index in its pile or the talon */
    RhKlSet talon[RH_KL_TALON_MAX + 1]; /* nothing, then each card in order */
    int draw;
} RhKlLayout;

typedef struct {
    RhKlSet up;    /* on the foundations */
    RhKlSet loose; /* face up on a card that it fits, or a king at the bottom of a pile */
    RhKlSet bases; /* the other face-up cards: each starts a run, and cannot return if it leaves */
    RhKlSet thirds[3]; /* the talon's cards, by their index in it modulo 3 */
    /* Exact within one layout. From the lowest bit: four bits for each foundation's height, one for
     * each card gone from the talon, three for the bases gone from each pile, and two for the
     * passes left. */
    guint64 key;
    int spaces; /* empty piles */
} RhKlBoard;

enum {
    RH_KL_KEY_TALON = 16,
    RH_KL_KEY_PILES = RH_KL_KEY_TALON + RH_KL_TALON_MAX,
    RH_KL_KEY_PASSES = RH_KL_KEY_PILES + 3 * RH_KL_PILES,
};

#define RH_KL_KEY_OF_PASS ((guint64)1 << RH_KL_KEY_PASSES)

/* A move without the draws and the shift between twins that it may take. */
typedef struct {
    guint8 bit;
    guint8 up; /* to the foundation, or else to a pile */
} RhKlStep;

/* Takes a valid position with every card known. Returns the talon cards that drawing can reach:
 * under a limit on passes, without turning the waste over. */
RhKlSet rh_kl_board_init(RhKlBoard *board, RhKlLayout *layout, const RhKlPosition *position);

/* As RhKlPosition's `passes`. */
static inline int rh_kl_board_passes(const RhKlBoard *board)
{
    return (int)(board->key >> RH_KL_KEY_PASSES);
}

static inline RhKlSet rh_kl_board_talon(const RhKlBoard *board)
{
    return board->thirds[0] | board->thirds[1] | board->thirds[2];
}

/* The pairs of twins with more cards face up than there are runs on them. Either of such a pair can
 * be uncovered, by shifting a run to the other. */
static inline RhKlSet rh_kl_board_bare(const RhKlBoard *board)
{
    const RhKlSet shown = board->loose | board->bases;
    const RhKlSet loads = board->loose << 4;
    const RhKlSet one = (shown | shown >> 1) & ~(loads | loads >> 1);
    const RhKlSet two = shown & shown >> 1 & ~(loads & loads >> 1);

    return ((one | two) & RH_KL_FIRST_TWINS) * 3;
}

/* The cards that some pile would take. */
static inline RhKlSet rh_kl_board_welcome(const RhKlBoard *board, RhKlSet bare)
{
    return bare >> 4 | (board->spaces ? RH_KL_KINGS : 0);
}

static inline guint64 rh_kl_key_of_height(int bit)
{
    return (guint64)1 << 4 * rh_kl_bit_suit(bit);
}

/* Moves a loose card up, or a foundation's top card down. Each undoes the other. */
static inline void rh_kl_board_toggle(RhKlBoard *board, int bit)
{
    const RhKlSet card = rh_kl_only(bit);
    const int rise = board->loose & card ? 1 : -1;

    board->up ^= card;
    board->loose ^= card;
    board->key += rise * rh_kl_key_of_height(bit);
    board->spaces += card & RH_KL_KINGS ? rise : 0;
}

/* The last talon card that is left among the first `count` of the layout, if any. */
static inline RhKlSet rh_kl_board_talon_last(const RhKlBoard *board, const RhKlLayout *layout,
                                             int count)
{
    const guint32 left = (guint32)(~board->key >> RH_KL_KEY_TALON) & ((1U << count) - 1);

    return layout->talon[31 - __builtin_clz(left << 1 | 1)];
}

/* The cards that drawing can reach from the start of a pass. */
static inline RhKlSet rh_kl_board_fresh_reach(const RhKlBoard *board, const RhKlLayout *layout)
{
    if (layout->draw == 1)
        return rh_kl_board_talon(board);
    return board->thirds[2] | rh_kl_board_talon_last(board, layout, RH_KL_TALON_MAX);
}

/* As rh_kl_board_init() returns, just after this card has left the talon. Not for draw one without
 * a limit, where every card is at hand. */
static inline RhKlSet rh_kl_board_reach(const RhKlBoard *board, const RhKlLayout *layout, int taken)
{
    const RhKlSet top = rh_kl_board_talon_last(board, layout, layout->depth[taken]);
    const RhKlSet in_step = (top & board->thirds[0] ? board->thirds[0] : 0) |
                            (top & board->thirds[1] ? board->thirds[1] : 0);
    const RhKlSet later = layout->later[taken];
    const RhKlSet last = rh_kl_board_talon_last(board, layout, RH_KL_TALON_MAX);

    if (!rh_kl_board_passes(board))
        return top | (in_step & later) | board->thirds[2] | last;
    if (layout->draw == 1)
        return top | (rh_kl_board_talon(board) & later);
    return top | ((in_step ? in_step : board->thirds[2]) & later) | last;
}

/* Plays a base or a talon card, which cannot be undone. */
static inline void rh_kl_board_commit(RhKlBoard *board, const RhKlLayout *layout, RhKlStep step)
{
    const RhKlSet card = rh_kl_only(step.bit);

    if (board->bases & card) {
        const RhKlSet under = layout->under[step.bit];
        const RhKlSet settled_king = under & layout->floor & RH_KL_KINGS;

        board->bases ^= card | (under ^ settled_king);
        board->loose |= settled_king;
        board->spaces += !under;
    } else {
        const RhKlSet later = layout->later[step.bit];
        const RhKlSet earlier = ~(later | card);
        const RhKlSet first = board->thirds[0];

        board->thirds[0] = (first & earlier) | (board->thirds[1] & later);
        board->thirds[1] = (board->thirds[1] & earlier) | (board->thirds[2] & later);
        board->thirds[2] = (board->thirds[2] & earlier) | (first & later);
    }
    board->key += layout->weight[step.bit];
    if (step.up) {
        board->up |= card;
        board->key += rh_kl_key_of_height(step.bit);
    } else {
        board->loose |= card;
        board->spaces -= (card & RH_KL_KINGS) != 0;
    }
}

/* Plays any step that is legal. */
static inline void rh_kl_board_play(RhKlBoard *board, const RhKlLayout *layout, RhKlStep step)
{
    if ((board->up | board->loose) & rh_kl_only(step.bit))
        rh_kl_board_toggle(board, step.bit);
    else
        rh_kl_board_commit(board, layout, step);
}
