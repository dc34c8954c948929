/* The window's actions that start a game: "set-up", "level", "daily" and "play-mode". */
#pragma once

#include "app/navigator.h"

void rh_launch_actions_add(RhNavigator *window);
