#include "app/rules-window.h"

#include "app/registry.h"
#include "app/table.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

void rh_rules_window_show(GtkWindow *parent, const RhGame *game)
{
    g_autoptr(GTypeClass) klass = g_type_class_ref(rh_table_type_for(game));
    GtkWidget *(*const build_rules)(void) = RH_TABLE_CLASS(klass)->build_rules;

    if (!build_rules)
        return;

    g_autofree char *title = g_strdup_printf(_("How to Play %s"), _(game->name));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *rules = build_rules();
    GtkEventController *keys = gtk_shortcut_controller_new();
    GtkWidget *window = g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", parent,
                                     "destroy-with-parent", TRUE, "default-width", 680,
                                     "default-height", 580, "content", box, NULL);

    gtk_widget_set_vexpand(rules, TRUE);
    gtk_box_append(GTK_BOX(box), adw_header_bar_new());
    gtk_box_append(GTK_BOX(box), rules);
    rh_shortcuts_add(keys, "Escape", "window.close");
    gtk_widget_add_controller(window, keys);
    gtk_window_present(GTK_WINDOW(window));
}
