/* How hard a deal is, and the choice of a deal to suit. */
#pragma once

#include "games/klondike/bots/solving.h"
#include "games/klondike/state/state.h"

/* Easy, medium or hard, by how often a careless player wins; RH_KL_DEALS_ANY if no win is found
 * at once. The same on every computer. */
RhKlDeals rh_kl_grade(RhKlOracle *oracle, const RhKlPosition *deal);

/* As in RhGame. */
guint64 rh_kl_pick_seed(const RhRules *rules, guint64 start, RhSearch *search);
