/* How far from a win any position of any game looks. Unknown cards count as obstacles. */
#pragma once

#include "games/patience/solver/weights.h"
#include "games/patience/state/position.h"

int rh_pt_position_cost(const RhPtRules *rules, const RhPtPosition *position,
                        const RhPtWeights *weights);
