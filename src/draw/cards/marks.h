/* Short names for writing pictures. Only the files that hold art include this. */
#pragma once

#include "draw/cards/art.h"

#define MARK(kind, ink, size, path)                                                                \
    {                                                                                              \
        RH_MARK_##kind, RH_INK_##ink, (size), (path)                                               \
    }
#define SHAPE(ink, path) MARK(SHAPE, ink, 0, path)
#define JEWEL(ink, path) MARK(SHAPE, ink, 0.7, path)
#define WASH(ink, path) MARK(WASH, ink, 0, path)
#define LINE(ink, width, path) MARK(LINE, ink, width, path)
#define BAND(ink, width, path) MARK(BAND, ink, width, path)
#define BEADS(ink, width, path) MARK(BEADS, ink, width, path)
#define DOTS(ink, width, path) MARK(DOTS, ink, width, path)
/* A shape, with a pattern woven into it. */
#define CLOTH(ground, pattern, ink, size, path)                                                    \
    WASH(ground, path), MARK(pattern, ink, size, path), LINE(LINE, 1.15, path)
