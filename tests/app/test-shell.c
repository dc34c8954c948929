/* The window around the games: it lets go of what it has shown, and can be dragged. */
#include "app/rig.h"

enum { PATIENCE_SECONDS = 20 };

static void forget(gpointer alive, GObject *object)
{
    g_hash_table_remove(alive, object);
}

static void watch(GHashTable *alive, gpointer object)
{
    if (object && g_hash_table_add(alive, object))
        g_object_weak_ref(object, forget, alive);
}

static void watch_widgets(GHashTable *alive, GtkWidget *widget)
{
    watch(alive, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        watch_widgets(alive, child);
}

static void activate(RhWindow *window, const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
    g_assert_true(gtk_widget_activate_action_variant(GTK_WIDGET(window), name, target));
    rh_rig_settle(window);
}

static void await_release(GHashTable *alive)
{
    const gint64 deadline = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;

    while (g_hash_table_size(alive) > 0 && g_get_monotonic_time() < deadline) {
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(G_USEC_PER_SEC / 200);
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
    };

    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++)
        g_test_add_data_func(scripts[i][0], scripts[i][1], test_all_is_released);
    g_test_add_func("/shell/dragging", test_dragging_warns_of_nothing);
    return g_test_run();
}
