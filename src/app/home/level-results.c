#include "app/home/level-results.h"

#include "app/application.h"
#include "app/progress/progress.h"
#include "engine/language.h"

/* It outlasts the saved games. */
static int best_in_ledger(const RhGame *game, const RhLevel *level)
{
    const RhStanding *standing = rh_progress_standing();
    const GPtrArray *results = standing ? rh_standing_of_game(standing, game)->results : NULL;
    g_autofree char *options = g_strconcat(RH_OPTION_LEVEL "=", level->id, NULL);
    int best = RH_NOT_WON;

    for (guint i = 0; results && i < results->len; i++) {
        const RhResult *result = &((const RhEntry *)results->pdata[i])->result;

        if (rh_result_won(result) && g_str_equal(result->options, options))
            best = MIN(best, rh_words_number(result->counters, RH_COUNTER_LEVEL_COST));
    }
    return best;
}

int rh_level_best_cost(const RhGame *game, const RhLevel *level)
{
    GListModel *library = G_LIST_MODEL(rh_library());
    int best =
        rh_levels_is_counted(game->levels, level->id) ? best_in_ledger(game, level) : RH_NOT_WON;

    for (guint i = 0; i < g_list_model_get_n_items(library); i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(library, i);
        const RhSummaryInfo *info = rh_summary_get_info(summary);

        if (info->game == game && info->won && g_ascii_strcasecmp(info->level, level->id) == 0)
            best = MIN(best, info->level_cost);
    }
    return best;
}

const RhLevel *rh_course_next_level(const RhGame *game, const RhCourse *course)
{
    const RhLevel *over_par = NULL;

    for (const RhLevel *level = course->levels; level->id; level++) {
        const int best = rh_level_best_cost(game, level);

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
