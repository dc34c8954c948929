/* A row that picks a level: one of a game's own, or of a content file. */
#pragma once

#include "engine/game.h"

#include <adwaita.h>

/* `content` is a file's text, or NULL. It starts at the level after `last`, which may be NULL, or
 * else at the first. It sets the level in `options`, which must outlive it, at once and at every
 * choice; after a choice it calls `changed` with `owner`. */
GtkWidget *rh_level_row_new(const RhGame *game, const char *content, const char *last,
                            RhOptions *options, void (*changed)(gpointer owner), gpointer owner);
