/* What must hold of every whole state. The findings are for programmers, and not translated. */
#pragma once

#include "games/station-master/state/state.h"

const char *rh_sm_audit(const RhSmState *state);
