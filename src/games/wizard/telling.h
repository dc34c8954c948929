/* How the game stands, in words and figures. As in RhGame and RhWording. */
#pragma once

#include "games/wizard/state.h"

void rh_wz_blocked(const RhState *view, const RhAudience *audience, GArray *remarks);
void rh_wz_moment(const RhState *view, RhRemark *remark);
void rh_wz_outcome(const RhState *view, RhOutcome *outcome);
void rh_wz_result(const RhState *view, const RhAudience *audience, RhRemark *remark);
void rh_wz_count_up(const RhState *view, int seat, RhCounters *counters);
