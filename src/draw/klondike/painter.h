/* Klondike on the card table. */
#pragma once

#include "draw/painter.h"

extern const RhPainter rh_kl_painter;
