/* Wizard's painter. */
#pragma once

#include "draw/wizard/terms.h"

extern const RhPainter rh_wz_painter;

/* RH_WZ_PREFER_MOVE_DELAY or RH_WZ_PREFER_TRICK_PAUSE, in milliseconds. */
guint rh_wz_preferred_ms(const RhOptions *chosen, RhWzPreference which);
