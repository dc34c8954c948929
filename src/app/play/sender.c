#include "app/play/sender.h"

/* Against a controller whose automatic moves go round in circles. */
enum { MAX_AUTOMATIC_ROUNDS = 5000 };

typedef struct {
    RhInputKind kind;
    RhInputFunc run;
    gpointer owner;
    gpointer data;
} Input;

/* Counted, as an intent's callback outlives the page. */
struct RhSender {
    RhDesk *desk; /* NULL once it is closed */
    GQueue inputs;
    int seat; /* whose turn the inputs were given in */
    gboolean unanswered;
    gboolean jump_expected;
    guint source;

    gboolean automatic_due;
    int automatic_rounds;
    int errand;
};

static void free_input(gpointer data)
{
    g_free(((Input *)data)->data);
    g_free(data);
}

RhSender *rh_sender_new(RhDesk *desk)
{
    RhSender *self = g_rc_box_new0(RhSender);

    self->desk = desk;
    return self;
}

void rh_sender_close(RhSender *self)
{
    self->desk = NULL;
    g_clear_handle_id(&self->source, g_source_remove);
    g_queue_clear_full(&self->inputs, free_input);
    g_rc_box_release(self);
}

static gboolean awaits_host(const RhSender *self)
{
    return !rh_desk_is_ready(self->desk) || self->unanswered ||
           rh_hot_seat_is_waiting(self->desk->seats);
}

gboolean rh_sender_is_waiting(const RhSender *self)
{
    return self->source || awaits_host(self);
}

static void drop_moves(RhSender *self)
{
    for (GList *link = self->inputs.head, *next; link; link = next) {
        next = link->next;
        if (((Input *)link->data)->kind == RH_INPUT_MOVE) {
            free_input(link->data);
            g_queue_delete_link(&self->inputs, link);
        }
    }
}

static void stop_automating(RhSender *self)
{
    self->automatic_due = FALSE;
    self->automatic_rounds = self->errand = 0;
}

/* ---- Intents ---- */

static void proceed_soon(RhSender *self);

static void refused(RhSender *self, const RhRefusal *why)
{
    RhDesk *desk = self->desk;

    drop_moves(self);
    stop_automating(self);
    if (desk->has_promise) {
        desk->has_promise = FALSE;
        rh_desk_select(desk, &desk->promise);
        rh_board_redraw(desk->board);
    }
    /* These are what a key that is held down comes to. */
    if (!g_str_equal(why->code, RH_REFUSAL_NOTHING_TO_UNDO) &&
        !g_str_equal(why->code, RH_REFUSAL_NOTHING_TO_REDO))
        rh_desk_say(desk, RH_VOICE_REFUSAL, why->message);
}

static void answered_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    RhSender *self = data;
    RhRefusal why;
    const gboolean accepted = rh_client_intent_finish(result, &why);

    self->unanswered = FALSE;
    if (self->desk) {
        if (!accepted)
            refused(self, &why);
        proceed_soon(self);
    }
    g_rc_box_release(self);
}

static RhClient *actor(RhSender *self)
{
    return rh_hot_seat_get_actor(self->desk->seats);
}

/* Returns the data for answered_cb(). */
static gpointer await_answer(RhSender *self, gboolean jump_expected)
{
    self->unanswered = TRUE;
    self->jump_expected = jump_expected;
    return g_rc_box_acquire(self);
}

void rh_sender_play(RhSender *self, const RhResponse *response)
{
    RhDesk *desk = self->desk;

    if (!rh_board_is_settled(desk->board))
        rh_board_skip(desk->board);
    desk->promise = response->selection;
    desk->has_promise = TRUE;
    self->errand = response->errand;
    rh_client_play(actor(self), response->actions.items, response->actions.len, RH_PLAY_CHOSEN,
                   answered_cb, await_answer(self, FALSE));
}

void rh_sender_go_back(RhSender *self, guint number)
{
    rh_client_go_back(actor(self), number, answered_cb, await_answer(self, TRUE));
}

void rh_sender_send(RhSender *self, RhIntentFunc intend)
{
    intend(actor(self), answered_cb, await_answer(self, TRUE));
}

static void automate(RhSender *self)
{
    const RhDesk *desk = self->desk;
    g_auto(RhActions) actions = {0};

    if (desk->situation.can_act && desk->controller->automate &&
        self->automatic_rounds++ < MAX_AUTOMATIC_ROUNDS)
        desk->controller->automate(&desk->situation, self->errand, &actions);
    if (actions.len == 0) {
        stop_automating(self);
        return;
    }
    self->automatic_due = FALSE;
    rh_client_play(actor(self), actions.items, actions.len, RH_PLAY_AUTOMATIC, answered_cb,
                   await_answer(self, FALSE));
}

/* ---- What comes next ---- */

static gboolean proceed_cb(gpointer data)
{
    RhSender *self = g_rc_box_acquire(data);

    self->source = 0;
    if (!awaits_host(self)) {
        self->jump_expected = FALSE;
        if (self->automatic_due)
            automate(self);
    }
    while (self->desk && !awaits_host(self) && self->inputs.length > 0) {
        Input *input = g_queue_pop_head(&self->inputs);

        input->run(input->owner, input->data);
        free_input(input);
    }
    if (self->desk && !awaits_host(self))
        g_signal_emit_by_name(self->desk, "idle");
    g_rc_box_release(self);
    return G_SOURCE_REMOVE;
}

/* Before any more input, but outside the client's signals. */
static void proceed_soon(RhSender *self)
{
    if (!self->source)
        self->source = g_idle_add_full(G_PRIORITY_HIGH, proceed_cb, self, NULL);
}

void rh_sender_take(RhSender *self, RhInputKind kind, RhInputFunc run, gpointer owner,
                    gconstpointer input, gsize size)
{
    if (!rh_sender_is_waiting(self)) {
        run(owner, input);
    } else if (kind == RH_INPUT_LASTING || rh_desk_is_ready(self->desk)) {
        const Input later = {kind, run, owner, g_memdup2(input, size)};

        g_queue_push_tail(&self->inputs, g_memdup2(&later, sizeof later));
    }
}

void rh_sender_hear(RhSender *self, RhNews news)
{
    const int seat = self->desk->situation.status.to_act;

    if (seat != self->seat || (news == RH_NEWS_JUMP && !self->jump_expected))
        drop_moves(self);
    self->seat = seat;
    if (news == RH_NEWS_PLAY)
        self->automatic_due = TRUE;
    else if (news == RH_NEWS_JUMP)
        stop_automating(self);
    proceed_soon(self);
}
