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

const RhCareer rh_sg_career = {
    .counters = (const char *const[]){RH_COUNTER_LEVEL_COST, "rules", "casts", "chain", NULL},
    .timed = TRUE,
    .achievements = achievements,
};
