/* What every search shares: whose good it seeks, how hard it tries, and what a position is worth.
 */
#pragma once

#include "games/station-master/bots/line.h"
#include "games/station-master/bots/network.h"

typedef struct {
    int switch_width;  /* positions kept after each Move */
    int switch_ends;   /* ways to end a Switch turn that are appraised */
    int holds;         /* the best of those that are also tried with a train held */
    int width;         /* lines kept after each step of any other turn */
    gboolean may_idle; /* it considers leaving Laborers idle */
} RhSmEffort;

/* Set the first three members, and zero the rest. Not to be shared between threads. */
typedef struct {
    const RhSmNetwork *network;
    RhSmEffort effort;
    guint seats; /* a bit for each seat whose Revenue counts */

    guint64 nodes; /* positions appraised so far */
    RhSmLayout layouts[RH_SM_MAX_SEATS];
} RhSmMind;

/* A mind with the fitted weights, for the seat to act. In a co-op game, the decisions that reach
 * beyond the seat's own Office are made for all. */
RhSmMind rh_sm_mind(const RhSmState *view, RhSmEffort effort);

const RhSmLayout *rh_sm_mind_layout(RhSmMind *mind, const RhSmState *view, int seat);

/* A seat's expected final Revenue, at the start of a Stage or the end of the game. A game that the
 * collision floor ended counts as going on: a search mostly reaches the floor through collisions
 * that the other seats would really avoid. */
float rh_sm_expectation(RhSmMind *mind, const RhSmState *view, int seat);

/* The sum of that for the mind's seats, less a little for their collisions. */
float rh_sm_worth(RhSmMind *mind, const RhSmState *view);

/* Finishes the Stage at `time` by rule of thumb, and gives the worth of the result. */
float rh_sm_appraise(RhSmMind *mind, RhSmState *scratch, int time);
