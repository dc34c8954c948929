/* What Station Master's searches bring to the game's table. */
#pragma once

#include "engine/bot.h"
#include "games/station-master/bots/lookahead.h"

/* `random`, `greedy` and `planner`, and then NULL. */
extern const RhBot *const rh_sm_bots[];

/* How `planner` thinks. */
extern const RhSmPlanning rh_sm_planner_planning;

/* The planner's ranking of turns, with the same samples every time. So a hint does not change when
 * it is asked for again, and Study finds no fault with a turn that followed it. */
void rh_sm_recommend(const RhSmState *view, const RhSearch *search, RhSmOptions *options);

/* The game's `hint`: the whole recommended turn from here. In a Draw turn it counts on no card that
 * is still hidden, so it is worth asking again after a card is taken. */
void rh_sm_hint(const RhState *state, RhSearch *search, RhActions *plan, RhRemark *reason);

/* The outlook is a seat's expected final Revenue. */
extern const RhEvaluator rh_sm_evaluator;
