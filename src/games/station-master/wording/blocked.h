/* What cannot proceed, and why. As in RhWording. */
#pragma once

#include "engine/report.h"
#include "games/station-master/state/state.h"

void rh_sm_blocked(const RhSmState *view, const RhAudience *audience, GArray *remarks);
