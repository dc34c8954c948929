/* Turns the solver's steps into moves that a person would make. Private to the solver. */
#pragma once

#include "games/klondike/solver/board.h"

/* Completes RhKlStep items that leave no card face down (nor, in draw three, in the talon) to a
 * win. Then drops detours, and reorders the rest to spare trips through the stock. */
void rh_kl_steps_polish(GArray *steps, const RhKlPosition *start);

/* Appends the RhKlMove items that carry out legal steps, with the fewest draws for their order. */
void rh_kl_steps_to_moves(const GArray *steps, const RhKlPosition *start, GArray *moves);
