/* Rounds of Wizard for tests. */
#pragma once

#include "games/wizard/game.h"
#include "support/support.h"

/* A round just dealt, with hands such as "AS W | 2C J | 3D 4D". The last seat is the dealer, so
 * seat 0 bids first and leads. */
RhWzState rh_wz_test_state(const RhSetup *setup, const char *turned, const char *hands);

/* Plays one action for each word, as in ("bid", "1 0 2"). */
void rh_wz_test_each(RhWzState *state, const char *verb, const char *words);

/* Plays a random legal action. */
void rh_wz_test_step(RhWzState *state, RhSearch *search);

RhWzState rh_wz_test_view(const RhWzState *state, int viewer);

#define STATE(state) ((RhState *)(state))
