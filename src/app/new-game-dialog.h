/* The dialog that sets up a game: its options, seats, seed and content file. */
#pragma once

#include "app/navigator.h"

void rh_new_game_dialog_show(RhNavigator *window, const RhGame *game);

/* Takes a JSON file for rules or levels, and shows the dialog of the game that plays such files,
 * which says what is wrong with it. FALSE for any other file. */
gboolean rh_new_game_dialog_offer_file(RhNavigator *window, const char *path);
