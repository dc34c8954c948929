/* The pages of progress. */
#pragma once

#include "engine/game.h"

#include <gtk/gtk.h>

/* Level, statistics and achievements; and the way to export or import them. */
GtkWidget *rh_profile_page_new(void);

/* Daily challenges with their calendar, weekly goals and modes. */
GtkWidget *rh_challenges_page_new(void);

/* Today's challenges as a list, which keeps up with the date and the profile. */
GtkWidget *rh_today_list_new(void);

/* One game's statistics, in a dialog. */
void rh_statistics_show(GtkWindow *parent, const RhGame *game);
