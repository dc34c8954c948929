/* The board: any game's scenes, animated, with a focusable widget over each thing that can be
 * pointed at. It emits "settled" when it has shown every event that it was given, "rested"
 * when the last motion has ended as well, and "touched" at every press of the pointer. */
#pragma once

#include "app/board/handler.h"
#include "log/event-log.h"

#include <adwaita.h>

#define RH_TYPE_BOARD (rh_board_get_type())
G_DECLARE_FINAL_TYPE(RhBoard, rh_board, RH, BOARD, GtkWidget)

/* Call before anything is shown, and again to go on with another seat's log of the same game. */
void rh_board_set_log(RhBoard *self, RhEventLog *log);

/* `handler` may be NULL. */
void rh_board_set_handler(RhBoard *self, const RhBoardHandler *handler, gpointer player);

/* Shows a position of the log, dropping any events that wait. */
void rh_board_show(RhBoard *self, guint position, int viewer, gboolean glide);

/* Animates events of the log after those that wait, and ends at the position after them. */
void rh_board_play(RhBoard *self, guint first, guint count, int viewer);

/* Hurries to the end of whatever is being animated. */
void rh_board_skip(RhBoard *self);

/* Breaks off a drag, and has the handler let go of what is picked. Returns whether anything was. */
gboolean rh_board_cancel(RhBoard *self);

/* Animates this many times as fast as the preference says. */
void rh_board_set_pace(RhBoard *self, double pace);

/* FALSE if the player or the system wants nothing to move. */
gboolean rh_board_animates(RhBoard *self);

gboolean rh_board_is_settled(RhBoard *self);
gboolean rh_board_is_at_rest(RhBoard *self);

/* Composes the scene again, as what is picked has changed. */
void rh_board_redraw(RhBoard *self);

/* The scene that it ends at, or NULL while it has no size. */
const RhScene *rh_board_get_scene(RhBoard *self);
const RhFrame *rh_board_get_frame(RhBoard *self);

void rh_board_look_at(RhBoard *self, int focus);
void rh_board_highlight(RhBoard *self, const char *pieces);

/* Lays arrows over whatever it shows from now on; NULL for none. */
void rh_board_set_arrows(RhBoard *self, const RhArrows *arrows);

/* Moves the keyboard focus to a sprite, if the keyboard is in use. With NULL, it goes from any
 * sprite back to the board as a whole. */
void rh_board_focus(RhBoard *self, const char *sprite_id);

/* The window's style, as painters need it. */
RhTheme rh_current_theme(void);
