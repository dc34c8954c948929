/* The window around the games: it lets go of what it has shown, and can be dragged. */
#include "app/navigator.h"
#include "app/rig.h"
#include "games/registry.h"

enum { PATIENCE_SECONDS = 20, NAPS_A_SECOND = 200 };

static void forget(gpointer alive, GObject *object)
{
    g_hash_table_remove(alive, object);
}

static void watch(GHashTable *alive, gpointer object)
{
    if (object && g_hash_table_add(alive, object))
        g_object_weak_ref(object, forget, alive);
}

/* GTK keeps a menu's sections, so it is their items that must go. One more item, which holds the
 * only reference to an object, shows whether they do. */
static void watch_menu(GHashTable *alive, GMenuModel *menu)
{
    for (int i = 0; menu && i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuItem) item = g_menu_item_new("Witness", NULL);
        g_autoptr(GMenu) witness = g_menu_new();

        if (!section)
            continue;
        g_menu_item_set_link(item, "witness", G_MENU_MODEL(witness));
        g_menu_append_item(G_MENU(section), item);
        watch(alive, witness);
    }
}

static void watch_widgets(GHashTable *alive, GtkWidget *widget)
{
    watch(alive, widget);
    if (GTK_IS_MENU_BUTTON(widget))
        watch_menu(alive, gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(widget)));
    /* What is folded away has no parent. */
    if (GTK_IS_EXPANDER(widget))
        watch_widgets(alive, gtk_expander_get_child(GTK_EXPANDER(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        watch_widgets(alive, child);
}

static void activate(RhWindow *window, const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
    rh_rig_fix_next_seed();
    g_assert_true(gtk_widget_activate_action_variant(GTK_WIDGET(window), name, target));
    rh_rig_settle(window);
}

static void await_release(GHashTable *alive)
{
    /* Only naps count, so a stall uses up no patience. */
    for (int naps = 0; g_hash_table_size(alive) > 0 && naps < PATIENCE_SECONDS * NAPS_A_SECOND;) {
        if (!g_main_context_iteration(NULL, FALSE)) {
            g_usleep(G_USEC_PER_SEC / NAPS_A_SECOND);
            naps++;
        }
    }

    g_autoptr(GList) left = g_hash_table_get_keys(alive);

    for (GList *link = left; link; link = link->next) {
        if (!GTK_IS_WIDGET(link->data) || !gtk_widget_get_parent(link->data))
            g_test_fail_printf("%u objects are left, with a %s", g_hash_table_size(alive),
                               G_OBJECT_TYPE_NAME(link->data));
        g_object_weak_unref(link->data, forget, alive);
    }
}

/* LeakSanitizer misses such leaks: GLib's tables of signal handlers still point at the objects. */
static void test_all_is_released(gconstpointer script)
{
    g_auto(GStrv) actions = g_strsplit(script, " ", -1);
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 600, 500);

    for (char **action = actions; *action; action++) {
        activate(window, *action);

        g_autoptr(GList) windows = gtk_window_list_toplevels();

        watch(alive, rh_window_get_document(window));
        for (GList *link = windows; link; link = link->next) {
            watch_widgets(alive, link->data);
            if (link->data != window)
                gtk_window_close(link->data);
        }
    }
    rh_rig_close(window);
    await_release(alive);
}

/* If what had the focus in Play cannot take it back, Study is hidden with the focus in it, and then
 * empties its list of moves. */
static void test_study_is_released_with_the_focus_in_a_row(void)
{
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);
    RhDocument *document = rh_rig_new_game(rh_games_find("klondike", NULL), 1, NULL);

    rh_rig_play(document, "greedy", 3);

    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, 900, 600);
    GtkWidget *board = GTK_WIDGET(rh_rig_board(window));

    g_object_unref(document);
    activate(window, "win.study");
    gtk_widget_set_sensitive(board, FALSE);
    g_assert_true(
        gtk_widget_child_focus(rh_rig_find(window, GTK_TYPE_LIST_VIEW), GTK_DIR_TAB_FORWARD));
    watch_widgets(alive, GTK_WIDGET(window));
    activate(window, "win.play");
    rh_rig_close(window);
    await_release(alive);
}

static void test_hidden_focus_is_released_and_moves_on(void)
{
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 600, 500);
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *hidden = gtk_button_new(), *other = gtk_button_new();

    gtk_box_append(GTK_BOX(group), hidden);
    gtk_box_append(GTK_BOX(page), group);
    gtk_box_append(GTK_BOX(page), other);
    rh_navigator_show(RH_NAVIGATOR(window), page);
    rh_rig_settle(window);
    watch_widgets(alive, page);
    g_assert_true(gtk_widget_grab_focus(hidden));
    gtk_widget_set_visible(hidden, FALSE);
    gtk_widget_set_visible(group, FALSE);
    rh_rig_settle(window);
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(window)) == other);
    rh_rig_close(window);
    await_release(alive);
}

