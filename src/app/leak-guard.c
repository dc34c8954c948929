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

void rh_leak_guard_install(void)
{
    gpointer widget_class = g_type_class_ref(GTK_TYPE_WIDGET);

    g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, unmap_hook, NULL,
                               NULL);
    g_type_class_unref(widget_class);
}

static void empty_sections(gpointer data, GObject *object)
{
    GMenuModel *menu = G_MENU_MODEL(object);

    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);

        if (section)
            g_menu_remove_all(G_MENU(section));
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
