/* For checks that one game of a family takes for all. */
#pragma once

#include "games/registry.h"

static inline gboolean rh_test_leads_family(const RhGame *game)
{
    const RhGame *const *first = rh_games();

    while (!g_str_equal(rh_game_family(*first).id, rh_game_family(game).id))
        first++;
    return *first == game;
}
