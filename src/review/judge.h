/* Private to the review: the evaluator's answers about a whole state. Any thread may call these.
 * Each sets the generator of `search`, so the same question always gets the same answer. */
#pragma once

#include "engine/setup.h"

double rh_review_evaluate(const RhSetup *setup, const RhState *state, int seat, RhSearch *search);

/* Judges giving up in the whole state `end`. It costs nothing unless a win is found from there. */
void rh_review_judge_giving_up(const RhSetup *setup, const RhState *end, RhSearch *search,
                               RhJudgement *judgement);

/* Judges the turn that was `played` from `start`, whose first action has this `number`. The better
 * line is cut to what is legal in the whole state. Unless it differs from `played`, the cost is 0.
 */
void rh_review_judge(const RhSetup *setup, const RhState *start, guint number,
                     const RhActions *played, RhSearch *search, RhJudgement *judgement);
