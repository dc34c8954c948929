/* Wizard's painter. */
#pragma once

#include "draw/wizard/terms.h"

extern const RhPainter rh_wz_painter;
