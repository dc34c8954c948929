#include "app/play/hints.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"
#include "app/widgets/label-stack.h"
#include "engine/language.h"

enum { DOUBLE_CLICK_MS = 400 };

struct RhHints {
    RhDesk *desk;
    RhSender *sender;
    RhPanelView *panel;
    AdwBin *place;
    GtkGrid *foot;

    gboolean wanted; /* and not yet asked of the host */
    GCancellable *request;
    int grade;
    GtkWidget *card;
    gboolean has_more;
    guint guard_source;
};

/* ---- The card ---- */

static void lift_guard_cb(gpointer data)
{
    RhHints *self = data;

    self->guard_source = 0;
    gtk_widget_set_can_target(gtk_widget_get_first_child(GTK_WIDGET(self->foot)), TRUE);
}

/* The second half of a double click on the strip must not reach the bar's buttons under it. */
static void remove_strip(RhHints *self)
{
    gtk_grid_remove(self->foot, self->card);
    gtk_widget_set_can_target(gtk_widget_get_first_child(GTK_WIDGET(self->foot)), FALSE);
    g_clear_handle_id(&self->guard_source, g_source_remove);
    self->guard_source = g_timeout_add_once(DOUBLE_CLICK_MS, lift_guard_cb, self);
}

void rh_hints_drop(RhHints *self)
{
    g_cancellable_cancel(self->request);
    if (!self->card)
        return;
    if (gtk_widget_get_parent(self->card) == GTK_WIDGET(self->foot))
        remove_strip(self);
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

static GtkWidget *new_buttons(RhHints *self, const RhActions *plan, const RhRemark *reason)
{
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "valign",
                                      GTK_ALIGN_CENTER, NULL);

    add_button(self, buttons, _("_Close"), G_CALLBACK(dismiss_cb));
    if (reason->has_more)
        add_button(self, buttons, _("_Next Step"), G_CALLBACK(rh_hints_ask));
    if (plan->len > 0)
        add_button(self, buttons, _("_Play It"), G_CALLBACK(play_cb));
    return buttons;
}

/* It takes the bar's place, and is no taller unless the window is narrow. */
static GtkWidget *add_strip(GtkGrid *foot, const RhRemark *reason)
{
    GtkWidget *strip = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *words = rh_label_stack_new(rh_label_new(reason->title, "heading"),
                                          rh_label_new(reason->detail, "reason"), 0);

    gtk_box_append(GTK_BOX(strip), words);
    gtk_widget_add_css_class(strip, "hint-strip");
    rh_widget_set_tone(strip, reason->tone);
    gtk_grid_attach(foot, strip, 0, 0, 1, 1);
    if (gtk_widget_get_root(strip))
        rh_box_stack_when_narrow(GTK_BOX(strip));
    return strip;
}

void rh_hints_advise(RhHints *self, const RhActions *plan, const RhRemark *reason)
{
    RhDesk *desk = self->desk;
    const gboolean drawn = plan->len > 0 && desk->controller->draws_hints;

    rh_caption_hide(&desk->caption);
    rh_hints_drop(self);
    rh_actions_extend(&desk->situation.hint, plan);
    self->has_more = reason->has_more;
    rh_announce_remark(GTK_WIDGET(desk->board), reason);
    if (desk->controller->layout == RH_LAYOUT_SIDEBAR) {
        self->card = rh_note_card_new(reason);
        adw_bin_set_child(self->place, self->card);
        gtk_widget_set_visible(GTK_WIDGET(self->place), TRUE);
    } else {
        self->card = add_strip(self->foot, reason);
    }
    gtk_box_append(GTK_BOX(self->card), new_buttons(self, plan, reason));
    rh_board_skip(desk->board);
    rh_board_redraw(desk->board);
    rh_board_look_at(desk->board, -1);
    if (!drawn)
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
    /* At a dead end a hint would only repeat the alert. */
    if (plan.len == 0 && self->desk->controller->layout != RH_LAYOUT_SIDEBAR &&
        rh_panel_view_repeat_alert(self->panel))
        return;
    rh_board_cancel(self->desk->board);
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
                      GtkGrid *foot)
{
    RhHints *self = g_new(RhHints, 1);

    *self = (RhHints){desk, sender, panel, place, foot};
    g_signal_connect_swapped(desk, "idle", G_CALLBACK(ask_if_wanted), self);
    return self;
}

void rh_hints_free(RhHints *self)
{
    g_cancellable_cancel(self->request);
    g_clear_object(&self->request);
    g_clear_handle_id(&self->guard_source, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->desk, self);
    g_free(self);
}
