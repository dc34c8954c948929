/* Play Online: the player's tables, and the ways to start or join another. */
#pragma once

#include "engine/game.h"

#include <gtk/gtk.h>

/* `game` is the one to offer first, or NULL. */
GtkWidget *rh_online_page_new(const RhGame *game);

/* Whether several people can play it. */
gboolean rh_game_is_for_company(const RhGame *game);
