#pragma once

#include "engine/search.h"

/* Its only verdict on a move is that it lost a game which could be won, and both are proven. */
extern const RhEvaluator rh_pt_evaluator;
