/* Daily challenges, modes and the profile, in the window. */
#include "app/progress/progress.h"
#include "app/rig.h"
#include "app/services.h"
#include "app/settings.h"
#include "games/klondike/klondike.h"
#include "log/head.h"
#include "progress/settled.h"
#include "support/documents.h"

static void activate(RhWindow *window, const char *action, GVariant *target)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), action, target);
}

static gboolean is_enabled(RhWindow *window, const char *action)
{
    return g_action_group_get_action_enabled(G_ACTION_GROUP(window), action);
}

static RhWindow *open_window(void)
{
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 360, 640);

    while (!rh_test_profile_is_settled(rh_profile()))
        g_main_context_iteration(NULL, TRUE);
    return window;
}

/* Returns the game that the action leads to. */
static RhDocument *launch(RhWindow *window, const char *action, GVariant *target)
{
    g_autoptr(RhDocument) old = NULL;

    g_set_object(&old, rh_window_get_document(window));
    rh_rig_fix_next_seed();
    activate(window, action, target);
    while (rh_window_get_document(window) == old)
        g_main_context_iteration(NULL, TRUE);
    rh_rig_settle(window);
    return rh_window_get_document(window);
}

static RhDocument *launch_mode(RhWindow *window, const char *mode)
{
    return launch(window, "play-mode", g_variant_new("(ss)", "klondike", mode));
}

static void win(RhDocument *document)
{
    g_autoptr(RhState) state =
        rh_game_view(rh_document_get_game(document), rh_head_get_state(rh_document_head(document)),
                     RH_ALL_SEEING);
    g_auto(RhActions) line = {0};

    g_assert_cmpint(rh_kl_game.solver->solve(state, &(RhSearch){0}, &line), ==,
                    RH_VERDICT_WINNABLE);
    g_assert_true(rh_head_play(rh_document_head(document), line.items, line.len, RH_CHOOSER_PERSON,
                               RH_GESTURE_NEW, NULL));
}

static void test_modes_are_open_to_a_newcomer(void)
{
    RhWindow *window = open_window();

    g_assert_cmpint(rh_progress_standing()->xp, ==, 0);
    g_assert_cmpint(rh_occasion_of(launch_mode(window, "challenge")).rung, ==, 1);
    rh_rig_close(window);
}

static void test_a_daily_challenge(void)
{
    RhWindow *window = open_window();
    const char *monday = "2024-01-01";
    RhDocument *document = launch(window, "daily", g_variant_new("(ss)", "klondike", monday));

    g_assert_true(rh_test_document_play_text(document, "draw", NULL));
    activate(window, "home", NULL);
    document = launch(window, "daily", g_variant_new("(ss)", "klondike", monday));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 1);
    win(document);
    rh_rig_await_label(window, "First Win");
    rh_rig_await_label(window, "Goal met");
    g_assert_true(rh_daily_record_is_met(
        rh_standing_daily(rh_progress_standing(), &rh_kl_game, rh_day_parse(monday))));
    activate(window, "profile", NULL);
    rh_rig_await_label(window, "Fastest win");
    rh_rig_close(window);
}

static void test_the_ladder(void)
{
    RhWindow *window = open_window();
    RhDocument *document = launch_mode(window, "challenge");
    static const char *const aids[] = {"undo", "hint", "study", "study-at", "try", "export"};

    g_assert_true(rh_test_document_play_text(document, "draw", NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(aids); i++)
        g_assert_false(is_enabled(window, aids[i]));
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_true(is_enabled(window, "study"));
    g_assert_false(is_enabled(window, "undo"));

    /* Games are told apart by their seed and the second in which they began. */
    while (g_get_real_time() / G_USEC_PER_SEC <=
           g_date_time_to_unix(rh_document_get_started(document)))
        g_usleep(G_USEC_PER_SEC / 100);
    document = launch(window, "new", NULL);
    g_assert_cmpint(rh_occasion_of(document).rung, ==, 1);
    win(document);
    g_assert_cmpint(rh_occasion_of(launch(window, "new", NULL)).rung, ==, 2);
    rh_rig_close(window);
}

static void test_time_attack(void)
{
    RhWindow *window = open_window();
    RhDocument *document = launch_mode(window, "time-attack");
    const int run = rh_occasion_of(document).run;

    g_assert_false(is_enabled(window, "restart"));
    rh_test_document_add_time(document, 200000);
    win(document);
    document = launch(window, "new", NULL);
    g_assert_cmpint(rh_occasion_of(document).run, ==, run);
    rh_rig_await_label(window, "6:40 left · 1 win");
    g_assert_true(rh_test_document_play_text(document, "draw", NULL));
    rh_test_document_add_time(document, 400000);
    rh_rig_await_label(window, "Time is up, with 1 win");
    g_assert_true(rh_head_is_given_up(rh_document_head(document)));
    g_assert_cmpint(rh_occasion_of(launch(window, "new", NULL)).run, !=, run);
    rh_rig_close(window);
}

static void test_zen(void)
{
    RhWindow *window = open_window();
    RhDocument *document = launch_mode(window, "zen");
    const int games = rh_progress_standing()->totals[RH_TOTAL_GAMES];

    g_assert_null(rh_rig_find_label(window, "Score"));
    g_assert_true(rh_test_document_play_text(document, "draw", NULL));
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_cmpint(rh_progress_standing()->totals[RH_TOTAL_GAMES], ==, games);
    win(launch(window, "new", NULL));
    rh_rig_await_label(window, "Zen Winner");
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    g_test_add_func("/progress/modes-are-open-to-a-newcomer", test_modes_are_open_to_a_newcomer);
    g_test_add_func("/progress/a-daily-challenge", test_a_daily_challenge);
    g_test_add_func("/progress/the-ladder", test_the_ladder);
    g_test_add_func("/progress/time-attack", test_time_attack);
    g_test_add_func("/progress/zen", test_zen);
    return g_test_run();
}
