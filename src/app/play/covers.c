#include "app/play/covers.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"

static GtkWidget *new_prompt(const char *title, const char *detail, const char *button_label,
                             const char *action)
{
    GtkWidget *card =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button = gtk_button_new_with_label(button_label);

    gtk_widget_add_css_class(card, "sheet");
    gtk_widget_add_css_class(card, "prompt");
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_widget_add_css_class(button, "pill");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(GTK_BOX(card), rh_centred_label_new(title, "title-1"));
    gtk_box_append(GTK_BOX(card), rh_centred_label_new(detail, NULL));
    gtk_box_append(GTK_BOX(card), button);
    return card;
}

static GtkWidget *new_hand_over(const char *name)
{
    g_autofree char *title = g_strdup_printf(_("Over to %s"), name);

    return new_prompt(title, _("Hands are private. Everyone else, look away."), _("Show My Hand"),
                      "play.take-computer");
}

static GtkWidget *new_cover(const RhCover *self, const RhDesk *desk)
{
    if (self->kind == RH_COVER_PAUSE)
        return new_prompt(_("Paused"), _("The clock is stopped."), _("Resume"), "play.resume");
    if (self->kind == RH_COVER_HAND_OVER)
        return new_hand_over(rh_audience_name(&desk->situation.frame->audience, self->seat));
    return NULL;
}

static RhCoverKind cover_due(const RhCover *self, const RhDesk *desk)
{
    if (desk->paused)
        return RH_COVER_PAUSE;
    /* The events that lead up to the other two are watched first. */
    if (self->kind == RH_COVER_NONE && !rh_board_is_at_rest(desk->board))
        return RH_COVER_NONE;
    if (desk->handing_over)
        return RH_COVER_HAND_OVER;
    if (desk->situation.status.finished && !self->result_dismissed && !desk->locked &&
        gtk_widget_get_mapped(GTK_WIDGET(desk->board)))
        return RH_COVER_RESULT;
    return RH_COVER_NONE;
}

static void fill(AdwBin *bin, GtkWidget *child)
{
    adw_bin_set_child(bin, child);
    gtk_widget_set_visible(GTK_WIDGET(bin), child != NULL);
}

gboolean rh_cover_update(RhCover *self, const RhDesk *desk)
{
    const RhCoverKind kind = cover_due(self, desk);
    const int seat = desk->situation.status.to_act;

    if (kind == self->kind && (kind != RH_COVER_HAND_OVER || seat == self->seat))
        return FALSE;
    self->kind = kind;
    self->seat = seat;
    fill(self->bin, new_cover(self, desk));
    fill(self->result, kind == RH_COVER_RESULT ? self->make_result(self->owner) : NULL);
    gtk_widget_set_can_focus(GTK_WIDGET(desk->board), !adw_bin_get_child(self->bin));
    /* A paused board is not there to be studied. */
    gtk_widget_set_opacity(GTK_WIDGET(desk->board), kind == RH_COVER_PAUSE ? 0 : 1);
    return TRUE;
}

static gboolean focus_suggestion(GtkWidget *widget)
{
    if (gtk_widget_has_css_class(widget, "suggested-action"))
        return gtk_widget_grab_focus(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (focus_suggestion(child))
            return TRUE;
    }
    return FALSE;
}

gboolean rh_cover_grab_focus(const RhCover *self)
{
    GtkWidget *bin = GTK_WIDGET(self->kind == RH_COVER_RESULT ? self->result : self->bin);

    return gtk_widget_get_focus_child(bin) || focus_suggestion(bin);
}
