/* Sets a game's options, seats, seed and content, and starts it. */
#pragma once

#include "app/window.h"

void rh_new_game_dialog_show(RhWindow *window, const RhGame *game);
