/* Hints and the review. Both go by what the seat could know. */
#pragma once

#include "games/wizard/state.h"

extern const RhEvaluator rh_wz_evaluator;

void rh_wz_hint(const RhState *view, RhSearch *search, RhActions *plan, RhRemark *reason);
