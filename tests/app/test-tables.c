/* What surrounds every table: messages and results keep off the board, and each game has its
 * statistics, its records and the one pace of bots. */
#include "app/launcher.h"
#include "app/progress/progress.h"
#include "app/rig.h"
#include "app/services.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "games/registry.h"
#include "progress/settled.h"
#include "support/support.h"

static void await_label(RhWindow *window, const char *words)
{
    rh_rig_await_label(window, words);
    rh_rig_settle(window);
}

static void assert_off_the_board(RhWindow *window, const char *words)
{
    graphene_rect_t board, label;

    rh_rig_await_label(window, words);
    rh_rig_hold_caption(window);
    rh_rig_settle(window);
    g_assert_true(
        gtk_widget_compute_bounds(GTK_WIDGET(rh_rig_board(window)), GTK_WIDGET(window), &board));
    g_assert_true(gtk_widget_compute_bounds(GTK_WIDGET(rh_rig_find_label(window, words)),
                                            GTK_WIDGET(window), &label));
    g_assert_false(graphene_rect_intersection(&board, &label, NULL));
    g_assert_cmpfloat(label.origin.y + label.size.height, <=,
                      gtk_widget_get_height(GTK_WIDGET(window)));
}

static void test_nothing_covers_the_cards(gconstpointer id)
{
    static const int sizes[][2] = {{360, 640}, {1100, 640}};
    const RhGame *game = rh_games_find(id, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(RhDocument) document = rh_rig_new_game(game, 3, NULL);
        RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, sizes[i][0], sizes[i][1]);

        rh_rig_settle(window);
        rh_tell(GTK_WIDGET(window), "News that is long enough to need two lines on a phone");
        assert_off_the_board(window, "News that is");
        g_action_group_activate_action(G_ACTION_GROUP(window), "hint", NULL);
        assert_off_the_board(window, "Close");
        g_action_group_activate_action(G_ACTION_GROUP(window), "give-up", NULL);
        assert_off_the_board(window, "Given Up");
        rh_rig_close(window);
    }
}

static RhWindow *open_home(void)
{
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 1100, 640);

    while (!rh_test_profile_is_settled(rh_profile()))
        g_main_context_iteration(NULL, TRUE);
    return window;
}

static void win(RhWindow *window)
{
    while (!rh_window_get_document(window))
        g_main_context_iteration(NULL, TRUE);
    rh_rig_settle(window);
    rh_rig_play(rh_window_get_document(window), "planner", G_MAXINT);
}

static void test_a_win_shows_its_records(void)
{
    RhWindow *window = open_home();
    GListModel *windows = gtk_window_get_toplevels();
    const guint before = g_list_model_get_n_items(windows);

    rh_launch_usual(window, rh_games_find("freecell", NULL), 1);
    win(window);
    await_label(window, "Wins in a row");
    g_assert_nonnull(rh_rig_find_label(window, "Best time"));
    g_action_group_activate_action(G_ACTION_GROUP(window), "statistics",
                                   g_variant_new_string("freecell"));

    g_autoptr(GtkWindow) dialog = g_list_model_get_item(windows, before);

    rh_rig_settle(window);
    g_assert_nonnull(rh_rig_find_label(dialog, "Fewest moves to win"));
    gtk_window_destroy(dialog);
    g_clear_object(&dialog);
    rh_rig_close(window);
}

static void test_home_shows_the_next_level(void)
{
    RhWindow *window = open_home();

    await_label(window, "Next: level 1, First Steps");
    rh_launch_level(window, rh_games_find("spellgrid", NULL), "first-steps");
    win(window);
    g_action_group_activate_action(G_ACTION_GROUP(window), "home", NULL);
    await_label(window, "Next: level 2, Crossword");
    rh_rig_close(window);
}

static void test_a_daily_puzzle_counts(void)
{
    const RhGame *game = rh_games_find("spellgrid", NULL);
    const RhDay day = rh_day_parse("2026-12-21");
    RhWindow *window = open_home();

    rh_launch_daily(window, game, day);
    win(window);
    await_label(window, "Goal met");
    g_assert_true(rh_daily_record_is_met(rh_standing_daily(rh_progress_standing(), game, day)));
    rh_rig_close(window);
}

static void test_old_delays_become_the_pace(void)
{
    static const char *const cases[][4] = {
        /* The preferences and any pace that were stored, and then what they become. */
        {"back=red move-delay=0 trick-pause=3000", NULL, "back=red", "instant"},
        {"move-delay=400", NULL, "", "fast"},
        {"move-delay=3000 four-colours=on", NULL, "four-colours=on", "slow"},
        {"trick-pause=3000", NULL, "", "slow"},
        {"move-delay=0", "slow", "", "slow"},
        {"back=red", NULL, "back=red", "normal"},
    };
    GSettings *settings = rh_settings();

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *words = NULL;

        g_settings_set_value(settings, "game-preferences",
                             g_variant_new_parsed("{'wizard': %s}", cases[i][0]));
        g_settings_reset(settings, "bot-pace");
        if (cases[i][1])
            g_settings_set_string(settings, "bot-pace", cases[i][1]);
        rh_settings_upgrade(settings);

        g_autoptr(GVariant) games = g_settings_get_value(settings, "game-preferences");
        g_autofree char *pace = g_settings_get_string(settings, "bot-pace");

        g_assert_true(g_variant_lookup(games, "wizard", "&s", &words));
        g_assert_cmpstr(words, ==, cases[i][2]);
        g_assert_cmpstr(pace, ==, cases[i][3]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    g_test_add_data_func("/tables/uncovered/bar", "klondike", test_nothing_covers_the_cards);
    g_test_add_data_func("/tables/uncovered/sidebar", "spellgrid", test_nothing_covers_the_cards);
    g_test_add_func("/tables/records", test_a_win_shows_its_records);
    g_test_add_func("/tables/next-level", test_home_shows_the_next_level);
    g_test_add_func("/tables/daily-puzzle", test_a_daily_puzzle_counts);
    g_test_add_func("/tables/old-delays", test_old_delays_become_the_pace);
    return g_test_run();
}
