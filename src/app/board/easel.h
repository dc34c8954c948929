/* Draws sprites' pictures on another thread, one after another, so that no frame has to. */
#pragma once

#include "draw/scene.h"

typedef struct RhDrawing RhDrawing;

RhDrawing *rh_drawing_start(const RhSprite *sprite, const RhTheme *theme, double scale);

/* Calls it off, if it has not begun. */
void rh_drawing_free(RhDrawing *self);

/* As rh_sprite_to_image(); or NULL if it is not done by a monotonic time, which may have passed. */
cairo_surface_t *rh_drawing_finish(RhDrawing *self, gint64 deadline, double *margin);
