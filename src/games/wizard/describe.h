/* A view as text. */
#pragma once

#include "games/wizard/state.h"

void rh_wz_describe(const RhState *view, const RhAudience *audience, GString *text);

/* How a seat stands with its bid, in a few words, such as "1 of 2". */
RhWzWord rh_wz_progress(const RhWzState *view, int seat);
