/* The patience family on the card table. */
#pragma once

#include "draw/painter.h"

extern const RhPainter rh_pt_painter;
