/* Line art kept as data: a picture is a list of marks, each a path and a way to ink it. */
#pragma once

#include "draw/paint.h"

/* A mark names its colour by role, so that one picture serves several palettes. */
typedef enum {
    RH_INK_LINE,
    RH_INK_WHITE,
    RH_INK_GOLD,
    RH_INK_BRONZE,
    RH_INK_STEEL,
    RH_INK_LEAF,
    RH_INK_RUBY,
    RH_INK_SKIN,
    RH_INK_SHADE,
    RH_INK_BLUSH,
    RH_INK_HAIR,
    RH_INK_STRAND,
    RH_INK_MAIN,
    RH_INK_DEEP,
    RH_INK_SECOND,
    RH_INK_COUNT,
} RhInk;

typedef struct {
    RhColour inks[RH_INK_COUNT];
} RhPalette;

typedef enum {
    RH_MARK_SHAPE, /* filled and outlined */
    RH_MARK_WASH,  /* filled */
    RH_MARK_LINE,  /* stroked, `size` wide */
    RH_MARK_BAND,  /* stroked and outlined */
    RH_MARK_BEADS, /* outlined discs, `size` wide, that touch along the path */
    RH_MARK_DOTS,  /* plain discs, `size` wide, well apart along the path */
    /* These fill the path with a pattern that repeats every `size`. */
    RH_MARK_LATTICE,
    RH_MARK_STRIPES,
    RH_MARK_SCALES,
    RH_MARK_ERMINE,
    RH_MARK_SPRIGS,
} RhMarkKind;

typedef struct {
    RhMarkKind kind;
    RhInk ink;
    double size;
    const char *path; /* NULL ends a picture */
} RhMark;

/* Adds a path in SVG's absolute M, L, Q, C and Z, with plain decimal numbers. “O x y r” is a
 * circle. A path that starts with “=” is followed by its mirror image about x = 0. */
void rh_art_path(cairo_t *cr, const char *path);

/* `marks` may be NULL. */
void rh_art_draw(cairo_t *cr, const RhMark *marks, const RhPalette *palette);
