/* The events in words. As in RhWording. */
#pragma once

#include "engine/report.h"
#include "games/station-master/state/events.h"

void rh_sm_narrate(const RhSmState *view, const RhSmEvent *event, const RhAudience *audience,
                   RhRemark *remark);
