/* Headed grids of game tiles, which are built a few at a time as the player nears them. */
#pragma once

#include "engine/game.h"

#include <gtk/gtk.h>

#define RH_TYPE_SHELVES (rh_shelves_get_type())
G_DECLARE_FINAL_TYPE(RhShelves, rh_shelves, RH, SHELVES, GtkBox)

/* Takes an array of RhGame, and shows it in place of any before. With no `heading`, each game goes
 * under that of its group. It is hidden while it has no game, and must be in a scrolled window. */
void rh_shelves_show(RhShelves *self, GPtrArray *games, const char *heading, gboolean large);
