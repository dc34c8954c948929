/* Arrows for a move that was played and a better one. They differ in shape as well as colour: the
 * played move is a dashed red line that ends in an open head, and the better one a broad green
 * arrow. A move with one place is a ring, with a cross or a tick. */
#pragma once

#include "draw/scene.h"
#include "engine/report.h"

/* Adds a sprite for each arrow over all else in a finished scene, which stays finished. An arrow
 * whose `to` is "up", "down", "left" or "right" goes one sprite's length that way. One that has
 * only one end in the scene, or goes nowhere, is a ring. */
void rh_scene_add_arrows(RhScene *scene, const RhArrows *arrows);

/* One of the two, pointing right and filling a small box at the origin: for a key. */
void rh_paint_arrow_key(cairo_t *cr, double width, double height, gboolean better);