/* As when one of its items leads to another page. */
static void test_menu_may_outlast_its_page(void)
{
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 600, 500);
    GtkMenuButton *button = rh_rig_find(window, GTK_TYPE_MENU_BUTTON);
    GtkPopover *popover = g_object_ref(gtk_menu_button_get_popover(button));

    watch_widgets(alive, GTK_WIDGET(button));
    activate(window, "win.library");
    g_object_unref(popover);
    rh_rig_settle(window);
    rh_rig_close(window);
    await_release(alive);
}

/* GTK 4.8 warns if Tab reaches what an expander has folded away. Warnings are fatal. */
static void test_tab_goes_round_study(gconstpointer game)
{
    RhDocument *document = rh_rig_new_game(rh_games_find(game, NULL), 1, NULL);
    RhWindow *window = rh_rig_open(document, RH_MODE_STUDY, 900, 600);
    GtkWidget *fold = rh_rig_find(window, GTK_TYPE_EXPANDER);

    g_object_unref(document);
    g_assert_true(gtk_widget_grab_focus(fold));
    for (int step = 0; step < 200; step++)
        gtk_widget_child_focus(GTK_WIDGET(window),
                               step < 100 ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
    rh_rig_close(window);
}

static gboolean count_broken_grabs(GSignalInvocationHint *hint, guint count, const GValue *values,
                                   gpointer broken)
{
    *(int *)broken += gdk_event_get_event_type(g_value_peek_pointer(&values[1])) == GDK_GRAB_BROKEN;
    return TRUE;
}

static void raise_flag(GObject *source, GAsyncResult *result, gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

static void use_pointer(RhWindow *window, const char *command)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autoptr(GSubprocess) xdotool = g_subprocess_newv((const char *const *)words, 0, NULL);
    gboolean done = FALSE;

    g_assert_nonnull(xdotool);
    g_subprocess_wait_async(xdotool, NULL, raise_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
    rh_rig_settle(window);
}

static void test_board_is_released_while_pressed(void)
{
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);
    RhDocument *document = rh_rig_new_game(rh_games_find("klondike", NULL), 1, NULL);
    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, 600, 500);
    GtkWidget *board = GTK_WIDGET(rh_rig_board(window));

    g_object_unref(document);
    use_pointer(window, "xdotool mousemove 200 300 mousedown 1");
    g_assert_true(gtk_widget_get_state_flags(board) & GTK_STATE_FLAG_ACTIVE);
    watch_widgets(alive, board);
    activate(window, "win.home");
    use_pointer(window, "xdotool mousemove 2000 1200 mouseup 1");
    rh_rig_close(window);
    await_release(alive);
}

/* Warnings are fatal. The display has no window manager, so the window starts at its corner. */
static void test_dragging_warns_of_nothing(void)
{
    RhWindow *window = rh_rig_open(NULL, RH_MODE_PLAY, 600, 500);
    const guint signal = g_signal_lookup("event", GDK_TYPE_SURFACE);
    int broken = 0;
    const gulong hook = g_signal_add_emission_hook(signal, 0, count_broken_grabs, &broken, NULL);

    use_pointer(window, "xdotool mousemove 200 25 mousedown 1");
    use_pointer(window, "xdotool mousemove 230 30 mousemove 240 35");
    use_pointer(window, "xdotool mousemove 250 40 mouseup 1");
    g_assert_cmpint(broken, ==, 1);
    g_assert_false(gtk_widget_get_state_flags(GTK_WIDGET(window)) & GTK_STATE_FLAG_ACTIVE);

    /* It still hears the pointer. */
    use_pointer(window, "xdotool mousemove 300 300 mousedown 1");
    g_assert_true(gtk_widget_get_state_flags(GTK_WIDGET(window)) & GTK_STATE_FLAG_ACTIVE);
    use_pointer(window, "xdotool mousemove 2000 1200 mouseup 1");
    g_signal_remove_emission_hook(signal, hook);
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    static const char *const scripts[][2] = {
        {"/shell/released/pages", "win.library win.profile win.challenges "
                                  "win.course(('station-master','lessons'))"},
        {"/shell/released/preferences", "app.preferences"},
        {"/shell/released/shortcuts", "app.shortcuts"},
        {"/shell/released/set-up", "win.set-up::wizard"},
        {"/shell/released/game", "app.new-game::wizard win.rules win.study win.home"},
        {"/shell/released/chapters", "app.new-game::station-master win.rules"},
    };

    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++)
        g_test_add_data_func(scripts[i][0], scripts[i][1], test_all_is_released);
    g_test_add_func("/shell/released/focused-row", test_study_is_released_with_the_focus_in_a_row);
    g_test_add_func("/shell/released/hidden-focus", test_hidden_focus_is_released_and_moves_on);
    g_test_add_func("/shell/released/pressed", test_board_is_released_while_pressed);
    g_test_add_func("/shell/released/late-menu", test_menu_may_outlast_its_page);
    g_test_add_data_func("/shell/tab/scores", "wizard", test_tab_goes_round_study);
    g_test_add_data_func("/shell/tab/blocked", "station-master", test_tab_goes_round_study);
    g_test_add_func("/shell/dragging", test_dragging_warns_of_nothing);
    return g_test_run();
}
