/* What lies over the board: the pause screen, the hand-over between people, and the result. */
#include "app/play/play-page-private.h"

#include "app/play/result-card.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/head.h"

static GtkWidget *new_prompt(RhPlayPage *self, const char *title, const char *detail,
                             const char *button_label, GCallback clicked)
{
    GtkWidget *card =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button = gtk_button_new_with_label(button_label);

    gtk_widget_add_css_class(card, "sheet");
    gtk_widget_add_css_class(card, "prompt");
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_widget_add_css_class(button, "pill");
    g_signal_connect_object(button, "clicked", clicked, self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(card), rh_centred_label_new(title, "title-1"));
    gtk_box_append(GTK_BOX(card), rh_centred_label_new(detail, NULL));
    gtk_box_append(GTK_BOX(card), button);
    return card;
}

static GtkWidget *new_hand_over(RhPlayPage *self, int seat)
{
    const char *name = rh_audience_name(rh_document_get_audience(self->document), seat);
    g_autofree char *title = g_strdup_printf(_("Over to %s"), name);

    return new_prompt(self, title, _("Hands are private. Everyone else, look away."),
                      _("Show My Hand"), G_CALLBACK(rh_play_page_take_computer));
}

static void dismiss_result(RhPlayPage *self)
{
    self->result_dismissed = TRUE;
    rh_play_page_update_cover(self);
}

static GtkWidget *new_cover(RhPlayPage *self, RhCover kind, int seat)
{
    if (kind == RH_COVER_PAUSE)
        return new_prompt(self, _("Paused"), _("The clock is stopped."), _("Resume"),
                          G_CALLBACK(rh_play_page_toggle_pause));
    if (kind == RH_COVER_HAND_OVER)
        return new_hand_over(self, seat);
    if (kind == RH_COVER_RESULT)
        return rh_result_card_new(self->document, self->reviews, G_CALLBACK(dismiss_result), self);
    return NULL;
}

static RhCover cover_due(RhPlayPage *self)
{
    if (self->paused)
        return RH_COVER_PAUSE;
    /* The events that lead up to the other two are watched first. */
    if (self->cover_kind == RH_COVER_NONE && !rh_board_is_at_rest(self->board))
        return RH_COVER_NONE;
    if (self->handing_over)
        return RH_COVER_HAND_OVER;
    if (rh_head_is_finished(rh_document_head(self->document)) && !self->result_dismissed &&
        !self->locked && gtk_widget_get_mapped(GTK_WIDGET(self)))
        return RH_COVER_RESULT;
    return RH_COVER_NONE;
}

void rh_play_page_update_cover(RhPlayPage *self)
{
    const RhCover kind = cover_due(self);
    const int seat = rh_head_to_act(rh_document_head(self->document));

    if (kind == self->cover_kind && (kind != RH_COVER_HAND_OVER || seat == self->cover_seat))
        return;
    self->cover_kind = kind;
    self->cover_seat = seat;
    adw_bin_set_child(self->cover, new_cover(self, kind, seat));
    gtk_widget_set_visible(GTK_WIDGET(self->cover), kind != RH_COVER_NONE);
    gtk_widget_set_can_focus(GTK_WIDGET(self->board), kind == RH_COVER_NONE);
    /* A paused board is not there to be studied. */
    gtk_widget_set_opacity(GTK_WIDGET(self->board), kind == RH_COVER_PAUSE ? 0 : 1);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}
