/* What may move where. None of it reads a face-down card. */
#pragma once

#include "games/patience/state/position.h"

typedef enum { RH_PT_MOVE = 1, RH_PT_DRAW, RH_PT_REDEAL, RH_PT_REMOVE } RhPtVerb;

/* RH_PT_MOVE takes the top `count` cards of `from` to `to`. RH_PT_REMOVE takes the top card of
 * `from`, and of `to` unless that is RH_PT_NOWHERE; `from` is the lower. The rest is 0. */
typedef struct {
    guint8 verb;
    guint8 from;
    guint8 to;
    guint8 count;
} RhPtMove;

static inline RhPtMove rh_pt_move(int from, int count, int to)
{
    return (RhPtMove){RH_PT_MOVE, (guint8)from, (guint8)to, (guint8)count};
}

/* In either order. One of the two may be RH_PT_NOWHERE. */
static inline RhPtMove rh_pt_removal(int place, int other)
{
    return (RhPtMove){RH_PT_REMOVE, (guint8)MIN(place, other), (guint8)MAX(place, other), 0};
}

static inline gboolean rh_pt_move_equal(RhPtMove a, RhPtMove b)
{
    return a.verb == b.verb && a.from == b.from && a.to == b.to && a.count == b.count;
}

/* The card that a move or a removal names first. */
static inline RhPtCard rh_pt_move_card(const RhPtPosition *position, RhPtMove move)
{
    return position->cards[rh_pt_index(position, move.from, MAX(move.count, 1))];
}

/* Why a move is not allowed. */
typedef enum {
    RH_PT_ALLOWED,
    RH_PT_FAULT_MALFORMED,
    /* Lifting. */
    RH_PT_FAULT_FACE_DOWN,
    RH_PT_FAULT_COVERED,
    RH_PT_FAULT_STAYS_HOME,
    RH_PT_FAULT_NOT_A_RUN,
    RH_PT_FAULT_ONE_AT_A_TIME,
    RH_PT_FAULT_PART_OF_PILE,
    RH_PT_FAULT_STAYS_IN_PILE,
    RH_PT_FAULT_TOO_MANY,
    /* Putting down. */
    RH_PT_FAULT_SAME_PLACE,
    RH_PT_FAULT_TAKES_NOTHING,
    RH_PT_FAULT_NO_FIT,
    RH_PT_FAULT_SPACE,
    RH_PT_FAULT_FULL,
    /* Removing. */
    RH_PT_FAULT_WRONG_SUM,
    RH_PT_FAULT_UNBEATEN,
    /* Drawing and redealing. */
    RH_PT_FAULT_NO_SUCH_VERB,
    RH_PT_FAULT_STOCK_EMPTY,
    RH_PT_FAULT_OVER_SPACE,
    RH_PT_FAULT_STOCK_LEFT,
    RH_PT_FAULT_NO_REDEALS,
    RH_PT_FAULT_NO_CHANGE,
} RhPtFault;

/* Whether `card` may lie on `under` in a pile. */
gboolean rh_pt_fits(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card,
                    RhPtCard under);

/* Whether `card` may follow `top`, which may be RH_PT_NO_CARD, where the goal is a chain. */
gboolean rh_pt_chain_takes(const RhPtRules *rules, RhPtCard top, RhPtCard card);

/* Whether an empty pile, a cell, a foundation or a pile's top card would take this card. */
gboolean rh_pt_takes(const RhPtRules *rules, const RhPtPosition *position, int place,
                     RhPtCard card);

/* The first foundation that would take this card, or RH_PT_NOWHERE. */
int rh_pt_foundation_for(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card);

/* How many top cards of a pile are a run that could move together. */
int rh_pt_run_length(const RhPtRules *rules, const RhPtPosition *position, int pile);

/* Whether the top `count` cards of a place can be picked up, wherever they are to go. */
RhPtFault rh_pt_lift_fault(const RhPtRules *rules, const RhPtPosition *position, int place,
                           int count);

/* The longest run that free cells and spaces can carry to a pile, where cards move one by one. */
int rh_pt_carry_limit(const RhPtRules *rules, const RhPtPosition *position, gboolean to_space);

/* Takes any bytes as a move. */
RhPtFault rh_pt_fault(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move);

enum { RH_PT_MOST_MOVES = RH_PT_MOST_CARDS * (RH_PT_MOST_COLUMNS + RH_PT_MOST_FOUNDATIONS + 1) };

/* Lists the allowed moves in a fixed order, and returns how many; it stops at `most`. Of free
 * cells, and of foundations that are alike, it names only the first. */
int rh_pt_list_moves(const RhPtRules *rules, const RhPtPosition *position, RhPtMove *moves,
                     int most);

gboolean rh_pt_has_move(const RhPtRules *rules, const RhPtPosition *position);

/* Whether the order of the piles means nothing from here on, as no deal will reach them. */
gboolean rh_pt_piles_are_alike(const RhPtRules *rules, const RhPtPosition *position);

/* Whether a move only carries a whole pile to a space, where that changes nothing. */
gboolean rh_pt_is_idle_shift(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move);
