/* Searches of one turn. Each takes the view of the seat to act, and offers `options` whole turns
 * from there, valued by rh_sm_appraise(). */
#pragma once

#include "games/station-master/bots/mind.h"

/* For any decision. `options` is emptied first, and gets at least one line. */
void rh_sm_search_turn(RhSmMind *mind, const RhSmState *view, RhSmOptions *options);

/* At the start of Local Ops: adds the turns that begin with this choice. */
void rh_sm_search_choice(RhSmMind *mind, const RhSmState *view, RhSmChoice choice,
                         RhSmOptions *options);

/* These put `opening`, which led to `view`, before each line. */
void rh_sm_search_switch(RhSmMind *mind, const RhSmState *view, const RhSmLine *opening,
                         RhSmOptions *options);
void rh_sm_search_draw(RhSmMind *mind, const RhSmState *view, const RhSmLine *opening,
                       RhSmOptions *options);

/* Adds a line to a plan in its plainest form, as far as it is legal. With `stop_to_think`, that is
 * no further than the first action that reveals something. */
void rh_sm_line_to_plan(const RhSmState *view, const RhSmLine *line, gboolean stop_to_think,
                        RhActions *plan);
