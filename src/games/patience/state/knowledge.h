/* What the player knows: every card that has ever shown, and where it is. Each card of a draw
 * shows, so one pass gives the order of the stock. An onlooker knows the same. */
#pragma once

#include "engine/rng.h"
#include "games/patience/state/state.h"

/* How many cards the player has never seen. */
int rh_pt_count_unseen(const RhPtState *state);

/* Whether the player knows all that a solver would: no card is unseen, and no shuffle is left. */
gboolean rh_pt_knows_all(const RhPtState *state);

/* The player's view of a state, whole or not. */
RhPtState rh_pt_seen(const RhPtState *state);

/* Whether play on a view has turned up a card that the player has not seen. */
gboolean rh_pt_shows_unknown(const RhPtRules *rules, const RhPtPosition *position);

/* As in RhGame. */
void rh_pt_conceal(RhState *state, int viewer);
void rh_pt_redact(const RhState *before, int viewer, RhEvent *event);
void rh_pt_sample(RhState *view, RhRng *rng);
