/* Short names for writing pictures. Only the files that hold art include this. */
#pragma once

#include "draw/spellgrid/art/pen.h"

enum {
    INK = RH_SG_INK,
    WHITE = 0xffffff,
    CREAM = 0xfff3d9,
    GOLD = 0xffcb45,
    AMBER = 0xff9d36,
    RED = 0xf0544f,
    ROSE = 0xff6f91,
    WOOD = 0xb9773f,
    LEAF = 0x6dbf57,
    MAGIC = 0x7df3ee,
};

#define SG_MARK(...)                                                                               \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define BODY(colour, path) SG_MARK(RH_SG_MARK_BODY, colour, 0, path)
#define BAND(colour, width, path) SG_MARK(RH_SG_MARK_BAND, colour, width, path)
#define WASH(colour, path) SG_MARK(RH_SG_MARK_WASH, colour, 1, path)
#define TINT(colour, opacity, path) SG_MARK(RH_SG_MARK_TINT, colour, opacity, path)
#define LINE(colour, width, path) SG_MARK(RH_SG_MARK_LINE, colour, width, path)
#define EYE(x, y, radius) SG_MARK(RH_SG_MARK_EYE, INK, radius, NULL, {x, y})
#define TWINKLE(colour, x, y, radius) SG_MARK(RH_SG_MARK_TWINKLE, colour, radius, NULL, {x, y})
#define GLOW(colour, x, y, radius) SG_MARK(RH_SG_MARK_GLOW, colour, radius, NULL, {x, y})
#define SHADOW(radius) SG_MARK(RH_SG_MARK_SHADOW, 0, radius, NULL, {0, 91})
#define BLUSH(path) TINT(ROSE, 0.55, path)
#define STROKE(path) LINE(INK, 2.4, path)
