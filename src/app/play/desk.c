#include "app/play/desk.h"

#include "sound/player.h"

G_DEFINE_FINAL_TYPE(RhDesk, rh_desk, G_TYPE_OBJECT)

static guint changed_signal;

RhDesk *rh_desk_new(RhHotSeat *seats, const RhController *controller, RhBoard *board,
                    RhCaption caption)
{
    RhDesk *self = g_object_new(RH_TYPE_DESK, NULL);

    self->seats = g_object_ref(seats);
    self->controller = controller;
    self->board = board;
    self->caption = caption;
    self->situation.frame = rh_board_get_frame(board);
    return self;
}

void rh_desk_emit_changed(RhDesk *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void forget_pointer(RhDesk *self)
{
    self->serial++;
    self->preview.len = 0;
    self->carried_by = (RhPoint){0, 0};
}

/* Among several people, a hand shows only after its owner has taken the computer. */
static gboolean needs_hand_over(RhDesk *self)
{
    return rh_hot_seat_needs_hand_over(self->seats) &&
           (!self->controller->needs_privacy ||
            self->controller->needs_privacy(self->situation.view));
}

RhResponse rh_desk_refresh(RhDesk *self)
{
    RhClient *shown = rh_hot_seat_get_shown(self->seats);
    RhSituation *situation = &self->situation;

    rh_board_set_log(self->board, rh_client_get_log(shown));
    g_free((RhState *)situation->view);
    situation->setup = rh_client_get_setup(shown);
    situation->view = rh_game_copy_state(situation->setup->game, rh_client_get_view(shown));
    situation->status = *rh_client_get_status(rh_hot_seat_get_actor(self->seats));
    self->handing_over = needs_hand_over(self);
    situation->can_act =
        situation->status.may_act && !self->handing_over && !self->paused && !self->locked;
    if (self->has_promise)
        situation->selection = self->promise;
    self->has_promise = FALSE;
    forget_pointer(self);
    return rh_controller_arrive(self->controller, situation);
}

gboolean rh_desk_select(RhDesk *self, const RhSelection *selection)
{
    if (rh_selection_equal(selection, &self->situation.selection))
        return FALSE;
    self->situation.selection = *selection;
    forget_pointer(self);
    rh_controller_prepare(self->controller, &self->situation);
    rh_desk_emit_changed(self);
    return TRUE;
}

void rh_desk_say(RhDesk *self, RhVoice voice, const char *message)
{
    if (!message || !message[0])
        return;
    if (voice != RH_VOICE_REMARK)
        rh_player_play(RH_SOUND_REFUSAL);
    rh_caption_show(&self->caption, message);
}

static void rh_desk_finalize(GObject *object)
{
    RhDesk *self = RH_DESK(object);

    self->situation.can_act = FALSE;
    rh_controller_prepare(self->controller, &self->situation);
    g_free((RhState *)self->situation.view);
    rh_actions_clear(&self->situation.hint);
    rh_actions_clear(&self->preview);
    g_object_unref(self->seats);
    G_OBJECT_CLASS(rh_desk_parent_class)->finalize(object);
}

static void rh_desk_class_init(RhDeskClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_desk_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    g_signal_new("idle", RH_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("request", RH_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_INT);
}

static void rh_desk_init(RhDesk *self)
{
}
