/* What a seat may know: everything but other hands, the order of the deck and the generator. */
#pragma once

#include "games/station-master/state/events.h"

/* The game's `conceal`, `redact` and `sample`, without the casts. */
void rh_sm_conceal(RhSmState *state, int viewer);
void rh_sm_redact(int viewer, RhSmEvent *event);
void rh_sm_sample(RhSmState *view, RhRng *rng);

/* How many copies of each card a view has not seen: they are in the deck or in other hands. */
void rh_sm_unseen_cards(const RhSmState *view, guint8 copies[RH_SM_MAX_CARDS]);

/* Whether an event names just the cards that it shows a view's viewer, and they can be where it
 * finds them. A bot's own guesses, which draw unknown cards, do not pass. */
gboolean rh_sm_shows_its_cards(const RhSmState *view, const RhSmEvent *event);
