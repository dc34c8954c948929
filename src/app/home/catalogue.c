#include "app/home/catalogue.h"

#include "app/settings.h"
#include "games/registry.h"
#include "store/summary.h"

/* Recent games fill one line of a wide window, and come from the latest of the library. */
enum { FILL_TO = 6, LATEST = 200 };

GPtrArray *rh_catalogue_popular(void)
{
    GPtrArray *games = g_ptr_array_new();

    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (rh_game_listing(*game).popular)
            g_ptr_array_add(games, (gpointer)*game);
    }
    return games;
}

GPtrArray *rh_catalogue_grouped(void)
{
    GPtrArray *games = g_ptr_array_new();

    for (const RhGame *const *game = rh_games(); *game; game++) {
        const char *group = rh_game_listing(*game).group;
        guint after = games->len;

        if (!group)
            continue;
        while (after > 0 && !g_str_equal(rh_game_listing(games->pdata[after - 1]).group, group))
            after--;
        g_ptr_array_insert(games, after > 0 ? (int)after : -1, (gpointer)*game);
    }
    return games;
}

static void add_once(GPtrArray *games, const RhGame *game)
{
    if (game && !g_ptr_array_find(games, game, NULL))
        g_ptr_array_add(games, (gpointer)game);
}

GPtrArray *rh_catalogue_yours(GListModel *library)
{
    g_auto(GStrv) favourites = g_settings_get_strv(rh_settings(), "favourite-games");
    const guint count = MIN(g_list_model_get_n_items(library), LATEST);
    GPtrArray *games = g_ptr_array_new();

    for (char **id = favourites; *id; id++)
        add_once(games, rh_games_find(*id, NULL));
    for (guint i = 0; i < count && games->len < FILL_TO; i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(library, i);
        const RhGame *game = rh_summary_get_info(summary)->game;

        if (game && rh_game_listing(game).group)
            add_once(games, game);
    }
    return games;
}
