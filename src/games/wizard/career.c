#include "games/wizard/career.h"

#include "engine/language.h"
#include "games/wizard/state.h"

static gboolean is_short(const RhResult *result)
{
    return strstr(result->options, "length=short") != NULL;
}

static int rounds_of(const RhResult *result)
{
    const int seats = rh_words_number(result->options, RH_OPTION_SEATS);

    return is_short(result) ? RH_WZ_SHORT_ROUNDS : RH_WZ_CARDS / CLAMP(seats, 1, RH_MAX_SEATS);
}

static int never_off(const RhResult *result)
{
    return result->ending != RH_ENDING_GIVEN_UP && !is_short(result) && result->score > 0 &&
           rh_words_number(result->counters, "exact") == result->score;
}

static int secret_win(const RhResult *result)
{
    return rh_result_won(result) && strstr(result->options, "bids=secret") != NULL;
}

static const RhAchievement achievements[] = {
    {"archmage", N_("Archmage"), N_("Win 10 games of Wizard"), rh_measure_win, 10},
    {"clairvoyant", N_("Clairvoyant"), N_("Make every bid in a full game of Wizard"), never_off, 1,
     .reward = RH_REWARD_BADGE},
    {"mind_reader", N_("Mind Reader"), N_("Win Wizard with the bids kept secret"), secret_win, 1},
    {0},
};

/* ---- Statistics ---- */

static double points_a_round(const RhResult *result)
{
    return (double)result->score / rounds_of(result);
}

static gboolean measure_place(const RhResult *result, double *value)
{
    *value = rh_words_number(result->counters, "place");
    return *value > 0 && result->ending != RH_ENDING_GIVEN_UP;
}

/* A result without a place does not count its bids either. */
static gboolean measure_bids_made(const RhResult *result, double *value)
{
    if (!measure_place(result, value))
        return FALSE;
    *value = (double)rh_words_number(result->counters, "bids_made") / rounds_of(result);
    return TRUE;
}

static const RhStatistic statistics[] = {
    {N_("Bids made exactly"), RH_STATISTIC_SHARE, measure_bids_made},
    {N_("Average place"), RH_STATISTIC_MEAN, measure_place},
    {0},
};

/* ---- The daily challenge ---- */

/* A bit for each of the seeds from FIRST_SEED on, the lowest first, with which `planner` in seat 0
 * beat three of `greedy`. Any change here changes published deals. */
static const char won_seeds[] =
    "b0eb44ed2031baa3d6a267f4155dfbb66d7ad477603ebc5476f2b884cbc5c86455d78925eaf61b7e29422e1ee567"
    "47df063b943e4a998b429b1e99ddbca4d5ce639ff33ac3fcbc1f20fefba01deabf5006a0db4541b0c31d41644bdc";

enum { FIRST_SEED = 500000, DIGIT_BITS = 4, SEEDS = DIGIT_BITS * (sizeof won_seeds - 1) };

static gboolean is_won(guint index)
{
    return g_ascii_xdigit_value(won_seeds[index / DIGIT_BITS]) >> index % DIGIT_BITS & 1;
}

static void choose_daily(RhDay day, RhDaily *daily)
{
    guint count = 0, index = 0;

    for (guint i = 0; i < SEEDS; i++)
        count += is_won(i);
    for (guint turn = day % MAX(count, 1); !is_won(index) || turn-- > 0;)
        index++;
    daily->seed = FIRST_SEED + index;
    daily->options = "seats=4 length=short";
    RH_FORMAT(daily->goal, "%s", _("Win a short game against three bots"));
}

const RhCareer rh_wz_career = {
    .counters = (const char *const[]){"exact", "bids_made", "place", NULL},
    .statistics = statistics,
    .figure_label = N_("Points a round"),
    .figure = points_a_round,
    .achievements = achievements,
    .daily = choose_daily,
};
