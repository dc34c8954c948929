/* The board as text. As in RhTerminal. */
#pragma once

#include "engine/report.h"
#include "games/station-master/state/state.h"

void rh_sm_describe(const RhSmState *view, const RhAudience *audience, GString *text);
