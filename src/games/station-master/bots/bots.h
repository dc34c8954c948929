/* What Station Master's searches bring to the game's table. */
#pragma once

#include "engine/bot.h"
#include "games/station-master/bots/lookahead.h"

/* `random`, `greedy` and `planner`, and then NULL. */
extern const RhBot *const rh_sm_bots[];

/* How `planner` thinks. */
extern const RhSmPlanning rh_sm_planner_planning;

/* The game's `hint`: the planner's whole turn from here. In a Draw turn it counts on no card that
 * is still hidden, so it is worth asking again after a card is taken. */
void rh_sm_hint(const RhState *state, RhSearch *search, RhActions *plan, RhRemark *reason);

/* The outlook is a seat's expected final Revenue. */
extern const RhEvaluator rh_sm_evaluator;
