/* What is asked of a standing once it is made. */
#include "progress/standing.h"

enum { EARLY_LEVELS = 10, EARLY_LEVEL_XP = 500, LATE_LEVEL_XP = 1000 };

int rh_level_for_xp(gint64 xp)
{
    const gint64 early = rh_xp_for_level(EARLY_LEVELS);

    return (int)(xp < early ? xp / EARLY_LEVEL_XP : EARLY_LEVELS + (xp - early) / LATE_LEVEL_XP);
}

gint64 rh_xp_for_level(int level)
{
    return (gint64)MIN(level, EARLY_LEVELS) * EARLY_LEVEL_XP +
           (gint64)MAX(level - EARLY_LEVELS, 0) * LATE_LEVEL_XP;
}

static void write_streak(const RhStreak *streak, const char *game, GString *lines)
{
    if (streak->longest <= streak->best)
        return;
    rh_entry_write(&(RhEntry){.at = streak->longest_end->at,
                              .offset = streak->longest_end->offset,
                              .kind = RH_ENTRY_STREAK,
                              .game = game,
                              .value = streak->longest},
                   lines);
}

void rh_standing_write_streaks(const RhStanding *standing, GString *lines)
{
    write_streak(&standing->streak, NULL, lines);
    for (guint i = 0; i < standing->by_game->len; i++) {
        const RhGameStanding *own = &g_array_index(standing->by_game, RhGameStanding, i);

        write_streak(&own->streak, own->game->id, lines);
    }
}

RhWeek rh_standing_week(const RhStanding *standing, RhDay day)
{
    const RhWeek *week = g_hash_table_lookup(standing->weeks, GUINT_TO_POINTER(rh_day_monday(day)));

    return week ? *week : rh_week_of(standing->games, day);
}

const RhDailyRecord *rh_standing_daily(const RhStanding *standing, const RhGame *game, RhDay day)
{
    return g_hash_table_lookup(rh_standing_of_game(standing, game)->dailies, GUINT_TO_POINTER(day));
}

static int compare_days(gconstpointer a, gconstpointer b)
{
    return (*(const RhDay *)a > *(const RhDay *)b) - (*(const RhDay *)a < *(const RhDay *)b);
}

/* In order, with a repeat for each further game of a day. */
static GArray *list_days_on_time(const RhStanding *standing)
{
    GArray *days = g_array_new(FALSE, FALSE, sizeof(RhDay));

    for (guint i = 0; i < standing->by_game->len; i++) {
        GHashTableIter iter;
        gpointer key = NULL, record = NULL;

        g_hash_table_iter_init(&iter, g_array_index(standing->by_game, RhGameStanding, i).dailies);
        while (g_hash_table_iter_next(&iter, &key, &record)) {
            const RhDay day = GPOINTER_TO_UINT(key);

            if (((const RhDailyRecord *)record)->on_time)
                g_array_append_val(days, day);
        }
    }
    g_array_sort(days, compare_days);
    return days;
}

RhDailyStreak rh_standing_daily_streak(const RhStanding *standing, RhDay today)
{
    g_autoptr(GArray) days = list_days_on_time(standing);
    RhDailyStreak streak = {0};

    for (guint i = 0; i < days->len;) {
        const RhDay first = g_array_index(days, RhDay, i);
        RhDay last = first;

        while (i < days->len && g_array_index(days, RhDay, i) <= last + 1)
            last = g_array_index(days, RhDay, i++);

        const int length = (int)(last - first) + 1;

        streak.best = MAX(streak.best, length);
        if (streak.current == 0 && last + 1 >= today)
            streak.current = length;
    }
    return streak;
}

int rh_standing_mode_best(const RhStanding *standing, const RhGame *game, const RhPlayMode *mode)
{
    const GPtrArray *results = rh_standing_of_game(standing, game)->results;
    g_autoptr(GHashTable) wins_by_round = g_hash_table_new(g_str_hash, g_str_equal);
    int most = 0;

    for (guint i = 0; i < results->len; i++) {
        const RhResult *result = &((const RhEntry *)results->pdata[i])->result;

        if (!result->goal_met || !g_str_equal(result->mode, mode->id))
            continue;

        const int wins = GPOINTER_TO_INT(g_hash_table_lookup(wins_by_round, result->round)) + 1;

        g_hash_table_insert(wins_by_round, (gpointer)result->round, GINT_TO_POINTER(wins));
        most = MAX(most, wins);
    }
    for (int rung = 1; rung <= mode->rung_count; rung++) {
        g_autofree char *round = rh_occasion_round(&(RhOccasion){.mode = mode, .rung = rung});

        if (!g_hash_table_contains(wins_by_round, round))
            return rung - 1;
    }
    return mode->rungs ? mode->rung_count : most;
}

RhRunTally rh_standing_run(const RhStanding *standing, const RhGame *game,
                           const RhOccasion *occasion)
{
    const GPtrArray *results = rh_standing_of_game(standing, game)->results;
    g_autofree char *round = rh_occasion_round(occasion);
    RhRunTally tally = {0};

    for (guint i = 0; i < results->len; i++) {
        const RhResult *result = &((const RhEntry *)results->pdata[i])->result;

        if (g_str_equal(result->mode, occasion->mode->id) && g_str_equal(result->round, round)) {
            tally.wins += result->goal_met;
            tally.seconds += MIN(result->seconds, occasion->mode->run_seconds - tally.seconds);
        }
    }
    return tally;
}

int rh_standing_carried(const RhStanding *standing, const RhGame *game)
{
    const GPtrArray *results = rh_standing_of_game(standing, game)->results;
    const RhCareer *career = rh_career_of(game);
    int total = 0;

    for (guint i = 0; career->carry && i < results->len; i++) {
        const RhResult *result = &((const RhEntry *)results->pdata[i])->result;

        if (!result->mode[0])
            total = career->carry(total, result);
    }
    return total;
}
