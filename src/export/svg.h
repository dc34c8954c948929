/* Pictures as small SVG files. The same picture always gives the same text. */
#pragma once

#include "draw/scene.h"

/* How far a sprite's file reaches beyond its box on every side. */
int rh_sprite_margin(const RhSprite *sprite);

/* Its size is the box's, rounded up, with the margin. It has an element to a line. */
char *rh_sprite_to_svg(const RhSprite *sprite, const RhTheme *theme);

/* For any other drawing: finish with rh_svg_end(), which returns FALSE if cairo has failed. */
cairo_t *rh_svg_begin(cairo_write_func_t write, void *file, double width, double height);
gboolean rh_svg_end(cairo_t *cr);
