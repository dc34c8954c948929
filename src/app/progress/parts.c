#include "app/progress/parts.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { COLUMN_WIDTH = 760, TALLY_WIDTH = 64 };

GtkWidget *rh_page_new(GtkWidget *title, GtkWidget *end, GtkWidget *content)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    AdwHeaderBar *bar = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", title, NULL);
    GtkWidget *back = rh_icon_button_new("go-previous-symbolic", _("Home"), "win.home");
    GtkEventController *keys = gtk_shortcut_controller_new();

    adw_header_bar_pack_start(bar, back);
    if (end)
        adw_header_bar_pack_end(bar, end);
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    rh_shortcuts_add(keys, "<Alt>Left", "win.home");
    gtk_widget_add_controller(page, keys);
    gtk_widget_set_vexpand(content, TRUE);
    gtk_box_append(GTK_BOX(page), GTK_WIDGET(bar));
    gtk_box_append(GTK_BOX(page), content);
    return page;
}

GtkWidget *rh_column_new(GtkBox **column)
{
    *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    gtk_widget_add_css_class(GTK_WIDGET(*column), "page");
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                        g_object_new(ADW_TYPE_CLAMP, "maximum-size", COLUMN_WIDTH,
                                     "tightening-threshold", COLUMN_WIDTH, "child", *column, NULL),
                        NULL);
}

GtkListBox *rh_section_append(GtkBox *column, const char *heading)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    if (heading)
        gtk_box_append(column, rh_label_new(heading, "title-4 section"));
    gtk_box_append(column, list);
    return GTK_LIST_BOX(list);
}

GtkWidget *rh_tally_new(int done, int target)
{
    g_autofree char *text = g_strdup_printf(_("%1$'d / %2$'d"), done, target);
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", (double)done / target, "text",
                                  text, "show-text", TRUE, "valign", GTK_ALIGN_CENTER,
                                  "width-request", TALLY_WIDTH, NULL);

    gtk_widget_add_css_class(bar, "tally");
    return bar;
}

GtkWidget *rh_badge_new(const char *icon, gboolean earned)
{
    GtkWidget *badge = g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_widget_add_css_class(badge, "level-badge");
    rh_widget_set_tone(badge, earned ? RH_TONE_GOOD : RH_TONE_PLAIN);
    return badge;
}
