/* What must hold of a view that did not come from `fold`. */
#pragma once

#include "games/station-master/state/state.h"

/* Whether play could go on from it. Each of its values must be within its own range. */
gboolean rh_sm_view_is_sound(const RhSmState *view);
