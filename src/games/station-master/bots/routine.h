/* Rules of thumb for the decisions that a search only passes through. */
#pragma once

#include "games/station-master/bots/line.h"

/* A legal action for the seat to act. In Local Ops it does nothing but end the turn. */
RhAction rh_sm_routine_action(const RhSmState *view);

/* Plays that action, and on to the next decision. In a view, unknown cards are the first to go from
 * a hand that is too full. */
void rh_sm_routine_step(RhSmState *state, GArray *events);

/* Plays routine actions until the Stage at `time` is over, or the game is. */
void rh_sm_finish_stage(RhSmState *state, int time);

/* The Facility that should get the next Laborer, among `squares`; or RH_SM_NONE. */
int rh_sm_routine_facility(const RhSmState *view, RhSmSquares squares);

/* Whether a clearance can be granted without a collision. */
gboolean rh_sm_clearance_is_safe(const RhSmState *view);
