#pragma once

#include "engine/search.h"

/* An RhHintFunc that gives one action. It reads nothing that the player has not seen. */
void rh_pt_hint(const RhState *state, RhSearch *search, RhActions *plan, RhRemark *reason);
