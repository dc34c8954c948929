/* A game's rules, in a window that can stay open beside the board. */
#pragma once

#include "engine/game.h"

#include <gtk/gtk.h>

void rh_rules_window_show(GtkWindow *parent, const RhGame *game);
