/* Play by rules of thumb, with no look ahead. */
#pragma once

#include "engine/bot.h"
#include "games/klondike/state/position.h"

/* How much a legal move appeals; 0 for a draw, and for a move that gains nothing at once. Moves
 * that appeal cannot go round in circles. It reads no hidden card. */
int rh_kl_move_appeal(const RhKlPosition *position, RhKlMove move);

/* Whether some number of draws brings an unknown card, or one that can be played, to the top. */
gboolean rh_kl_drawing_helps(const RhKlPosition *position);

/* Makes the move that appeals most, or else draws while that helps. */
extern const RhBot rh_kl_greedy_bot;
