/* What the player knows: every card that has ever shown, and where it is. Each card of a draw
 * shows, so one pass gives the order of the stock. An onlooker knows the same. */
#pragma once

#include "engine/rng.h"
#include "games/klondike/state/state.h"

/* A bit for each card that the player has not seen. */
guint64 rh_kl_unseen_cards(const RhKlState *state);

/* The position with those cards shuffled among their places. */
RhKlPosition rh_kl_guess_cards(const RhKlState *state, RhRng *rng);

/* As in RhGame. */
void rh_kl_conceal(RhState *state, int viewer);
void rh_kl_redact(const RhState *before, int viewer, RhEvent *event);
void rh_kl_sample(RhState *view, RhRng *rng);
