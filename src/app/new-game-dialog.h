/* Sets a game's options, seats, seed and content, and starts it. */
#pragma once

#include "app/window.h"

/* `path` is a content file to start from, or NULL. */
void rh_new_game_dialog_show(RhWindow *window, const RhGame *game, const char *path);
