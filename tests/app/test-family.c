/* A family of forty games that come from one source, and need no line of their own anywhere. */
#include "app/rig.h"
#include "app/services.h"
#include "app/settings.h"
#include "draw/registry.h"
#include "games/registry.h"
#include "games/spellgrid/game.h"
#include "games/wizard/game.h"
#include "progress/settled.h"

enum { GAMES = 40, THREADS = 8 };

static int listings, loads;

static RhRules *load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error)
{
    g_atomic_int_inc(&loads);
    return rh_wz_game.load(game, content, options, error);
}

static void list_games(GPtrArray *games)
{
    g_atomic_int_inc(&listings);
    /* Long enough for the other threads to ask meanwhile. */
    g_usleep(G_USEC_PER_SEC / 50);
    for (int i = 0; i < GAMES; i++) {
        RhGame *game = g_memdup2(&rh_wz_game, sizeof rh_wz_game);

        game->id = g_strdup_printf("variant-%d", i + 1);
        game->name = g_strdup_printf("Variant %d", i + 1);
        game->career = NULL;
        game->load = load;
        g_ptr_array_add(games, game);
    }
}

/* In place of the product's. The family has the id under which Wizard's painter is listed. */
const RhGameSource rh_game_sources[] = {
    {.family = {"wizard", "Variants"}, .list = list_games},
    {&rh_sg_game},
    {0},
};

static gpointer count_games(gpointer data)
{
    return GUINT_TO_POINTER(g_strv_length((GStrv)rh_games()));
}

static void test_threads_share_one_listing(void)
{
    GThread *threads[THREADS];

    g_assert_cmpint(listings, ==, 0);
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new("asker", count_games, NULL);
    for (int i = 0; i < THREADS; i++) {
        const guint count = GPOINTER_TO_UINT(g_thread_join(threads[i]));

        g_assert_cmpuint(count, ==, GAMES + 1);
    }
    g_assert_cmpint(listings, ==, 1);
}

static void test_a_family_shares_a_painter(void)
{
    const RhPainter *painter = rh_painter_for(rh_games()[0]);

    g_assert_nonnull(painter);
    for (int i = 0; i < GAMES; i++) {
        g_assert_cmpstr(rh_game_family(rh_games()[i]).id, ==, "wizard");
        g_assert_true(rh_painter_for(rh_games()[i]) == painter);
    }
    g_assert_true(rh_games_find("Variant-40", NULL) == rh_games()[GAMES - 1]);
    g_assert_cmpstr(rh_game_family(rh_games()[GAMES]).id, ==, "spellgrid");
    g_assert_true(rh_painter_for(rh_games()[GAMES]) != painter);
}

static guint count_pages(GtkWidget *widget, const char *title)
{
    guint count = ADW_IS_PREFERENCES_PAGE(widget) &&
                  g_str_equal(adw_preferences_page_get_title(ADW_PREFERENCES_PAGE(widget)), title);

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += count_pages(child, title);
    return count;
}

static void check_preferences(void)
{
    GListModel *windows = gtk_window_get_toplevels();

    g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "preferences",
                                   NULL);

    g_autoptr(GtkWindow) newest =
        g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);

    g_assert_cmpuint(count_pages(GTK_WIDGET(newest), "Variants"), ==, 1);
    gtk_window_destroy(newest);
}

static void test_the_window_loads_only_what_is_played(void)
{
    const RhGame *last = rh_games()[GAMES - 1];
    RhOptions options = rh_options_default(last->options);

    rh_rig_start();

    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 800, 600);

    while (!rh_test_profile_is_settled(rh_profile()))
        g_main_context_iteration(NULL, TRUE);
    g_assert_null(rh_rig_find_label(window, "Variant 40"));
    gtk_editable_set_text(rh_rig_find(window, GTK_TYPE_SEARCH_ENTRY), "variant 40");
    rh_rig_await_label(window, "Variant 40");
    check_preferences();
    g_assert_cmpint(loads, ==, 0);

    g_assert_true(rh_options_assign(&options, "seats=6", NULL));
    rh_settings_set_options(last, &options);
    options = rh_settings_get_options(rh_games()[0]);
    g_assert_cmpint(rh_options_seats(&options), !=, 6);
    g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "new-game",
                                   g_variant_new_string(last->id));

    RhDocument *document = rh_window_get_document(window);

    g_assert_true(rh_document_get_game(document) == last);
    g_assert_cmpint(rh_document_get_seat_count(document), ==, 6);
    g_assert_cmpint(loads, >, 0);
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/family/one-listing", test_threads_share_one_listing);
    g_test_add_func("/family/one-painter", test_a_family_shares_a_painter);
    g_test_add_func("/family/window", test_the_window_loads_only_what_is_played);
    return g_test_run();
}
