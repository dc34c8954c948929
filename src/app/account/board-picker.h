/* Chooses a leaderboard: the game, all its results or one day's, and time or score.
 *
 * Signals:
 *   "chosen" ()   the choice has changed. */
#pragma once

#include "net/account/leaderboard.h"

#include <gtk/gtk.h>

#define RH_TYPE_BOARD_PICKER (rh_board_picker_get_type())
G_DECLARE_FINAL_TYPE(RhBoardPicker, rh_board_picker, RH, BOARD_PICKER, GtkBox)

/* It starts where it was last left, or at the game that was last finished. */
RhBoardPicker *rh_board_picker_new(void);

void rh_board_picker_choose_game(RhBoardPicker *self, const RhGame *game);

/* Good until the next "chosen". */
RhBoardChoice rh_board_picker_get_choice(RhBoardPicker *self);
