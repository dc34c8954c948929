/* What a seat may know, and guesses at the rest. The first three are as in RhGame. */
#pragma once

#include "games/wizard/state.h"

void rh_wz_conceal(RhState *state, int viewer);
void rh_wz_redact(const RhState *before, int viewer, RhEvent *event);
void rh_wz_sample(RhState *view, RhRng *rng);

/* The cards that are neither in a hand that a view shows, nor turned up, nor played. */
RhWzSet rh_wz_unseen(const RhWzState *view);

/* Whether those can fill the concealed hands, given the suits that each has failed to follow. */
gboolean rh_wz_can_be_dealt(const RhWzState *view);

/* Deals the hands that a view conceals into a copy of its round, keeping to the known voids. */
void rh_wz_guess_hands(const RhWzState *view, RhRng *rng, RhWzRound *round);
