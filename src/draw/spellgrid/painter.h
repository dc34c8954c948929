/* SpellGrid's painter. */
#pragma once

#include "draw/spellgrid/terms.h"

extern const RhPainter rh_sg_painter;
