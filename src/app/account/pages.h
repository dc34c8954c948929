/* The window's pages about the account. */
#pragma once

#include <adwaita.h>

/* For Preferences: signing in, or the state of sync and all else about the account. */
AdwPreferencesPage *rh_account_page_new(void);

/* For the main window. */
GtkWidget *rh_leaderboard_page_new(void);
