/* Positions that play alike. */
#pragma once

#include "games/patience/state/position.h"

/* Never 0. The same for positions that differ only in the order of the cells, in that of piles that
 * are alike, or in cards that have left for good. */
guint64 rh_pt_position_key(const RhPtRules *rules, const RhPtPosition *position);
