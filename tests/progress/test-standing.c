#include "games/klondike/klondike.h"
#include "progress/csv.h"
#include "progress/news.h"
#include "progress/trends.h"
#include "results.h"

static gint64 xp_for(const char *members)
{
    GString *text = g_string_new(NULL);

    rh_results_add(text, 1, members);

    g_autoptr(RhStanding) standing = rh_results_standing(text);

    return standing->xp - (gint64)RH_XP_WEEKLY * standing->weekly_goals_met;
}

static void test_experience(void)
{
    g_assert_cmpint(xp_for(""), ==, 0);
    g_assert_cmpint(xp_for(WON), ==, 50);
    g_assert_cmpint(xp_for(WON ",'seconds':120"), ==, 50);
    g_assert_cmpint(xp_for(WON ",'seconds':119"), ==, 60);
    g_assert_cmpint(xp_for(WON ",'seconds':0"), ==, 100);
    /* The first also earns No Undo. */
    g_assert_cmpint(xp_for(WON ",'undos':0"), ==, 100);
    g_assert_cmpint(xp_for(WON ",'mode':'daily','round':'2026-12-21','goal_met':1"), ==, 150);
}

static void test_levels(void)
{
    static const int levels[][2] = {{0, 0},     {499, 0},   {500, 1},  {4999, 9},
                                    {5000, 10}, {5999, 10}, {6000, 11}};

    for (gsize i = 0; i < G_N_ELEMENTS(levels); i++)
        g_assert_cmpint(rh_level_for_xp(levels[i][0]), ==, levels[i][1]);
}

static void test_statistics(void)
{
    GString *text = g_string_new(NULL);

    rh_results_add(text, 3, WON ",'score':100,'options':'draw=1'");
    rh_results_add(text, 1, "'score':40");
    rh_results_add(text, 1, WON ",'score':900,'seconds':200,'options':'draw=3'");
    rh_results_add(text, 1, STATION ",'score':5000");

    g_autoptr(RhStanding) standing = rh_results_standing(text);
    const RhGameStanding *own = rh_standing_of_game(standing, &rh_kl_game);
    g_autoptr(GArray) scores = rh_trend_points(standing, &rh_kl_game, RH_TREND_FIGURE, 10);

    g_assert_cmpint(own->won, ==, 4);
    g_assert_cmpint(own->lost, ==, 1);
    g_assert_cmpint(own->streak.current, ==, 1);
    g_assert_cmpint(own->streak.best, ==, 3);
    g_assert_cmpint(own->split_wins[0], ==, 3);
    g_assert_cmpint(own->split_wins[1], ==, 1);
    g_assert_cmpint(own->lifetime_score, ==, 1240);
    g_assert_cmpint(own->winning_seconds / own->timed_wins, ==, 500);
    g_assert_cmpint(own->fastest_win->result.seconds, ==, 200);
    g_assert_cmpint(own->best_score->result.score, ==, 900);
    g_assert_cmpuint(scores->len, ==, 5);
    g_assert_cmpfloat(g_array_index(scores, RhTrendPoint, 3).value, ==, 40);
}

static void test_modes(void)
{
    const RhPlayMode *ladder = rh_play_mode_find(&rh_kl_game, "challenge");
    const RhPlayMode *timed = rh_play_mode_find(&rh_kl_game, "time-attack");
    GString *text = g_string_new(NULL);

    rh_results_add(text, 2, WON ",'mode':'challenge','round':'1','goal_met':1");
    rh_results_add(text, 1, WON ",'mode':'challenge','round':'2'");
    rh_results_add(text, 1, WON ",'mode':'challenge','round':'3','goal_met':1");
    rh_results_add(text, 3, WON ",'mode':'time-attack','round':'7','goal_met':1");
    rh_results_add(text, 2, WON ",'mode':'time-attack','round':'8','goal_met':1");

    g_autoptr(RhStanding) standing = rh_results_standing(text);

    g_assert_cmpint(rh_standing_mode_best(standing, &rh_kl_game, ladder), ==, 1);
    g_assert_cmpint(rh_standing_mode_best(standing, &rh_kl_game, timed), ==, 3);
}

