#include "progress/trends.h"

/* The win rate of a single game is only ever all or nothing. */
enum { GAMES_FOR_A_RATE = 5 };

static gboolean measure(const RhStanding *standing, const RhGame *game, RhTrend trend,
                        const RhEntry *entry, double *value)
{
    const RhResult *result = &entry->result;

    if (trend == RH_TREND_WIN_RATE) {
        *value = rh_result_won(result);
        return TRUE;
    }
    if (trend == RH_TREND_MISTAKES) {
        *value = rh_standing_mistakes(standing, entry);
        return *value >= 0;
    }

    const RhPlayMode *mode = *result->mode ? rh_play_mode_find(game, result->mode) : NULL;

    *value = rh_career_of(game)->figure ? game->career->figure(result) : result->score;
    return result->ending != RH_ENDING_GIVEN_UP && !(mode && mode->calm);
}

GArray *rh_trend_points(const RhStanding *standing, const RhGame *game, RhTrend trend, guint most)
{
    const GPtrArray *results = rh_standing_of_game(standing, game)->results;
    RhTrendPoint *games = g_new0(RhTrendPoint, results->len + 1);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(RhTrendPoint));
    guint count = 0;

    for (guint i = 0; i < results->len; i++) {
        games[count].first = rh_entry_day(results->pdata[i]);
        count += measure(standing, game, trend, results->pdata[i], &games[count].value);
    }

    const guint wanted = trend == RH_TREND_WIN_RATE ? MAX(count / GAMES_FOR_A_RATE, 1) : count;
    const guint groups = MIN(MIN(wanted, most), count);

    for (guint group = 0, i = 0; group < groups; group++) {
        RhTrendPoint point = {.first = games[i].first};

        for (; i < (guint64)count * (group + 1) / groups; i++, point.games++) {
            point.last = games[i].first;
            point.value += games[i].value;
        }
        point.value /= point.games;
        g_array_append_val(points, point);
    }
    g_free(games);
    return points;
}

gboolean rh_statistic_value(const RhGameStanding *own, const RhStatistic *statistic, double *value)
{
    guint count = 0;

    *value = 0;
    for (guint i = 0; i < own->results->len; i++) {
        double each = 0;

        if (!statistic->measure(&((const RhEntry *)own->results->pdata[i])->result, &each))
            continue;
        if (count++ == 0)
            *value = each;
        else if (statistic->kind == RH_STATISTIC_LEAST)
            *value = MIN(*value, each);
        else if (statistic->kind == RH_STATISTIC_MOST)
            *value = MAX(*value, each);
        else
            *value += each;
    }
    if (statistic->kind == RH_STATISTIC_MEAN || statistic->kind == RH_STATISTIC_SHARE)
        *value /= MAX(count, 1);
    return count > 0;
}
