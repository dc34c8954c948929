/* A player at Klondike's table, in the real window. */
#pragma once

#include "app/rig.h"
#include "draw/klondike/painter.h"
#include "games/klondike/state/state.h"

typedef struct {
    RhDocument *document;
    RhWindow *window;
} RhKlSeat;

/* Takes the document. `preferences` is KEY=VALUE words; the others go back to their defaults. */
RhKlSeat rh_kl_seat_open(RhDocument *document, const char *preferences, int width, int height);
void rh_kl_seat_close(RhKlSeat *seat);

/* A deal that wins by sending cards up in order. The piles show AC AD AH AS 2C 2D 2H, over
 * 2S 3C 3D 3H 3S 4C from the second on; the stock runs from the eights to the kings. */
RhDocument *rh_kl_seat_easy_game(void);

const RhKlState *rh_kl_seat_view(const RhKlSeat *seat);

/* The middle of a sprite, which must exist. */
RhPoint rh_kl_seat_find(const RhKlSeat *seat, const char *sprite_id);

/* The button goes down and up. Two at one point in quick succession are a double click. */
void rh_kl_seat_click(const RhKlSeat *seat, RhPoint point);
void rh_kl_seat_drag(const RhKlSeat *seat, RhPoint from, RhPoint to);

/* Activates an action of the window or the table that takes no parameter. */
void rh_kl_seat_do(const RhKlSeat *seat, const char *action);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhKlSeat, rh_kl_seat_close)
