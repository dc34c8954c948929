/* How the seats have done. */
#pragma once

#include "engine/report.h"
#include "games/station-master/state/state.h"

/* The index of the rank that a seat's Revenue so far gives over the whole game; or, for
 * RH_NO_SEAT, that the mean of all seats gives. */
int rh_sm_rank(const RhSmState *view, int seat);

/* The seats that have won, one bit each. 0 until the game is over. */
guint rh_sm_winners(const RhSmState *view);

/* As in RhWording and RhGame. */
void rh_sm_result(const RhSmState *view, const RhAudience *audience, RhRemark *remark);
void rh_sm_count(const RhSmState *view, int seat, RhCounters *counters);
