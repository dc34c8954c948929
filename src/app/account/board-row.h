/* One player's line of a leaderboard. */
#pragma once

#include "net/account/leaderboard.h"

#include <gtk/gtk.h>

/* Activating it fetches the game, and opens it in Study. */
GtkWidget *rh_board_row_new(const RhBoardChoice *choice, const RhBoardRow *row);

/* A result's level and unusual options, in a player's words. May be empty. */
char *rh_board_describe_options(const RhGame *game, const char *words);