static void test_news_is_told_once(void)
{
    GString *text = g_string_new(NULL);
    g_autoptr(RhStanding) none = rh_results_standing(g_string_new(NULL));

    rh_results_add(text, 1, WON);

    g_autoptr(RhStanding) one = rh_results_standing(text);
    g_autoptr(GArray) news = rh_news_between(none, one);
    g_autoptr(GArray) again = rh_news_between(one, one);

    g_assert_cmpuint(news->len, ==, 1);
    rh_fixture_assert_contains(g_array_index(news, RhRemark, 0).title, "First Win");
    g_assert_cmpuint(again->len, ==, 0);
}

static void test_no_text_becomes_a_formula(void)
{
    static const char *const titles[] = {"=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1", "a\",=1"};

    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
        GString *text = g_string_new(NULL);
        g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

        rh_results_add(text, 1, "'id':'x','score':-5,'options':'=A1'");
        g_hash_table_insert(names, (char *)"x", (char *)titles[i]);

        g_autoptr(RhStanding) standing = rh_results_standing(text);
        g_autoptr(GString) csv = rh_results_to_csv(standing, names);

        /* Empties each quoted cell but for its first character. */
        g_autoptr(GRegex) quoted =
            g_regex_new("\"(?:([^\"]|\"\")(?:[^\"]|\"\")*)?\"", G_REGEX_DOTALL, 0, NULL);
        g_autofree char *starts = g_regex_replace(quoted, csv->str, -1, 0, "\\1", 0, NULL);

        rh_fixture_assert_contains(starts, ",-5,");
        g_assert_false(g_regex_match_simple("[,\\n][ \\t]*([=+@]|-\\D)", starts, 0, 0));
    }
}

static double statistic_of(const RhStanding *standing, const char *game_id, int index)
{
    const RhGame *game = rh_games_find(game_id, NULL);
    double value = 0;

    g_assert_true(rh_statistic_value(rh_standing_of_game(standing, game),
                                     &game->career->statistics[index], &value));
    return value;
}

static void test_a_games_own_statistics(void)
{
    GString *text = g_string_new(NULL);

    rh_results_add(text, 1, WON ",'counters':'moves=120'");
    rh_results_add(text, 1, WON ",'counters':'moves=110'");
    rh_results_add(text, 1, "'counters':'moves=30 on_foundations=7'");
    rh_results_add(
        text, 1,
        "'game':'wizard','options':'seats=4 length=short','counters':'bids_made=4 place=1'");
    rh_results_add(text, 1, "'game':'wizard','options':'seats=6','counters':'bids_made=2 place=4'");
    /* Its bids were not counted. */
    rh_results_add(text, 1, "'game':'wizard','options':'seats=6'");

    g_autoptr(RhStanding) standing = rh_results_standing(text);

    g_assert_cmpfloat(statistic_of(standing, "klondike", 0), ==, 110);
    g_assert_cmpfloat(statistic_of(standing, "klondike", 1), ==, 7);
    g_assert_cmpfloat_with_epsilon(statistic_of(standing, "wizard", 0), 0.5, 1e-9);
    g_assert_cmpfloat(statistic_of(standing, "wizard", 1), ==, 2.5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/standing/experience", test_experience);
    g_test_add_func("/standing/levels", test_levels);
    g_test_add_func("/standing/statistics", test_statistics);
    g_test_add_func("/standing/modes", test_modes);
    g_test_add_func("/standing/news-is-told-once", test_news_is_told_once);
    g_test_add_func("/standing/no-text-becomes-a-formula", test_no_text_becomes_a_formula);
    g_test_add_func("/standing/own-statistics", test_a_games_own_statistics);
    return g_test_run();
}
