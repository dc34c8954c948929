/* A game among many: a picture of its layout, its name and what it asks of a player. */
#pragma once

#include "engine/game.h"

#include <gtk/gtk.h>

GtkWidget *rh_game_tile_new(const RhGame *game, gboolean large);

/* Does what a click on its tile does. `widget` is anything in a main window. */
void rh_game_tile_choose(GtkWidget *widget, const RhGame *game);
