/* What cards are played on. All are dark enough for white marks to show. */
#pragma once

#include "draw/scene.h"
#include "engine/options.h"

extern const RhChoice rh_card_backgrounds[];

/* An RhDrawFunc. `background` points to an int: an index into rh_card_backgrounds. */
void rh_card_background_draw(cairo_t *cr, double width, double height, const RhTheme *theme,
                             const void *background);
