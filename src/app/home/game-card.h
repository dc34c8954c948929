/* A game on the home page: its cover, and the ways into it. */
#pragma once

#include "engine/game.h"

#include <gtk/gtk.h>

GtkWidget *rh_game_card_new(const RhGame *game);
