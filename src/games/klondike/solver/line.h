/* Turns the solver's steps into a player's moves. Private to the solver. */
#pragma once

#include "games/klondike/state/position.h"

/* Appends the RhKlMove items that carry out legal RhKlStep items, with the fewest draws for their
 * order. */
void rh_kl_line_from_steps(GArray *line, const GArray *steps, const RhKlPosition *start);

/* Drops the moves of cards that a winning line can do without. */
void rh_kl_line_shorten(GArray *line, const RhKlPosition *start);
