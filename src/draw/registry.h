/* Each game's painter. */
#pragma once

#include "draw/painter.h"

/* NULL for a game that has none. */
const RhPainter *rh_painter_for(const RhGame *game);
