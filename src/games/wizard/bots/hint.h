/* Hints, from what the seat to act can know. */
#pragma once

#include "games/wizard/state.h"

/* An RhHintFunc. For a bid, it gives the chance of making each. */
void rh_wz_advise(const RhState *view, RhSearch *search, RhActions *plan, RhRemark *reason);
