/* The Play page in the real window, for every game. */
#include "app/rig.h"
#include "app/settings.h"
#include "control/explorer.h"
#include "games/registry.h"
#include "log/clock.h"
#include "store/game-file.h"
#include "support/support.h"

static RhWindow *open_alone(const RhGame *game, RhDocument **document)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, 3, game->first_options);
    RhSeat seats[RH_MAX_SEATS] = {0};

    for (int seat = 1; seat < RH_MAX_SEATS; seat++)
        seats[seat].bot = game->bots[0]->name;
    *document = rh_store_new_game(setup, seats, NULL, NULL, NULL);
    return rh_rig_open(*document, RH_MODE_PLAY, 800, 480);
}

static void await_turn(RhWindow *window)
{
    while (!rh_rig_desk(window)->situation.can_act || rh_rig_is_waiting(window))
        g_main_context_iteration(NULL, TRUE);
}

/* Whichever takes one press. */
static void make_a_move(RhWindow *window)
{
    await_turn(window);

    g_autoptr(GArray) offers = rh_test_explore(&rh_rig_desk(window)->situation, FALSE);

    rh_rig_touch(window, g_array_index(offers, RhTestOffer, 0).steps[0].sprite, RH_TOUCH_KEY);
    rh_rig_wait(window);
}

/* With no window manager, a window that is played in may never be the active one. */
static void test_time_counts_without_the_focus(gconstpointer game)
{
    g_autoptr(RhDocument) document = NULL;
    RhWindow *window = open_alone(game, &document);
    RhClock *clock = rh_document_clock(document);
    GtkWidget *other = gtk_window_new();

    gtk_window_present(GTK_WINDOW(other));
    /* Word that it had the focus may still be on its way. */
    do
        rh_rig_settle(window);
    while (gtk_window_is_active(GTK_WINDOW(window)));
    g_assert_false(rh_clock_is_counting(clock));
    make_a_move(window);
    g_assert_false(gtk_window_is_active(GTK_WINDOW(window)));
    g_assert_true(rh_clock_is_counting(clock));
    rh_rig_settle(window);
    g_assert_cmpuint(rh_clock_get_ms(clock), >, 0);
    g_action_group_activate_action(G_ACTION_GROUP(window), "study", NULL);
    rh_rig_wait(window);
    g_assert_false(rh_clock_is_counting(clock));
    gtk_window_destroy(GTK_WINDOW(other));
    rh_rig_close(window);
}

static gboolean a_move_is_animated(RhWindow *window)
{
    rh_board_skip(rh_rig_board(window));
    make_a_move(window);
    return !rh_board_is_settled(rh_rig_board(window));
}

static void test_motion_follows_the_system(void)
{
    GtkSettings *system = gtk_settings_get_default();
    g_autoptr(RhDocument) document = NULL;
    RhWindow *window = open_alone(rh_games_find("klondike", NULL), &document);

    g_settings_set_string(rh_settings(), "animation-speed", "normal");
    g_object_set(system, "gtk-enable-animations", FALSE, NULL);
    g_assert_false(a_move_is_animated(window));
    g_object_set(system, "gtk-enable-animations", TRUE, NULL);
#if GTK_CHECK_VERSION(4, 22, 0)
    g_object_set(system, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_REDUCE, NULL);
    g_assert_false(a_move_is_animated(window));
    g_object_set(system, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_NO_PREFERENCE, NULL);
#endif
    g_assert_true(a_move_is_animated(window));
    g_settings_set_string(rh_settings(), "animation-speed", "off");
    rh_rig_close(window);
}

static void test_a_hint_waits_for_the_turn(void)
{
    g_autoptr(RhDocument) document = NULL;
    RhWindow *window = open_alone(rh_games_find("wizard", NULL), &document);

    await_turn(window);
    g_settings_set_string(rh_settings(), "bot-pace", "normal");
    make_a_move(window);
    g_assert_false(rh_rig_desk(window)->situation.can_act);
    g_action_group_activate_action(G_ACTION_GROUP(window), "hint", NULL);
    g_settings_set_string(rh_settings(), "bot-pace", "instant");
    rh_rig_await_label(window, "Play It");
    g_assert_true(rh_rig_desk(window)->situation.can_act);
    rh_rig_close(window);
}

static void test_the_seed_waits_for_the_end(void)
{
    g_autoptr(RhDocument) document = NULL;
    RhWindow *window = open_alone(rh_games_find("wizard", NULL), &document);

    g_assert_nonnull(rh_rig_find_label(window, "Wizard"));
    g_assert_null(rh_rig_find_label(window, "Seed 3"));
    g_action_group_activate_action(G_ACTION_GROUP(window), "give-up", NULL);
    rh_rig_settle(window);
    g_assert_nonnull(rh_rig_find_label(window, "Seed 3"));
    g_assert_nonnull(rh_rig_find_label(window, "Given Up"));
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    rh_rig_add_for_each_game("time-without-focus", test_time_counts_without_the_focus);
    g_test_add_func("/play/motion-follows-the-system", test_motion_follows_the_system);
    g_test_add_func("/play/hint-waits-for-the-turn", test_a_hint_waits_for_the_turn);
    g_test_add_func("/play/seed-waits-for-the-end", test_the_seed_waits_for_the_end);
    return g_test_run();
}
