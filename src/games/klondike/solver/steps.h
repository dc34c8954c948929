/* Tidies arrays of RhKlStep for people to follow. Private to the solver. */
#pragma once

#include "games/klondike/solver/board.h"

/* The index of the first step from `first` on that moves the card, or the number of steps. */
guint rh_kl_steps_find(const GArray *steps, guint first, int bit);

/* Completes steps that leave no card face down (nor in the talon, unless it is at hand) to a win.
 * Then drops detours, and reorders the rest to spare trips through the stock. */
void rh_kl_steps_polish(GArray *steps, const RhKlPosition *start);

/* For steps that end by turning a card: drops detours, and leaves loose cards where they are unless
 * they are safe or in the way. The last step stays last. */
void rh_kl_steps_trim(GArray *steps, const RhKlPosition *start);
