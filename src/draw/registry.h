/* The painter of each family of games. */
#pragma once

#include "draw/painter.h"

/* NULL for a game that has none. */
const RhPainter *rh_painter_for(const RhGame *game);

/* The id under which its preferences are kept: that of the first family to share them. */
const char *rh_painter_family(const RhPainter *painter);
