/* The state of a game of patience. */
#pragma once

#include "games/patience/state/moves.h"

typedef enum {
    RH_PT_PHASE_UNDEALT,  /* every place is empty */
    RH_PT_PHASE_DECIDING, /* the player is to act */
    RH_PT_PHASE_SETTLING, /* a forced move or the end is due */
    RH_PT_PHASE_WON,
    RH_PT_PHASE_STUCK, /* no legal action is left */
    RH_PT_PHASES,
} RhPtPhase;

/* Running totals. */
typedef enum {
    RH_PT_TALLY_MOVES, /* every action */
    RH_PT_TALLY_DRAWS,
    RH_PT_TALLY_REDEALS,
    RH_PT_TALLY_PLAYED, /* cards that left the table, less those taken back */
    RH_PT_TALLY_STREAK, /* cards played since the last draw */
    RH_PT_TALLY_BEST_STREAK,
    RH_PT_TALLY_STREAK_POINTS,
    RH_PT_TALLY_MOST_HOME,
    RH_PT_TALLY_IDLE, /* actions since one showed a new card or raised MOST_HOME */
    RH_PT_TALLIES,
} RhPtTally;

/* It has no padding. In a view, the cards that the player has never seen are RH_PT_UNKNOWN. Cards
 * that have been through the waste stay known in the stock, though they lie face down. */
typedef struct {
    const RhPtRules *rules;
    RhPtPosition position;
    gint32 tallies[RH_PT_TALLIES];
    /* A bit for the id of each card that came down from a foundation and has not gone up again. */
    guint8 taken_back[RH_PT_MOST_CARDS / 8];
    guint8 phase; /* an RhPtPhase */
    guint8 is_view;
    guint8 unused[5];
} RhPtState;

static inline const RhPtState *rh_pt_state(const RhState *state)
{
    return (const RhPtState *)state;
}

static inline gboolean rh_pt_was_taken_back(const RhPtState *state, int id)
{
    return state->taken_back[id / 8] >> id % 8 & 1;
}

/* How many cards at the bottom of a place the player has never seen. */
static inline int rh_pt_unseen(const RhPtState *state, int place)
{
    return state->tallies[RH_PT_TALLY_REDEALS] > 0 && rh_pt_role(state->rules, place) == RH_PT_STOCK
               ? 0
               : state->position.down[place];
}
