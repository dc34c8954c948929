/* A search with none of the solver's ideas, to check it against. */
#pragma once

#include "engine/search.h"
#include "games/klondike/state/position.h"

/* Tries every legal move on real piles, and only skips positions that it has seen, whatever the
 * order of their piles. Ranks below the lowest foundation's top at the start stay up, as if the
 * deck were short. Unknown after `most` positions. */
RhVerdict rh_kl_test_plain_search(const RhKlPosition *position, guint most);

/* A crowded position with about `cards` cards off the foundations, some moves into play. */
RhKlPosition rh_kl_test_small_position(RhRng *rng, int cards, int draw);
