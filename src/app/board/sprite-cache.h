/* Keeps sprites' pictures, so that a frame only has to place them. */
#pragma once

#include "draw/animator.h"

#include <gtk/gtk.h>

typedef struct RhSpriteCache RhSpriteCache;

RhSpriteCache *rh_sprite_cache_new(void);
void rh_sprite_cache_free(RhSpriteCache *cache);

/* Draws one frame of RhPlacement for a widget, and forgets pictures that have long been unused. */
void rh_sprite_cache_snapshot(RhSpriteCache *cache, GtkWidget *widget, GtkSnapshot *snapshot,
                              const GArray *placements);

/* Takes an image, and gives it as a texture. */
GdkTexture *rh_texture_from_image(cairo_surface_t *image);

/* Device pixels to one logical pixel of a widget. */
double rh_widget_scale(GtkWidget *widget);
