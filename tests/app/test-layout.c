/* Every page fits a phone's width, in each language and direction that meson runs this with. */
#include "app/rig.h"
#include "app/services.h"
#include "progress/settled.h"
#include "support/support.h"

enum { NARROWEST = 360, HEIGHT = 640 };

static void assert_fits(RhWindow *window, const char *page)
{
    int least = 0;

    rh_rig_settle(window);
    gtk_widget_measure(gtk_window_get_child(GTK_WINDOW(window)), GTK_ORIENTATION_HORIZONTAL, -1,
                       &least, NULL, NULL, NULL);
    if (least > NARROWEST)
        g_test_fail_printf("%s needs %d px", page, least);
}

static void assert_fits_after(RhWindow *window, const char *action, GVariant *target)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), action, target);
    assert_fits(window, action);
}

static void test_a_game_fits(gconstpointer data)
{
    const RhGame *game = data;
    g_autoptr(RhDocument) document = rh_rig_new_game(game, 3, game->first_options);
    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, NARROWEST, HEIGHT);

    for (int round = 0; round < rh_test_rounds(2, 6); round++) {
        assert_fits(window, "play");
        rh_rig_play(document, "greedy", rh_test_rounds(9, 3));
    }
    assert_fits_after(window, "study", NULL);
    assert_fits_after(window, "try", g_variant_new_uint32(0));
    assert_fits_after(window, "stop-trying", NULL);
    assert_fits_after(window, "give-up", NULL);
    assert_fits_after(window, "study", NULL);
    for (const RhCourse *course = rh_game_courses(game); course->id; course++)
        assert_fits_after(window, "course", g_variant_new("(ss)", game->id, course->id));
    rh_rig_close(window);
}

static void test_the_rules_open(gconstpointer game)
{
    g_autoptr(RhDocument) document = rh_rig_new_game(game, 3, NULL);
    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, NARROWEST, HEIGHT);
    GListModel *windows = gtk_window_get_toplevels();
    const guint before = g_list_model_get_n_items(windows);
    int least = 0;

    g_action_group_activate_action(G_ACTION_GROUP(window), "rules", NULL);
    g_assert_cmpuint(g_list_model_get_n_items(windows), ==, before + 1);

    g_autoptr(GtkWindow) rules = g_list_model_get_item(windows, before);

    rh_rig_settle(window);
    gtk_widget_measure(gtk_window_get_child(rules), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL,
                       NULL, NULL);
    g_assert_cmpint(least, <=, NARROWEST);
    gtk_window_destroy(rules);
    g_clear_object(&rules);
    rh_rig_close(window);
}

static void test_the_other_pages_fit(void)
{
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, NARROWEST, HEIGHT);

    assert_fits(window, "home");
    assert_fits_after(window, "library", NULL);
    while (!rh_test_profile_is_settled(rh_profile()))
        g_main_context_iteration(NULL, TRUE);
    assert_fits_after(window, "profile", NULL);
    assert_fits_after(window, "challenges", NULL);
    rh_rig_close(window);
}

static void page_down_in_flow_boxes(GtkWidget *widget, guint *count)
{
    gboolean handled = FALSE;

    if (GTK_IS_FLOW_BOX(widget) && gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD)) {
        g_signal_emit_by_name(widget, "move-cursor", GTK_MOVEMENT_PAGES, 1, FALSE, FALSE, &handled);
        g_assert_true(handled);
        ++*count;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        page_down_in_flow_boxes(child, count);
}

/* A key can arrive between a page's opening and its first layout. */
static void test_a_key_before_the_layout(gconstpointer data)
{
    const RhGame *game = data;
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, NARROWEST, HEIGHT);
    guint count = 0;

    g_action_group_activate_action(G_ACTION_GROUP(window), "home", NULL);
    page_down_in_flow_boxes(GTK_WIDGET(window), &count);
    for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
        g_action_group_activate_action(G_ACTION_GROUP(window), "course",
                                       g_variant_new("(ss)", game->id, course->id));
        page_down_in_flow_boxes(GTK_WIDGET(window), &count);
    }
    g_assert_cmpuint(count, >, 0);
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    if (g_getenv("RH_RIGHT_TO_LEFT"))
        gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
    rh_rig_add_for_each_game("narrow", test_a_game_fits);
    rh_rig_add_for_each_game("rules", test_the_rules_open);
    /* It does not depend on the language. */
    if (g_getenv("RH_RIGHT_TO_LEFT") || rh_test_is_long())
        rh_rig_add_for_each_game("early-key", test_a_key_before_the_layout);
    g_test_add_func("/pages/narrow", test_the_other_pages_fit);
    return g_test_run();
}
