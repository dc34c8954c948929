/* The Preferences window: a general page, and one for each game that has choices. */
#pragma once

#include "engine/game.h"

#include <gtk/gtk.h>

/* Opens at the page of `game`, if that is not NULL. */
void rh_preferences_show(GtkWindow *parent, const RhGame *game);
void rh_preferences_show_account(GtkWindow *parent);
