/* Hints: the search, and the card that gives the reason. */
#include "app/play/play-page-private.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/labels.h"

static void show_plan(RhPlayPage *self, const RhActions *plan)
{
    if (RH_TABLE_GET_CLASS(self->table)->show_hint)
        RH_TABLE_GET_CLASS(self->table)->show_hint(self->table, plan);
}

void rh_play_page_drop_hint(RhPlayPage *self)
{
    g_cancellable_cancel(self->hint_work);
    if (!self->hint_card)
        return;
    if (gtk_widget_get_parent(self->hint_card) == GTK_WIDGET(self->stage))
        gtk_overlay_remove_overlay(self->stage, self->hint_card);
    adw_bin_set_child(self->hint_place, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->hint_place), FALSE);
    self->hint_card = NULL;
    rh_board_highlight(self->board, NULL);
    self->refreshing = TRUE;
    show_plan(self, NULL);
    self->refreshing = FALSE;
}

static void dismiss_cb(RhPlayPage *self)
{
    rh_play_page_drop_hint(self);
    rh_board_redraw(self->board);
}

static void play_cb(RhPlayPage *self)
{
    rh_table_play(self->table, self->hint.actions.items, self->hint.actions.len);
}

static void add_button(RhPlayPage *self, GtkWidget *box, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    g_signal_connect_object(button, "clicked", clicked, self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(box), button);
}

static GtkWidget *new_hint_card(RhPlayPage *self)
{
    const RhRemark *reason = &self->hint.reason;
    GtkWidget *card = rh_note_card_new(reason);
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

    add_button(self, buttons, _("_Close"), G_CALLBACK(dismiss_cb));
    if (reason->has_more)
        add_button(self, buttons, _("_Next Step"), G_CALLBACK(rh_play_page_ask_hint));
    if (self->hint.actions.len > 0)
        add_button(self, buttons, _("_Play It"), G_CALLBACK(play_cb));
    gtk_box_append(GTK_BOX(card), buttons);
    return card;
}

static double covered_area(const RhScene *scene, const char *pieces, RhRect cover)
{
    g_auto(GStrv) ids = g_strsplit(pieces, " ", -1);
    double area = 0;

    for (char **id = ids; *id; id++) {
        const RhSprite *sprite = rh_scene_find(scene, *id);
        const RhRect box = sprite ? sprite->box : (RhRect){0};

        area += MAX(0, MIN(box.x + box.width, cover.x + cover.width) - MAX(box.x, cover.x)) *
                MAX(0, MIN(box.y + box.height, cover.y + cover.height) - MAX(box.y, cover.y));
    }
    return area;
}

/* Moves the card to the corner where it hides least of what it speaks of. */
static void keep_clear(GtkWidget *card, const RhScene *scene, const char *pieces)
{
    const gboolean mirrored = gtk_widget_get_direction(card) == GTK_TEXT_DIR_RTL;
    GtkRequisition size;
    double least = G_MAXDOUBLE;

    gtk_widget_get_preferred_size(card, NULL, &size);
    for (int corner = 0; scene && corner < 4; corner++) {
        const gboolean at_end = corner % 2, at_top = corner >= 2;
        const RhRect cover = {at_end != mirrored ? scene->width - size.width : 0,
                              at_top ? 0 : scene->height - size.height, size.width, size.height};
        const double area = covered_area(scene, pieces, cover);

        if (area < least) {
            least = area;
            gtk_widget_set_halign(card, at_end ? GTK_ALIGN_END : GTK_ALIGN_START);
            gtk_widget_set_valign(card, at_top ? GTK_ALIGN_START : GTK_ALIGN_END);
        }
    }
}

void rh_play_page_advise(RhPlayPage *self, const RhActions *plan, const RhRemark *reason)
{
    rh_board_cancel(self->board);
    rh_play_page_drop_hint(self);
    self->hint.actions.len = 0;
    rh_actions_extend(&self->hint.actions, plan);
    self->hint.reason = *reason;
    self->hint_card = new_hint_card(self);
    rh_announce_remark(GTK_WIDGET(self), reason);
    if (gtk_widget_get_visible(self->sidebar)) {
        adw_bin_set_child(self->hint_place, self->hint_card);
        gtk_widget_set_visible(GTK_WIDGET(self->hint_place), TRUE);
    } else {
        g_object_set(self->hint_card, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL);
        gtk_widget_add_css_class(self->hint_card, "floating");
        gtk_overlay_add_overlay(self->stage, self->hint_card);
        keep_clear(self->hint_card, rh_board_get_scene(self->board), reason->pieces);
    }
    show_plan(self, plan->len > 0 ? &self->hint.actions : NULL);
    rh_board_skip(self->board);
    rh_board_redraw(self->board);
    if (plan->len == 0 || !RH_TABLE_GET_CLASS(self->table)->show_hint)
        rh_board_highlight(self->board, reason->pieces);
}

static void hint_found_cb(GObject *engine, GAsyncResult *result, gpointer data)
{
    g_auto(RhAnswer) answer = {0};

    if (!rh_job_finish(result, &answer, NULL))
        return;

    RhPlayPage *self = data;

    rh_document_record_help(self->document, RH_HELP_HINT);
    rh_play_page_advise(self, &answer.actions, &answer.reason);
}

void rh_play_page_ask_hint(RhPlayPage *self)
{
    if (!rh_play_page_can_act(self) || (self->hint_card && !self->hint.reason.has_more))
        return;

    RhJob job = rh_hint_job;

    job.grade = self->hint_grade = self->hint_card ? self->hint_grade + 1 : 0;
    g_cancellable_cancel(self->hint_work);
    g_clear_object(&self->hint_work);
    self->hint_work = g_cancellable_new();
    rh_job_run_async(self->document, &job, self->hint_work, hint_found_cb, self);
}
