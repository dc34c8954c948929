/* Online play, as the rest of the application knows it. Nothing here opens a connection until one
 * of the actions is activated. */
#pragma once

#include "app/navigator.h"
#include "app/online/online-page.h"

/* Gives the application "open-table" (a table's id). What online play starts ends with it. */
void rh_online_start(GApplication *application);

/* Gives a window "online", and "play-online" (a game's id). */
void rh_online_add_actions(RhNavigator *window);

/* Play Online, for the card of a game that rh_game_is_for_company(). */
GtkWidget *rh_online_button_new(const RhGame *game);
