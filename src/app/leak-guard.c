#include "app/leak-guard.h"

/* Not so if it is being removed, or its whole window is going off the screen. */
static gboolean is_hidden_in_window(GtkWidget *widget)
{
    for (; !GTK_IS_ROOT(widget); widget = gtk_widget_get_parent(widget)) {
        if (!gtk_widget_get_visible(widget) || !gtk_widget_get_child_visible(widget))
            return TRUE;
    }
    return FALSE;
}

static gboolean unmap_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                           gpointer data)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    GtkRoot *root = gtk_widget_get_root(widget);

    /* GTK still finds the focus a new place, after the next frame. */
    if (root && gtk_root_get_focus(root) == widget && is_hidden_in_window(widget))
        gtk_root_set_focus(root, NULL);
    return TRUE;
}

static gboolean unrealize_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                               gpointer data)
{
    g_autoptr(GListModel) controllers =
        gtk_widget_observe_controllers(g_value_get_object(&values[0]));

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_GESTURE(controller))
            gtk_event_controller_reset(controller);
    }
    return TRUE;
}

void rh_leak_guard_install(void)
{
    gpointer widget_class = g_type_class_ref(GTK_TYPE_WIDGET);

    g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, unmap_hook, NULL,
                               NULL);
    g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, unrealize_hook,
                               NULL, NULL);
    g_type_class_unref(widget_class);
}

/* A popover that is half gone crashes if its items change. */
static void empty_unless_shown_cb(gpointer data)
{
    g_autoptr(GMenu) section = data;

    if (!g_signal_has_handler_pending(section, g_signal_lookup("items-changed", G_TYPE_MENU), 0,
                                      TRUE))
        g_menu_remove_all(section);
}

static void empty_sections(gpointer data, GObject *object)
{
    GMenuModel *menu = G_MENU_MODEL(object);

    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        GMenuModel *section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);

        if (section)
            g_idle_add_once(empty_unless_shown_cb, section);
    }
}

void rh_leak_guard_menus(GtkWidget *within)
{
    if (GTK_IS_MENU_BUTTON(within)) {
        GMenuModel *menu = gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(within));

        if (menu)
            g_object_weak_ref(G_OBJECT(menu), empty_sections, NULL);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(within); child;
         child = gtk_widget_get_next_sibling(child))
        rh_leak_guard_menus(child);
}
