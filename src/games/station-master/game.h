/* Station Master, a game of railroad switching. */
#pragma once

#include "engine/game.h"
#include "games/station-master/state/state.h"

extern const RhGame rh_sm_game;

/* The game's `conceal` and `sample`, without the casts. */
void rh_sm_conceal(RhSmState *state, int viewer);
void rh_sm_sample(RhSmState *view, RhRng *rng);

/* How many copies of each card a view has not seen: they are in the deck or in other hands. */
void rh_sm_unseen_cards(const RhSmState *view, guint8 copies[RH_SM_MAX_CARDS]);

/* The index of the rank that a seat's Revenue so far gives over the whole game; or, for
 * RH_NO_SEAT, that the mean of all seats gives. */
int rh_sm_rank(const RhSmState *view, int seat);

/* The seats that have won, one bit each. 0 until the game is over. */
guint rh_sm_winners(const RhSmState *view);
