#include "app/games/klondike/kl-table-private.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/klondike/rules/assist.h"
#include "games/klondike/wording/telling.h"

static void dismiss_cb(RhKlTable *self)
{
    self->dead_end_dismissed = TRUE;
    rh_kl_table_update_dead_end(self);
}

static GtkWidget *new_heading(RhKlTable *self, const char *title)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = rh_label_new(title, "heading");
    GtkWidget *close = rh_icon_button_new("window-close-symbolic", _("Close"), NULL);

    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_add_css_class(close, "circular");
    g_signal_connect_object(close, "clicked", G_CALLBACK(dismiss_cb), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), close);
    return row;
}

static GtkWidget *new_ways_out(void)
{
    GtkWidget *ways = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    gtk_box_append(GTK_BOX(row), rh_action_button_new(_("Undo"), "win.undo", NULL));
    gtk_box_append(GTK_BOX(row), rh_action_button_new(_("Restart"), "win.restart", NULL));
    gtk_box_append(GTK_BOX(row), rh_action_button_new(_("Study"), "win.study", NULL));
    gtk_box_append(GTK_BOX(row),
                   rh_action_button_new(_("New Deal"), "win.new", "suggested-action"));
    for (GtkWidget *each = gtk_widget_get_first_child(row); each;
         each = gtk_widget_get_next_sibling(each))
        gtk_widget_set_hexpand(each, TRUE);
    gtk_box_append(GTK_BOX(ways), row);
    gtk_box_append(GTK_BOX(ways), rh_action_button_new(_("Back to the Last Winnable Position"),
                                                       "table.back-to-winnable", NULL));
    return ways;
}

GtkWidget *rh_kl_table_build_dead_end(RhKlTable *self)
{
    GtkWidget *card =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, "halign", GTK_ALIGN_CENTER,
                     "valign", GTK_ALIGN_END, "visible", FALSE, NULL);
    RhRemark remark = {0};

    rh_kl_tell_no_progress(&remark);

    GtkWidget *detail = rh_label_new(remark.detail, NULL);

    gtk_label_set_max_width_chars(GTK_LABEL(detail), 48);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   remark.title, -1);
    gtk_widget_add_css_class(card, "note");
    gtk_widget_add_css_class(card, "floating");
    gtk_widget_add_css_class(card, "kl-dead-end");
    gtk_box_append(GTK_BOX(card), new_heading(self, remark.title));
    gtk_box_append(GTK_BOX(card), detail);
    gtk_box_append(GTK_BOX(card), new_ways_out());
    return card;
}

/* Once closed, it stays away until the game has had a way forward again. */
void rh_kl_table_update_dead_end(RhKlTable *self)
{
    const gboolean acting = rh_table_can_act(RH_TABLE(self));
    const gboolean stuck = acting && !rh_kl_can_progress(rh_kl_table_view(self));

    if (acting && !stuck)
        self->dead_end_dismissed = FALSE;
    gtk_widget_set_visible(self->dead_end, stuck && !self->dead_end_dismissed);
}
