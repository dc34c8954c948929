/* A small picture of a saved game's last position, a level or a game's cover. It is drawn on
 * another thread once it is on screen, and again when its size or the style changes. */
#pragma once

#include "store/summary.h"

#include <gtk/gtk.h>

#define RH_TYPE_THUMBNAIL (rh_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(RhThumbnail, rh_thumbnail, RH, THUMBNAIL, GtkWidget)

/* With the least size that it asks for. */
GtkWidget *rh_thumbnail_new(int width, int height);

/* NULL clears it. */
void rh_thumbnail_show_summary(RhThumbnail *self, RhSummary *summary);
void rh_thumbnail_show_cover(RhThumbnail *self, const RhGame *game);
void rh_thumbnail_show_level(RhThumbnail *self, const RhGame *game, const char *level_id);
