/* What the table does for the player. None of it reads a hidden card, and all of it is quick enough
 * for the main thread. Actions are appended, and are legal in that order.
 *
 * What can be picked up is rh_pt_lift_fault() of moves.h. rh_pt_action() of actions.h makes the
 * action of a move. */
#pragma once

#include "engine/action.h"
#include "games/patience/state/state.h"

/* The place that a move's cards are dropped on: for a pair, that of the other card; and for a card
 * that is removed alone, the discards. */
int rh_pt_target_place(const RhPtRules *rules, RhPtMove move, int lifted_place);

/* The best move of a place's top `count` cards, for one click: off the table; else on a card, in
 * suit if it can be, and on the next to the right so that further clicks try the others; else to a
 * cell or a space. FALSE if the cards have nowhere useful to go. */
gboolean rh_pt_click_move(const RhPtState *view, int place, int count, RhPtMove *move);

/* What a click on the stock or its empty place means, allowed or not: a draw or a redeal. A game
 * that redeals its piles has no stock, so it needs a button. */
RhPtMove rh_pt_stock_move(const RhPtState *view);

typedef enum { RH_PT_AUTO_OFF, RH_PT_AUTO_SAFE, RH_PT_AUTO_ALL } RhPtAutoPlay;

/* Sends cards up to foundations that are built, but none that the player took back. It stops after
 * a move that shows a new card, so ask again until nothing is added. */
void rh_pt_automatic_moves(const RhPtState *view, RhPtAutoPlay how, RhActions *actions);

/* Whether sending cards up is all that is left to do for a win. If so it adds those actions, unless
 * `actions` is NULL. */
gboolean rh_pt_finish(const RhPtState *view, RhActions *actions);

/* FALSE at a dead end: it is proven that no line shows a new card, or brings more cards home than
 * there have been. */
gboolean rh_pt_can_progress(const RhPtState *view);
