/* Which choices to try first. Private to the solver. */
#pragma once

#include "games/klondike/solver/choices.h"

/* Sets the `merit` of a node's choices, higher for the likelier, without a look at any face-down
 * card. `reach` is what drawing can reach now. */
void rh_kl_choices_rate(RhKlChoice *choices, guint count, const RhKlLayout *layout,
                        const RhKlBoard *board, RhKlSet reach);
