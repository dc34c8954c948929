/* Pictures kept as data, and the pen that inks them all in one style. Unlike the marks of the
 * playing cards, these are shaded, and are outlined together as one silhouette. */
#pragma once

#include "draw/paint.h"
#include "draw/scene.h"

enum {
    /* A picture runs from 0 down to this, and half of it each way from x = 0. Outlined marks keep
     * 6 away from the edges, which leaves room for the widest outline. */
    RH_SG_SIDE = 100,
    RH_SG_INK = 0x261c38,
};

typedef enum {
    RH_SG_MARK_END,
    RH_SG_MARK_BODY, /* filled, shaded and outlined */
    RH_SG_MARK_BAND, /* stroked `size` wide, and outlined */
    RH_SG_MARK_WASH, /* filled */
    RH_SG_MARK_TINT, /* filled, with an opacity of `size` */
    RH_SG_MARK_LINE, /* stroked `size` wide */
    /* These have no path, but a centre and a radius of `size`. */
    RH_SG_MARK_EYE,
    RH_SG_MARK_TWINKLE,
    RH_SG_MARK_GLOW,   /* lies behind the silhouette */
    RH_SG_MARK_SHADOW, /* so does this, flat on the ground */
} RhSgMarkKind;

typedef struct {
    RhSgMarkKind kind;
    RhColour colour;
    double size;
    const char *path; /* as rh_art_path() reads it */
    RhPoint centre;
} RhSgMark;

/* The colour of outlines. */
RhColour rh_sg_pen_ink(const RhTheme *theme);

/* Draws marks in order, up to one that is zeroed. */
void rh_sg_pen_draw(cairo_t *cr, const RhSgMark *marks, const RhTheme *theme);
