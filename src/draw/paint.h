/* Small cairo and Pango helpers that all painters share. */
#pragma once

#include "draw/geometry.h"

#include <pango/pangocairo.h>

/* 0xRRGGBB */
typedef guint32 RhColour;

RhColour rh_colour_mix(RhColour from, RhColour to, double share);

void rh_paint_colour(cairo_t *cr, RhColour colour, double alpha);

/* A source that runs from `top` to `bottom` down a box. */
void rh_paint_gradient(cairo_t *cr, RhRect box, RhColour top, RhColour bottom);

/* Adds a rounded rectangle to the path. */
void rh_paint_rounded(cairo_t *cr, RhRect box, double radius);

/* A soft shadow under a rounded rectangle, which reaches `spread` beyond it. */
void rh_paint_shadow(cairo_t *cr, RhRect box, double radius, double spread, double alpha);

typedef struct {
    double size;     /* in pixels */
    double min_size; /* text that is too long shrinks down to this, and is then cut with “…” */
    gboolean bold;
    gboolean serif;
    gboolean wrap;
    PangoAlignment align;
} RhFont;

/* Plain text in the current source, centred from top to bottom in a box that it never overflows
 * sideways. Returns the width that it took. */
double rh_paint_text(cairo_t *cr, RhRect box, RhFont font, const char *text);

/* The width that one line of text would take. */
double rh_text_width(RhFont font, const char *text);
