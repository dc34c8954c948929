/* What the table does for the player. None of it reads a hidden card, and all of it is quick enough
 * for the main thread. Actions are appended, and are legal in that order. */
#pragma once

#include "games/klondike/state/state.h"

/* Where a click sends a card: to its foundation, or else to the next pile on the right that takes
 * it, so that further clicks try the others. FALSE if it has nowhere useful to go. */
gboolean rh_kl_click_move(const RhKlState *view, RhKlCard card, RhKlMove *move);

/* Sends up cards that provably cannot be missed. Both stop after a move that turns a card up, so
 * ask again until nothing is added. The automatic ones leave alone any card that the player has
 * taken back from a foundation. */
void rh_kl_safe_moves(const RhKlState *view, RhActions *actions);
void rh_kl_automatic_moves(const RhKlState *view, RhActions *actions);

typedef enum {
    RH_KL_FINISH_NONE,   /* the win is not certain, or the game is over */
    RH_KL_FINISH_COSTLY, /* certain, but turning the waste over may cost points: offer it */
    RH_KL_FINISH_FREE,   /* certain, and costs nothing: it may start by itself */
} RhKlFinish;

/* Whether the win is certain from what has been seen. If so, it adds the actions that win, unless
 * `actions` is NULL. They stop after the draw of a card never seen, so ask again. */
RhKlFinish rh_kl_auto_complete(const RhKlState *view, RhActions *actions);

/* Whether any line still shows a new card, plays one from the waste, or takes the foundations
 * higher than they have been. If not, all that is left is to move cards to and fro. */
gboolean rh_kl_can_progress(const RhKlState *view);
