/* For checks that one game of a family takes for all. */
#pragma once

#include "games/registry.h"
#include "support/support.h"

static inline gboolean rh_test_leads_family(const RhGame *game)
{
    const RhGame *const *first = rh_games();

    while (!g_str_equal(rh_game_family(*first).id, rh_game_family(game).id))
        first++;
    return *first == game;
}

/* The first game of each family, and in a long run the popular ones too. Ends with NULL. */
static inline const RhGame *const *rh_test_sample_games(void)
{
    static GPtrArray *games;

    if (!games) {
        games = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        for (const RhGame *const *game = rh_games(); *game; game++) {
            if (rh_test_leads_family(*game) ||
                (rh_test_is_long() && rh_game_listing(*game).popular))
                g_ptr_array_add(games, (gpointer)*game);
        }
    }
    return (const RhGame *const *)games->pdata;
}
