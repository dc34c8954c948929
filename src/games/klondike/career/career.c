#include "games/klondike/career/career.h"

#include "engine/language.h"

enum {
    PERFECT_SCORE = 745,
    QUICK_SECONDS = 120,
    QUICK_XP_LEAST = 10,
    QUICK_XP_MOST = 50,
};

static gboolean is_zen(const RhResult *result)
{
    return g_str_equal(result->mode, "zen");
}

static gboolean won_under(const RhResult *result, int seconds)
{
    return rh_result_won(result) && result->seconds < seconds && !is_zen(result);
}

static int extra_xp(const RhResult *result)
{
    const int slowest = QUICK_SECONDS - 1;

    if (!won_under(result, QUICK_SECONDS))
        return 0;
    return QUICK_XP_LEAST +
           (QUICK_XP_MOST - QUICK_XP_LEAST) * (slowest - result->seconds) / slowest;
}

static int win_in_five_minutes(const RhResult *result)
{
    return won_under(result, 300);
}

static int win_in_three_minutes(const RhResult *result)
{
    return won_under(result, 180);
}

static int win_in_ninety_seconds(const RhResult *result)
{
    return won_under(result, 90);
}

static int clean_win_in_ninety_seconds(const RhResult *result)
{
    return win_in_ninety_seconds(result) && result->undos == 0;
}

static int high_score(const RhResult *result)
{
    return result->score >= 5000;
}

static int points(const RhResult *result)
{
    return MAX(result->score, 0);
}

static int draw_three_win(const RhResult *result)
{
    return rh_result_won(result) && rh_words_number(result->options, "draw") == 3;
}

static int perfect_score(const RhResult *result)
{
    return (gint64)result->score - result->bonus >= PERFECT_SCORE;
}

static int late_win(const RhResult *result)
{
    return rh_result_won(result) && rh_words_number(result->counters, "redeals") >= 3;
}

static int zen_win(const RhResult *result)
{
    return rh_result_won(result) && is_zen(result);
}

static int cards_sent_up(const RhResult *result)
{
    const int cards = rh_words_number(result->counters, "on_foundations");

    return MAX(cards, 0);
}

/* A game with any other scoring starts the total anew. */
static int carry(int total, const RhResult *result)
{
    const gint64 sum = (gint64)total + result->score;

    if (!strstr(result->options, "scoring=cumulative"))
        return 0;
    return (int)CLAMP(sum, -RH_KL_MOST_CARRIED, RH_KL_MOST_CARRIED);
}

static gboolean measure_winning_moves(const RhResult *result, double *value)
{
    *value = rh_words_number(result->counters, "moves");
    return rh_result_won(result);
}

static gboolean measure_cards_up(const RhResult *result, double *value)
{
    *value = cards_sent_up(result);
    return !rh_result_won(result);
}

static const RhStatistic statistics[] = {
    {N_("Fewest moves to win"), RH_STATISTIC_LEAST, measure_winning_moves},
    {N_("Cards sent up in a lost game"), RH_STATISTIC_MEAN, measure_cards_up},
    {0},
};

static const RhAchievement achievements[] = {
    {"speed_demon", N_("Speed Demon"), N_("Win Klondike in under 3 minutes"), win_in_three_minutes,
     1},
    {"lightning", N_("Lightning"), N_("Win Klondike in under 90 seconds"), win_in_ninety_seconds,
     1},
    {"high_scorer", N_("High Scorer"), N_("Score 5,000 in one game of Klondike"), high_score, 1},
    {"point_machine", N_("Point Machine"), N_("Score 50,000 in all your games of Klondike"), points,
     50000},
    {"draw_three_master", N_("Draw 3 Master"), N_("Win 10 games of draw three"), draw_three_win,
     10},
    {"perfectionist", N_("Perfectionist"), N_("Score 745 before the time bonus"), perfect_score, 1,
     .reward = RH_REWARD_BADGE},
    {"speed_and_skill", N_("Speed and Skill"), N_("Win Klondike in under 90 seconds without undo"),
     clean_win_in_ninety_seconds, 1, .secret = TRUE},
    {"comeback", N_("Comeback"), N_("Win after turning the waste over 3 times"), late_win, 1,
     .secret = TRUE},
    {"zen_winner", N_("Zen Winner"), N_("Win a game in Zen"), zen_win, 1, .reward = RH_REWARD_BADGE,
     .secret = TRUE},
    {0},
};

static const RhWeeklyGoal weekly_goals[] = {
    {"klondike_wins", N_("Win 4 games of Klondike"), rh_measure_win, 4},
    {"klondike_draw_three", N_("Win 2 games of Klondike drawing three"), draw_three_win, 2},
    {"klondike_quick", N_("Win Klondike twice in under 5 minutes"), win_in_five_minutes, 2},
    {"klondike_points", N_("Score 8,000 at Klondike"), points, 8000},
    {"klondike_cards", N_("Send 250 cards up to the foundations"), cards_sent_up, 250},
    {0},
};

static const RhPlayMode modes[] = {
    {"time-attack", N_("Time Attack"), N_("As many wins as you can in 10 minutes"),
     /* The same kind of deal for everyone, so that runs compare. */
     .options = "draw=1 deals=winnable scoring=standard passes=usual",
     .forbidden = RH_FORBID_RESTART, .run_seconds = 600},
    {"challenge", N_("Challenge"), N_("A ladder of hard deals, with no undo and no hints"),
     .forbidden = RH_FORBID_UNDO | RH_FORBID_HELP, .rungs = rh_kl_ladder,
     .rung_count = RH_KL_RUNGS},
    {"zen", N_("Zen"), N_("No clock, no score and nothing to lose"),
     .options = "scoring=none passes=usual", .calm = TRUE},
    {0},
};

static void choose_daily(RhDay day, RhDaily *daily)
{
    rh_kl_daily(day, daily, NULL);
}

const RhCareer rh_kl_career = {
    .counters = (const char *const[]){"moves", "redeals", "on_foundations", NULL},
    .timed = TRUE,
    .extra_xp = extra_xp,
    .split_option = "draw",
    .statistics = statistics,
    .carried_option = RH_KL_OPTION_CARRIED,
    .carry = carry,
    .achievements = achievements,
    .weekly_goals = weekly_goals,
    .modes = modes,
    .daily = choose_daily,
};
