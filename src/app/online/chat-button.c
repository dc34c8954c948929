#include "app/online/chat-button.h"

#include "app/announce.h"
#include "app/online/parts.h"
#include "app/widgets/helpers.h"
#include "engine/json.h"
#include "engine/language.h"
#include "session/messages.h"

enum { KEPT_LINES = 200, WIDTH = 300, HEIGHT = 280, PREVIEW_LETTERS = 30 };

G_DECLARE_FINAL_TYPE(RhChatButton, rh_chat_button, RH, CHAT_BUTTON, AdwBin)

struct _RhChatButton {
    AdwBin parent_instance;
    GtkWidget *popover;
    GtkLabel *preview;
    GtkLabel *badge;
    GtkWidget *lines;
    GtkWidget *placeholder;
    GtkWidget *entry;
    int count;
    int unread;
};

G_DEFINE_FINAL_TYPE(RhChatButton, rh_chat_button, ADW_TYPE_BIN)

static void show_unread(RhChatButton *self)
{
    g_autofree char *count = g_strdup_printf("%d", self->unread);
    const gboolean narrow =
        gtk_widget_get_root(GTK_WIDGET(self)) && rh_widget_is_narrow(GTK_WIDGET(self));

    rh_label_show(self->badge, self->unread > 0 ? count : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->preview), self->unread > 0 && !narrow);
}

static GtkWidget *new_line(const char *said, const RhChatLine *line)
{
    GtkWidget *label = rh_label_new(said, line->own ? "chat-line own" : "chat-line");
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);

    bold->end_index = (guint)strlen(line->name);
    pango_attr_list_insert(attributes, bold);
    g_object_set(label, "attributes", attributes, "max-width-chars", 1, "selectable", TRUE,
                 "focusable", FALSE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    return label;
}

static void chat_cb(RhChatButton *self, const RhChatLine *line)
{
    g_autofree char *said = g_strconcat(line->name, ": ", line->text, NULL);

    gtk_widget_set_visible(self->placeholder, FALSE);
    gtk_box_append(GTK_BOX(self->lines), new_line(said, line));
    if (++self->count > KEPT_LINES)
        gtk_box_remove(GTK_BOX(self->lines), gtk_widget_get_next_sibling(self->placeholder));
    if (line->own)
        return;
    rh_announce(GTK_WIDGET(self), said);
    gtk_label_set_text(self->preview, said);
    self->unread = gtk_widget_get_visible(self->popover) ? 0 : MIN(self->unread + 1, KEPT_LINES);
    show_unread(self);
}

static void opened_cb(RhChatButton *self)
{
    self->unread = 0;
    show_unread(self);
    gtk_widget_grab_focus(self->entry);
}

static void say_cb(RhChatButton *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    g_autoptr(JsonObject) message = rh_message_new("chat", NULL);

    json_object_set_string_member(message, "text", g_strdelimit(text, "\n\r\t", ' '));

    g_autofree char *json = rh_json_object_to_string(message);

    if (text[0])
        gtk_widget_activate_action(GTK_WIDGET(self), RH_SEND_ACTION, "s", json);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
}

static void scroll_to_end(GtkAdjustment *scroll)
{
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
}

static GtkWidget *new_popover(RhChatButton *self)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  8, "width-request", WIDTH, NULL);

    self->lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                               "valign", GTK_ALIGN_END, NULL);
    self->placeholder =
        rh_label_new(_("Everybody at the table reads this, onlookers too."), "dim-label chat-line");
    self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Say something"), "max-length",
                               RH_LONGEST_CHAT, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(self->placeholder), 1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Say something"), -1);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(say_cb), self);
    gtk_box_append(GTK_BOX(self->lines), self->placeholder);

    GtkScrolledWindow *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "min-content-height", HEIGHT / 2, "max-content-height", HEIGHT,
                     "propagate-natural-height", TRUE, "child", self->lines, NULL);

    g_signal_connect(gtk_scrolled_window_get_vadjustment(scroller), "changed",
                     G_CALLBACK(scroll_to_end), NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(scroller));
    gtk_box_append(GTK_BOX(box), self->entry);
    return g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
}

GtkWidget *rh_chat_button_new(RhTableLink *link)
{
    RhChatButton *self = g_object_new(rh_chat_button_get_type(), NULL);

    g_signal_connect_object(link, "chat", G_CALLBACK(chat_cb), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void rh_chat_button_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(rh_chat_button_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::narrow", G_CALLBACK(show_unread),
                            widget, G_CONNECT_SWAPPED);
}

static void rh_chat_button_class_init(RhChatButtonClass *class)
{
    GTK_WIDGET_CLASS(class)->root = rh_chat_button_root;
}

static void rh_chat_button_init(RhChatButton *self)
{
    GtkBox *face = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

    self->popover = new_popover(self);
    self->preview =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                     PREVIEW_LETTERS, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    self->badge = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->preview), "body");
    gtk_widget_add_css_class(GTK_WIDGET(self->badge), "unread");
    gtk_box_append(face, GTK_WIDGET(self->preview));
    gtk_box_append(face, gtk_image_new_from_icon_name("rh-chat-symbolic"));
    gtk_box_append(face, GTK_WIDGET(self->badge));
    g_signal_connect_swapped(self->popover, "map", G_CALLBACK(opened_cb), self);
    adw_bin_set_child(ADW_BIN(self),
                      rh_popover_button_new(_("Chat"), GTK_WIDGET(face), self->popover));
    show_unread(self);
}
