/* Shorthand for drawing small pictures in their own units. */
#pragma once

#include "draw/paint.h"

#include <math.h>

/* Saves `cr`, and fits a drawing of this size into a box, centred and standing on its floor. */
void rh_sm_pen_begin(cairo_t *cr, RhRect box, double width, double height);

/* These add to the path. */
void rh_sm_pen_points(cairo_t *cr, const double *xy, gsize count, gboolean closed);
void rh_sm_pen_box(cairo_t *cr, double x, double y, double width, double height, double radius);
void rh_sm_pen_disc(cairo_t *cr, double x, double y, double radius);

#define RH_SM_POINTS(cr, closed, ...)                                                              \
    rh_sm_pen_points((cr), (const double[]){__VA_ARGS__},                                          \
                     sizeof((const double[]){__VA_ARGS__}) / (2 * sizeof(double)), (closed))
#define RH_SM_POLYGON(cr, ...) RH_SM_POINTS((cr), TRUE, __VA_ARGS__)
#define RH_SM_LINE(cr, ...) RH_SM_POINTS((cr), FALSE, __VA_ARGS__)

/* These use the path up. */
void rh_sm_pen_fill(cairo_t *cr, RhColour colour);
void rh_sm_pen_wash(cairo_t *cr, RhColour colour, double alpha);
void rh_sm_pen_stroke(cairo_t *cr, RhColour colour, double width);
void rh_sm_pen_inked(cairo_t *cr, RhColour fill, RhColour ink, double width);
void rh_sm_pen_dashed(cairo_t *cr, RhColour colour, double width, double dash);

/* One line of text that shrinks to fit, if it must. */
double rh_sm_pen_text(cairo_t *cr, RhRect box, double size, RhColour colour, const char *text);
double rh_sm_pen_bold(cairo_t *cr, RhRect box, double size, RhColour colour, const char *text);

/* Adds a triangle that points east (1) or west (−1). */
void rh_sm_pen_pointer(cairo_t *cr, RhPoint centre, double size, int direction);
