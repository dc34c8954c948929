/* The review. It goes by what the seat could know. */
#pragma once

#include "games/wizard/state.h"

extern const RhEvaluator rh_wz_evaluator;
