/* Station Master's action panel. Its buttons need the commands "choose", "main" and "other". */
#pragma once

#include "control/panel.h"
#include "control/situation.h"

/* The situation's memo is its RhSmControls. */
void rh_sm_fill_panel(const RhSituation *situation, RhPanel *panel);
