/* Keeps sprites' pictures, so that a frame only has to place them. */
#pragma once

#include "draw/animator.h"

#include <gtk/gtk.h>

typedef struct RhSpriteCache RhSpriteCache;

RhSpriteCache *rh_sprite_cache_new(void);
void rh_sprite_cache_free(RhSpriteCache *cache);

/* Call when its board is hidden. Unless it is soon shown again, it keeps only its last frame's
 * pictures. */
void rh_sprite_cache_rest(RhSpriteCache *cache);

/* Starts on the pictures that a scene will need. */
void rh_sprite_cache_prepare(RhSpriteCache *cache, const RhScene *scene);

/* Draws one frame of RhPlacement for a widget, and forgets pictures that have long been unused.
 * Only the first frame waits for its pictures. In a later one, a sprite keeps its last picture if
 * the new one is not ready within 2 ms: the result is then FALSE, and another frame is needed. */
gboolean rh_sprite_cache_snapshot(RhSpriteCache *cache, GtkWidget *widget, GtkSnapshot *snapshot,
                                  const GArray *placements);

/* Takes an image, and gives it as a texture. */
GdkTexture *rh_texture_from_image(cairo_surface_t *image);

/* Device pixels to one logical pixel of a widget. */
double rh_widget_scale(GtkWidget *widget);
