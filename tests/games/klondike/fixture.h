/* Games of Klondike for tests. */
#pragma once

#include "games/klondike/klondike.h"
#include "games/klondike/state/state.h"
#include "support/support.h"

/* A game in a position such as "5S | | KS 4H / 9C 8D", "2C 3C / 4C".
 *
 * `piles` are separated by bars and listed from the bottom, with a slash after any face-down cards.
 * `talon` is the waste, a slash and the stock, of which only the waste has been seen. Every card
 * that is not named is on its foundation. */
RhKlState rh_kl_test_state(int draw, const char *piles, const char *talon);

/* The game that a seed gives, at its first decision. */
RhKlState rh_kl_test_deal(int draw, guint64 seed);

RhKlState rh_kl_test_view(const RhKlState *state);

/* Plays actions separated by semicolons. */
void rh_kl_test_play(RhKlState *state, const char *actions);

/* Plays one action, which must be legal. */
void rh_kl_test_act(RhKlState *state, const RhAction *action);

/* Lets a bot play about this many actions, or until it gives up. */
void rh_kl_test_let_play(RhKlState *state, const char *bot, int actions, RhSearch *search);

/* Actions in their notation, separated by "; ". */
char *rh_kl_test_format(const RhActions *actions);

/* Fails if a remark names or points at a card that the player has not seen. */
void rh_kl_test_assert_discreet(const RhKlState *state, const RhRemark *remark);

#define STATE(state) ((RhState *)(state))
