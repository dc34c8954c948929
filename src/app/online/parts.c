#include "app/online/parts.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "net/lobby-words.h"

enum { ROW_FACE = 32, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

GtkWidget *rh_send_button_new(const char *label, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);

    GVariant *message = g_variant_new_take_string(g_strdup_vprintf(format, arguments));

    va_end(arguments);
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER,
                        "action-target", message, "action-name", RH_SEND_ACTION, NULL);
}

void rh_send_item_append(GMenu *menu, const char *label, const char *format, ...)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    va_list arguments;

    va_start(arguments, format);
    g_menu_item_set_action_and_target_value(
        item, RH_SEND_ACTION, g_variant_new_take_string(g_strdup_vprintf(format, arguments)));
    va_end(arguments);
    g_menu_append_item(menu, item);
}

static gboolean resume_cb(gpointer popover)
{
    gtk_widget_activate_action(popover, RH_RESUME_ACTION, NULL);
    return G_SOURCE_REMOVE;
}

/* Not at once, since GTK 4.22 goes on to give the focus to the button. */
static void popover_closed_cb(GtkWidget *popover)
{
    g_idle_add_full(G_PRIORITY_HIGH, resume_cb, g_object_ref(popover), g_object_unref);
}

GtkWidget *rh_popover_button_new(const char *name, GtkWidget *face, GtkWidget *popover)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", face, "popover", popover,
                                     "has-frame", FALSE, "tooltip-text", name, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_after(popover, "closed", G_CALLBACK(popover_closed_cb), NULL);
    return button;
}

GtkWidget *rh_seat_face_new(int size)
{
    GtkWidget *avatar = g_object_new(ADW_TYPE_AVATAR, "size", size, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *face =
        g_object_new(GTK_TYPE_OVERLAY, "child", avatar, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *dot =
        g_object_new(ADW_TYPE_BIN, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);

    gtk_widget_add_css_class(face, "face");
    gtk_widget_add_css_class(dot, "presence");
    gtk_overlay_add_overlay(GTK_OVERLAY(face), dot);
    return face;
}

void rh_seat_face_show(GtkWidget *face, const RhSeatView *seat)
{
    const gboolean person = rh_seat_view_is_person(seat);
    const char *kind = seat->connected ? "connected" : "absent";

    g_object_set(gtk_overlay_get_child(GTK_OVERLAY(face)), "text", seat->name, "show-initials",
                 person && !seat->stand_in, "icon-name",
                 seat->open ? "avatar-default-symbolic" : "computer-symbolic", NULL);
    gtk_widget_set_visible(gtk_widget_get_last_child(face), person);
    gtk_widget_set_css_classes(face, (const char *[]){"face",
                                                      person       ? kind
                                                      : seat->open ? "open"
                                                                   : "bot",
                                                      NULL});
}

AdwActionRow *rh_seat_row_new(void)
{
    AdwActionRow *row = rh_action_row_new("", NULL);
    GtkWidget *face = rh_seat_face_new(ROW_FACE);

    adw_action_row_add_prefix(row, face);
    adw_action_row_set_title_lines(row, 1);
    g_object_set_data(G_OBJECT(row), "face", face);
    return row;
}

void rh_seat_row_show(AdwActionRow *row, const RhSeatView *seat, gboolean own)
{
    g_autofree char *holder = rh_seat_view_describe(seat);
    /* Translators: the player's own name, in a list of seats. */
    g_autofree char *name = own ? g_strdup_printf(_("%s (you)"), seat->name) : g_strdup(seat->name);

    g_object_set(row, "title", seat->open ? holder : name, "subtitle", seat->open ? "" : holder,
                 NULL);
    rh_seat_face_show(g_object_get_data(G_OBJECT(row), "face"), seat);
}

char *rh_format_turn_clock(int seconds)
{
    if (seconds == 0)
        return g_strdup(_("No limit"));
    if (seconds % DAY == 0)
        return g_strdup_printf(ngettext("%d day", "%d days", seconds / DAY), seconds / DAY);
    if (seconds % HOUR == 0)
        return g_strdup_printf(ngettext("%d hour", "%d hours", seconds / HOUR), seconds / HOUR);
    if (seconds % MINUTE == 0)
        return g_strdup_printf(ngettext("%d minute", "%d minutes", seconds / MINUTE),
                               seconds / MINUTE);
    return g_strdup_printf(ngettext("%d second", "%d seconds", seconds), seconds);
}
