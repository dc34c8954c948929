#include "games/spellgrid/game.h"

#include "engine/language.h"

static int at_par(const RhResult *result)
{
    return result->score == RH_MOST_STARS && result->hints == 0;
}

static int rules_formed(const RhResult *result)
{
    return MAX(0, rh_words_number(result->counters, "rules"));
}

static int long_chain(const RhResult *result)
{
    return rh_result_won(result) && rh_words_number(result->counters, "chain") >= 4;
}

static const RhAchievement achievements[] = {
    {"spellbinder", N_("Spellbinder"), N_("Win 30 games of SpellGrid"), rh_measure_win, 30},
    {"not_a_step_wasted", N_("Not a Step Wasted"),
     N_("Earn three stars in 10 games of SpellGrid, without a hint"), at_par, 10,
     .reward = RH_REWARD_BADGE},
    {"lawgiver", N_("Lawgiver"), N_("Form 50 rules in SpellGrid"), rules_formed, 50},
    {"chain_reaction", N_("Chain Reaction"),
     N_("Win SpellGrid with four triggers or more in one turn"), long_chain, 1},
    {0},
};

static gboolean measure_turns(const RhResult *result, double *value)
{
    *value = rh_words_number(result->counters, RH_COUNTER_LEVEL_COST);
    return TRUE;
}

static gboolean measure_rules(const RhResult *result, double *value)
{
    *value = rules_formed(result);
    return TRUE;
}

static gboolean measure_chain(const RhResult *result, double *value)
{
    *value = rh_words_number(result->counters, "chain");
    return *value > 0;
}

static gboolean measure_unaided(const RhResult *result, double *value)
{
    *value = result->hints == 0;
    return rh_result_won(result);
}

static const RhStatistic statistics[] = {
    {N_("Solved without a hint"), RH_STATISTIC_SHARE, measure_unaided},
    {N_("Turns taken"), RH_STATISTIC_TOTAL, measure_turns},
    {N_("Rules formed"), RH_STATISTIC_TOTAL, measure_rules},
    {N_("Longest chain of triggers"), RH_STATISTIC_MOST, measure_chain},
    {0},
};

/* The seed changes nothing, but tells one day's saved game from another's. */
static void choose_daily(RhDay day, RhDaily *daily)
{
    const guint number = (day - 1) % RH_SG_DAILIES + 1;
    char options[32];

    RH_FORMAT(options, RH_OPTION_LEVEL "=" RH_SG_DAILY_PREFIX "%u", number);
    daily->seed = number;
    daily->options = g_intern_string(options);
    RH_FORMAT(daily->goal, "%s", _("Solve the day’s puzzle"));
}

const RhCareer rh_sg_career = {
    .counters = (const char *const[]){RH_COUNTER_LEVEL_COST, "rules", "casts", "chain", NULL},
    .timed = TRUE,
    .statistics = statistics,
    .achievements = achievements,
    .daily = choose_daily,
};
