/* What Klondike brings to Study.
 *
 * The outlook is 0 once the game is proven lost. Until then it is the share of the ways that the
 * unseen cards could lie in which a short search finds a win. Each action is a turn, and the only
 * fault is the one after which the game cannot be won. */
#pragma once

#include "engine/search.h"

extern const RhEvaluator rh_kl_evaluator;
