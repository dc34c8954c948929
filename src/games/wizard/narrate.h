/* The events in words. As in RhWording. */
#pragma once

#include "games/wizard/state.h"

void rh_wz_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark);
