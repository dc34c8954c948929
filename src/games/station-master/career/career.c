#include "games/station-master/career/career.h"

#include "engine/language.h"
#include "engine/rng.h"
#include "engine/text.h"

enum { PURPOSE = 0x534d, SEEDS = 1000000000, FULL_GAME_DAYS = 3 };

static int counter(const RhResult *result, const char *key)
{
    const int value = rh_words_number(result->counters, key);

    return MAX(value, 0);
}

static int days_of(const RhResult *result)
{
    const int days = rh_words_number(result->options, "days");

    return MAX(days, 1);
}

static double revenue_per_day(const RhResult *result)
{
    return (double)result->score / days_of(result);
}

static int full_win(const RhResult *result)
{
    return rh_result_won(result) && days_of(result) >= FULL_GAME_DAYS;
}

static int collisions(const RhResult *result)
{
    return counter(result, "hit_train") + counter(result, "hit_cars") + counter(result, "rear_end");
}

static int safe_win(const RhResult *result)
{
    return rh_result_won(result) && collisions(result) == 0;
}

static int safe_full_win(const RhResult *result)
{
    return full_win(result) && safe_win(result);
}

static int punctual_win(const RhResult *result)
{
    return rh_result_won(result) && counter(result, "trains_on_time") >= 5 &&
           counter(result, "trains_late") == 0;
}

static int top_revenue(const RhResult *result)
{
    return full_win(result) && revenue_per_day(result) >= 36;
}

static int win_in_company(const RhResult *result)
{
    return rh_result_won(result) && rh_words_number(result->options, "seats") > 1;
}

static int cars_worked(const RhResult *result)
{
    return counter(result, "cars_worked");
}

static int trains_on_time(const RhResult *result)
{
    return counter(result, "trains_on_time");
}

static int revenue(const RhResult *result)
{
    return MAX(result->score, 0);
}

static const RhAchievement achievements[] = {
    {"clear_line", N_("Clear Line"), N_("Win a game of 3 Days or more without a collision"),
     safe_full_win, 1},
    {"on_the_dot", N_("On the Dot"), N_("Win with at least 5 trains out on time and none late"),
     punctual_win, 1},
    {"heavy_haul", N_("Heavy Haul"), N_("Work 250 freight cars in all"), cars_worked, 250},
    {"good_neighbours", N_("Good Neighbours"), N_("Win Station Master with 2 seats or more"),
     win_in_company, 1},
    {"gold_watch", N_("Gold Watch"), N_("Win with 36 Revenue a Day over 3 Days or more"),
     top_revenue, 1, .reward = RH_REWARD_BADGE},
    {0},
};

static const RhWeeklyGoal weekly_goals[] = {
    {"station_wins", N_("Win 2 games of Station Master"), rh_measure_win, 2},
    {"station_revenue", N_("Earn 100 Revenue"), revenue, 100},
    {"station_cars", N_("Work 20 freight cars"), cars_worked, 20},
    {"station_on_time", N_("Send 15 trains out on time"), trains_on_time, 15},
    {"station_safe", N_("Win Station Master without a collision"), safe_win, 1},
    {0},
};

static gboolean measure_cars(const RhResult *result, double *value)
{
    *value = (double)cars_worked(result) / days_of(result);
    return TRUE;
}

static gboolean measure_punctuality(const RhResult *result, double *value)
{
    const int trains = trains_on_time(result) + counter(result, "trains_late");

    *value = (double)trains_on_time(result) / MAX(1, trains);
    return trains > 0;
}

static gboolean measure_collisions(const RhResult *result, double *value)
{
    *value = collisions(result);
    return TRUE;
}

static const RhStatistic statistics[] = {
    {N_("Cars worked in a Day"), RH_STATISTIC_MEAN, measure_cars},
    {N_("Trains on time"), RH_STATISTIC_SHARE, measure_punctuality},
    {N_("Collisions in a game"), RH_STATISTIC_MEAN, measure_collisions},
    {0},
};

/* Short games on working days, and longer ones at the weekend. */
static void choose_daily(RhDay day, RhDaily *daily)
{
    static const struct {
        const char *options;
        int days;
        int revenue;
    } week[7] = {
        {"days=1", 1, 18}, {"days=1", 1, 19}, {"days=1", 1, 20}, {"days=1", 1, 21},
        {"days=1", 1, 22}, {"days=2", 2, 44}, {"days=3", 3, 72},
    };
    const int weekday = rh_day_of_week(day);
    RhRng rng = rh_rng_derived(day, PURPOSE);

    daily->seed = rh_rng_below(&rng, SEEDS);
    daily->options = week[weekday].options;
    daily->least_score = week[weekday].revenue;
    RH_FORMAT(daily->goal,
              ngettext("Earn %1$d Revenue in %2$d Day", "Earn %1$d Revenue in %2$d Days",
                       week[weekday].days),
              daily->least_score, week[weekday].days);
}

const RhCareer rh_sm_career = {
    .counters = (const char *const[]){"cars_worked", "trains_on_time", "trains_late", "hit_train",
                                      "hit_cars", "rear_end", NULL},
    .statistics = statistics,
    .figure_label = N_("Revenue per Day"),
    .figure = revenue_per_day,
    .achievements = achievements,
    .weekly_goals = weekly_goals,
    .daily = choose_daily,
};
