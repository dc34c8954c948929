#include "app/play/hints.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

struct RhHints {
    RhDesk *desk;
    RhSender *sender;
    RhPanelView *panel;
    AdwBin *place;
    GtkOverlay *stage;

    gboolean wanted; /* and not yet asked of the host */
    GCancellable *request;
    int grade;
    GtkWidget *card;
    gboolean has_more;
};

/* ---- The card ---- */

void rh_hints_drop(RhHints *self)
{
    g_cancellable_cancel(self->request);
    if (!self->card)
        return;
    if (gtk_widget_get_parent(self->card) == GTK_WIDGET(self->stage))
        gtk_overlay_remove_overlay(self->stage, self->card);
    adw_bin_set_child(self->place, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->place), FALSE);
    self->card = NULL;
    self->desk->situation.hint.len = 0;
    rh_board_highlight(self->desk->board, NULL);
}

static void dismiss_cb(RhHints *self)
{
    rh_hints_drop(self);
    rh_board_redraw(self->desk->board);
}

/* The plan has gone if the game has moved on since the click. */
static void play_plan(gpointer owner, gconstpointer input)
{
    const RhHints *self = owner;
    const RhSituation *situation = &self->desk->situation;
    g_auto(RhResponse) response = rh_response_none(situation);

    rh_caption_hide(&self->desk->caption);
    rh_actions_extend(&response.actions, &situation->hint);
    if (situation->can_act && response.actions.len > 0)
        rh_sender_play(self->sender, &response);
}

static void play_cb(RhHints *self)
{
    rh_sender_take(self->sender, RH_INPUT_MOVE, play_plan, self, NULL, 0);
}

static void add_button(RhHints *self, GtkWidget *box, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(box), button);
}

static GtkWidget *new_card(RhHints *self, const RhActions *plan, const RhRemark *reason)
{
    GtkWidget *card = rh_note_card_new(reason);
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

    add_button(self, buttons, _("_Close"), G_CALLBACK(dismiss_cb));
    if (reason->has_more)
        add_button(self, buttons, _("_Next Step"), G_CALLBACK(rh_hints_ask));
    if (plan->len > 0)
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

void rh_hints_advise(RhHints *self, const RhActions *plan, const RhRemark *reason)
{
    RhDesk *desk = self->desk;
    const gboolean drawn = plan->len > 0 && desk->controller->draws_hints;

    rh_board_cancel(desk->board);
    rh_caption_hide(&desk->caption);
    rh_hints_drop(self);
    rh_actions_extend(&desk->situation.hint, plan);
    self->has_more = reason->has_more;
    self->card = new_card(self, plan, reason);
    rh_announce_remark(GTK_WIDGET(desk->board), reason);
    if (desk->controller->layout == RH_LAYOUT_SIDEBAR) {
        adw_bin_set_child(self->place, self->card);
        gtk_widget_set_visible(GTK_WIDGET(self->place), TRUE);
    } else {
        g_object_set(self->card, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL);
        gtk_widget_add_css_class(self->card, "floating");
        gtk_overlay_add_overlay(self->stage, self->card);
        keep_clear(self->card, rh_board_get_scene(desk->board), reason->pieces);
    }
    rh_board_skip(desk->board);
    rh_board_redraw(desk->board);
    if (drawn)
        rh_board_look_at(desk->board, -1);
    else
        rh_board_highlight(desk->board, reason->pieces);
}

/* ---- Asking ---- */

/* A cancelled request fails, and `data` may be gone by then. */
static void found_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    RhHints *self = data;
    g_auto(RhActions) plan = {0};
    RhRemark reason = {0};

    if (!rh_client_hint_finish(result, &plan, &reason))
        return;
    /* At a dead end a floating card would only repeat the alert, and cover its ways out. */
    if (plan.len > 0 || self->desk->controller->layout == RH_LAYOUT_SIDEBAR ||
        !rh_panel_view_repeat_alert(self->panel))
        rh_hints_advise(self, &plan, &reason);
}

static void ask_if_wanted(RhHints *self)
{
    const RhSituation *situation = &self->desk->situation;

    /* The bots are to act, and the wish keeps. */
    if (!self->wanted || (!situation->status.may_act && !situation->status.finished))
        return;
    self->wanted = FALSE;
    if (!situation->can_act || (self->card && !self->has_more))
        return;
    self->grade = self->card ? self->grade + 1 : 0;
    g_cancellable_cancel(self->request);
    g_clear_object(&self->request);
    self->request = g_cancellable_new();
    rh_client_ask_hint(rh_hot_seat_get_actor(self->desk->seats), self->grade, self->request,
                       found_cb, self);
}

void rh_hints_ask(RhHints *self)
{
    self->wanted = TRUE;
    if (!rh_sender_is_waiting(self->sender))
        ask_if_wanted(self);
}

void rh_hints_withdraw(RhHints *self)
{
    self->wanted = FALSE;
    g_cancellable_cancel(self->request);
}

RhHints *rh_hints_new(RhDesk *desk, RhSender *sender, RhPanelView *panel, AdwBin *place,
                      GtkOverlay *stage)
{
    RhHints *self = g_new(RhHints, 1);

    *self = (RhHints){desk, sender, panel, place, stage};
    g_signal_connect_swapped(desk, "idle", G_CALLBACK(ask_if_wanted), self);
    return self;
}

void rh_hints_free(RhHints *self)
{
    g_cancellable_cancel(self->request);
    g_clear_object(&self->request);
    g_signal_handlers_disconnect_by_data(self->desk, self);
    g_free(self);
}
