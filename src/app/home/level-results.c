#include "app/home/level-results.h"

#include "app/progress/progress.h"
#include "app/services.h"
#include "engine/language.h"

struct RhLevelResults {
    const RhGame *game;
    GHashTable *best; /* from each RhLevel that was won to its least cost */
};

int rh_level_results_best(const RhLevelResults *results, const RhLevel *level)
{
    gpointer cost = NULL;

    return g_hash_table_lookup_extended(results->best, level, NULL, &cost) ? GPOINTER_TO_INT(cost)
                                                                           : RH_NOT_WON;
}

static void add_win(RhLevelResults *results, const char *id, int cost)
{
    const RhLevel *level = rh_levels_find(results->game->levels, id, NULL);

    if (level && cost < rh_level_results_best(results, level))
        g_hash_table_insert(results->best, (gpointer)level, GINT_TO_POINTER(cost));
}

/* It outlasts the saved games. */
static void add_ledger(RhLevelResults *results, const GPtrArray *entries)
{
    static const char prefix[] = RH_OPTION_LEVEL "=";

    for (guint i = 0; i < entries->len; i++) {
        const RhResult *result = &((const RhEntry *)entries->pdata[i])->result;

        if (rh_result_won(result) && g_str_has_prefix(result->options, prefix))
            add_win(results, result->options + strlen(prefix),
                    rh_words_number(result->counters, RH_COUNTER_LEVEL_COST));
    }
}

static void add_library(RhLevelResults *results, GListModel *library)
{
    for (guint i = 0; i < g_list_model_get_n_items(library); i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(library, i);
        const RhSummaryInfo *info = rh_summary_get_info(summary);

        if (info->game == results->game && info->won)
            add_win(results, info->level, info->level_cost);
    }
}

RhLevelResults *rh_level_results_new(const RhGame *game)
{
    const RhStanding *standing = rh_progress_standing();
    RhLevelResults *results = g_new(RhLevelResults, 1);

    *results = (RhLevelResults){game, g_hash_table_new(NULL, NULL)};
    if (standing)
        add_ledger(results, rh_standing_of_game(standing, game)->results);
    add_library(results, G_LIST_MODEL(rh_library()));
    return results;
}

void rh_level_results_free(RhLevelResults *results)
{
    g_hash_table_unref(results->best);
    g_free(results);
}

const RhLevel *rh_level_results_next(const RhLevelResults *results, const RhCourse *course)
{
    const RhLevel *over_par = NULL;

    for (const RhLevel *level = course->levels; level->id; level++) {
        const int best = rh_level_results_best(results, level);

        if (best == RH_NOT_WON)
            return level;
        if (!over_par && rh_stars(best, level->par) < RH_MOST_STARS)
            over_par = level;
    }
    return over_par;
}

char *rh_level_describe_result(const RhLevel *level, int best)
{
    if (level->par == 0)
        return g_strdup(best == RH_NOT_WON ? "" : _("Done"));
    if (best == RH_NOT_WON)
        return g_strdup_printf(_("Par %d"), level->par);
    return g_strdup_printf(_("Best %1$d · Par %2$d"), best, level->par);
}
