#include "games/wizard/career.h"

#include "engine/language.h"

static int never_off(const RhResult *result)
{
    return result->ending != RH_ENDING_GIVEN_UP && result->score > 0 &&
           rh_words_number(result->counters, "exact") == result->score;
}

static int secret_win(const RhResult *result)
{
    return rh_result_won(result) && strstr(result->options, "bids=secret") != NULL;
}

static const RhAchievement achievements[] = {
    {"archmage", N_("Archmage"), N_("Win 10 games of Wizard"), rh_measure_win, 10},
    {"clairvoyant", N_("Clairvoyant"), N_("Make every bid in a game of Wizard"), never_off, 1,
     .reward = RH_REWARD_BADGE},
    {"mind_reader", N_("Mind Reader"), N_("Win Wizard with the bids kept secret"), secret_win, 1},
    {0},
};

const RhCareer rh_wz_career = {
    .counters = (const char *const[]){"exact", NULL},
    .split_option = "bids",
    .achievements = achievements,
};
