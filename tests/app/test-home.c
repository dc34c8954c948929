/* Choosing among the games. */
#include "app/home/catalogue.h"
#include "app/next-deal.h"
#include "app/progress/progress.h"
#include "app/rig.h"
#include "app/services.h"
#include "app/settings.h"
#include "app/widgets/thumbnail.h"
#include "games/registry.h"
#include "log/head.h"
#include "progress/settled.h"
#include "support/documents.h"
#include "support/support.h"

static const RhGame *game_called(const char *id)
{
    return rh_games_find(id, NULL);
}

static RhWindow *open_home(void)
{
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 1000, 600);

    while (!rh_test_profile_is_settled(rh_profile()))
        g_main_context_iteration(NULL, TRUE);
    return window;
}

static RhDocument *start(RhWindow *window, const char *id)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), "home", NULL);
    rh_rig_fix_next_seed();
    gtk_widget_activate_action(GTK_WIDGET(window), "app.new-game", "s", id);
    while (!rh_window_get_document(window))
        g_main_context_iteration(NULL, TRUE);
    rh_rig_settle(window);
    return rh_window_get_document(window);
}

static void lose(RhDocument *document)
{
    g_assert_true(rh_test_document_play_text(document, "draw", NULL));
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
}

static void test_search(void)
{
    static const char *const cases[][2] = {
        {"FREE CELL", "freecell"},
        {"bakers g", "bakers-game"},
        {"Baker’s Dozen", "bakers-dozen"},
        {"gaps", "montana"},
        {"solitaire", "klondike"},
        {"spider", "spider"},
        {"pyrámid", "pyramid"},
        {"pyrmaid", "pyramid"},
        {"fans", "la-belle-lucie"},
        {"qqq", NULL},
        {" - ", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) found = rh_games_search(cases[i][0]);

        g_assert_cmpstr(found->len ? ((const RhGame *)found->pdata[0])->id : NULL, ==, cases[i][1]);
    }

    g_autoptr(GPtrArray) family = rh_games_search("spider");

    g_assert_true(g_ptr_array_find(family, game_called("simple-simon"), NULL));
}

static guint count_pictures(GtkWidget *widget)
{
    guint count = RH_IS_THUMBNAIL(widget);

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += count_pictures(child);
    return count;
}

static void test_games_come_as_they_are_neared(void)
{
    RhWindow *window = open_home();
    GtkAdjustment *scroll =
        gtk_scrolled_window_get_vadjustment(rh_rig_find(window, GTK_TYPE_SCROLLED_WINDOW));
    g_autoptr(GPtrArray) popular = rh_catalogue_popular();
    const guint all = g_strv_length((GStrv)rh_games()) + popular->len;
    int frames = 0;

    rh_rig_settle(window);
    g_assert_cmpuint(count_pictures(GTK_WIDGET(window)), <, 16);
    while (count_pictures(GTK_WIDGET(window)) < all) {
        g_assert_cmpint(++frames, <, 100);
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
        rh_rig_frame(window);
    }
    g_assert_nonnull(rh_rig_find_label(window, "Your Own Patience"));
    rh_rig_close(window);
}

static void test_favourites_come_before_recent_games(void)
{
    RhWindow *window = open_home();

    lose(start(window, "golf"));
    rh_settings_set_favourite(game_called("yukon"), TRUE);
    rh_settings_set_favourite(game_called("wasp"), TRUE);
    rh_settings_set_favourite(game_called("yukon"), FALSE);

    g_autoptr(GPtrArray) yours = rh_catalogue_yours(G_LIST_MODEL(rh_library()));

    g_assert_cmpuint(yours->len, ==, 2);
    g_assert_true(yours->pdata[0] == game_called("wasp") && yours->pdata[1] == game_called("golf"));
    g_action_group_activate_action(G_ACTION_GROUP(window), "home", NULL);
    rh_rig_await_label(window, "Your games");
    g_action_group_activate_action(G_ACTION_GROUP(window), "profile", NULL);
    rh_rig_await_label(window, "Golf");
    g_assert_null(rh_rig_find_label(window, "Wasp"));
    rh_rig_close(window);
}

static void test_the_vegas_total_is_carried(void)
{
    RhWindow *window = open_home();
    const RhGame *klondike = game_called("klondike");
    RhOptions options = rh_options_default(klondike->options);

    g_assert_true(rh_options_assign(&options, "scoring=cumulative", NULL));
    rh_settings_set_options(klondike, &options);
    for (int played = 0; played < 3; played++) {
        RhDocument *document = start(window, "klondike");
        const RhOptions *settled = &rh_document_get_setup(document)->options;

        g_assert_cmpint(settled->values[rh_options_find(settled, "carried")].number, ==,
                        -52 * played);
        lose(document);
    }
    rh_rig_close(window);
}

static void store_seed(guint64 seed, gpointer place)
{
    *(guint64 *)place = seed;
}

static void test_the_next_deal_is_ready(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game_called("golf"), 0, NULL);
    guint64 seed = 0;
    gboolean at_once = FALSE;

    rh_rig_fix_next_seed();
    /* A slow machine may need longer to find it. */
    for (gulong wait = G_USEC_PER_SEC / 10; !at_once; wait *= 2) {
        g_assert_cmpuint(wait, <, 20UL * G_USEC_PER_SEC);
        rh_next_deal_prepare(setup);
        for (int step = 0; step < 2; step++) {
            g_usleep(wait);
            while (g_main_context_iteration(NULL, FALSE))
                continue;
        }
        seed = 0;
        rh_next_deal_take(setup, store_seed, &seed);
        at_once = seed != 0;
        while (seed == 0)
            g_main_context_iteration(NULL, TRUE);
    }

    g_autoptr(RhSetup) dealt = rh_setup_with_seed(setup, seed);
    g_autoptr(RhState) state = rh_setup_start(dealt, NULL);

    g_assert_cmpint(setup->game->solver->solve(state, &(RhSearch){0}, NULL), ==,
                    RH_VERDICT_WINNABLE);
}

static void test_a_bad_file_of_rules_names_its_field(void)
{
    RhWindow *window = open_home();
    g_autofree char *path = g_build_filename(g_get_home_dir(), "mine.json", NULL);
    GListModel *windows = gtk_window_get_toplevels();

    g_assert_true(g_file_set_contents(
        path, "{\"name\": \"Mine\", \"piles\": [3, 3], \"build\": \"sideways\"}", -1, NULL));
    rh_window_open(window, path, RH_MODE_STUDY);

    g_autoptr(GtkWindow) dialog =
        g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);

    g_assert_cmpstr(gtk_window_get_title(dialog), ==, "Your Own Patience");
    g_assert_nonnull(rh_rig_find_label(dialog, "build"));
    gtk_window_destroy(dialog);
    g_clear_object(&dialog);
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    g_test_add_func("/home/search", test_search);
    g_test_add_func("/home/games-come-as-they-are-neared", test_games_come_as_they_are_neared);
    g_test_add_func("/home/favourites-and-recent-games", test_favourites_come_before_recent_games);
    g_test_add_func("/home/vegas-total", test_the_vegas_total_is_carried);
    g_test_add_func("/home/next-deal", test_the_next_deal_is_ready);
    g_test_add_func("/home/own-rules", test_a_bad_file_of_rules_names_its_field);
    return g_test_run();
}
