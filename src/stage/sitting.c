#include "stage/sitting.h"

#include "control/registry.h"
#include "draw/registry.h"
#include "stage/screen.h"

/* Against a controller whose automatic moves go round in circles. */
enum { MAX_AUTOMATIC_ROUNDS = 5000 };

/* ---- The situation ---- */

void rh_sitting_redraw(RhSitting *self)
{
    g_clear_pointer(&self->scene, rh_scene_unref);
    self->serial++;
    self->news.due = TRUE;
}

const RhScene *rh_sitting_get_scene(RhSitting *self)
{
    if (!self->scene)
        self->scene =
            self->situation.can_act
                ? rh_controller_compose(self->controller, &self->situation, &(RhActions){0})
                : rh_painter_compose(self->painter, self->situation.view, &self->frame);
    return self->scene;
}

void rh_sitting_select(RhSitting *self, const RhSelection *selection, int look_at)
{
    const gboolean same = rh_selection_equal(selection, &self->situation.selection);

    if (same && look_at == self->frame.focus)
        return;
    self->situation.selection = *selection;
    self->frame.focus = look_at;
    if (!same)
        rh_controller_prepare(self->controller, &self->situation);
    rh_sitting_redraw(self);
}

void rh_sitting_say(RhSitting *self, RhVoice voice, const char *message)
{
    if (!message || !message[0])
        return;
    rh_response_say(&self->news.reply, voice, message);
    self->news.due = TRUE;
}

static void withdraw(GCancellable **request)
{
    g_cancellable_cancel(*request);
    g_clear_object(request);
}

void rh_sitting_drop_hint(RhSitting *self)
{
    withdraw(&self->hint.request);
    if (!self->hint.shown)
        return;
    self->hint.shown = FALSE;
    self->situation.hint.len = 0;
    rh_sitting_redraw(self);
}

int rh_sitting_get_verdict_delay(const RhSitting *self)
{
    return self->situation.can_act && self->situation.status.can_ask &&
                   self->controller->verdict_delay
               ? self->controller->verdict_delay(&self->situation)
               : -1;
}

/* Reads the situation from the client. */
static void arrive(RhSitting *self)
{
    RhSituation *situation = &self->situation;
    const int actor = situation->status.to_act;

    rh_sitting_drop_hint(self);
    rh_sitting_redraw(self);
    situation->status = *rh_client_get_status(self->client);
    situation->can_act = situation->status.may_act && !self->paused;
    if (situation->status.to_act != actor)
        self->turn_serial = self->serial;
    if (self->has_promise)
        situation->selection = self->promise;
    self->has_promise = FALSE;

    g_auto(RhResponse) arrival = rh_controller_arrive(self->controller, situation);

    self->frame.focus = arrival.look_at;
    RH_FORMAT(self->news.reply.focus, "%s", arrival.focus);
    withdraw(&self->verdict.request);
    self->verdict.due = rh_sitting_get_verdict_delay(self) >= 0;
    situation->verdict.known &= self->verdict.due;
}

static void read_screen(RhSitting *self)
{
    g_autoptr(JsonObject) blank = json_object_new();
    const char *size = self->controller->layout == RH_LAYOUT_BAR ? "overBar" : "besidePanel";
    const int focus = self->frame.focus;

    self->frame = rh_screen_read_frame(self->screen ? self->screen : blank, size,
                                       self->situation.setup->game);
    self->frame.focus = focus;
    self->frame.viewer = rh_client_get_seat(self->client);
    self->frame.audience = *rh_client_get_audience(self->client);
}

static void tell_attention(RhSitting *self)
{
    const gboolean watching = self->screen && self->attentive && !self->paused;

    rh_client_attend(self->client, &(RhAttention){watching, watching, RH_SEES_AT_ONCE});
}

void rh_sitting_set_screen(RhSitting *self, JsonObject *screen)
{
    g_clear_pointer(&self->screen, json_object_unref);
    self->screen = screen ? json_object_ref(screen) : NULL;
    if (screen)
        self->attentive = !rh_message_flag(screen, "hidden");
    if (!self->situation.view)
        return;
    read_screen(self);
    rh_sitting_redraw(self);
    /* A pause ends with the view that shows it. */
    rh_sitting_attend(self, self->attentive, self->paused && screen);
    self->verdict.due |= !self->situation.verdict.known && rh_sitting_get_verdict_delay(self) >= 0;
}

void rh_sitting_attend(RhSitting *self, gboolean attentive, gboolean paused)
{
    self->attentive = attentive;
    if (paused != self->paused) {
        self->paused = paused;
        arrive(self);
    }
    tell_attention(self);
}

/* ---- Following the client ---- */

static void stop_automating(RhSitting *self)
{
    self->automatic_due = FALSE;
    self->automatic_rounds = self->errand = 0;
}

static void played_cb(RhSitting *self, guint first, guint count)
{
    if (self->news.count == 0)
        self->news.first = first;
    self->news.count += count;
    self->automatic_due = TRUE;
    arrive(self);
}

static void sit_down(RhSitting *self)
{
    RhSituation *situation = &self->situation;

    situation->setup = rh_client_get_setup(self->client);
    situation->view = rh_client_get_view(self->client);
    situation->frame = &self->frame;
    self->controller = rh_controller_for(situation->setup->game);
    self->painter = rh_painter_for(situation->setup->game);
    self->frame.focus = -1;
    read_screen(self);
    arrive(self);
    tell_attention(self);
    /* A new game is seen to be dealt. Automatic moves may have been cut off with the last link. */
    if (situation->status.head == 0 && !situation->status.undone)
        self->news.count = rh_event_log_get_length(rh_client_get_log(self->client));
    self->automatic_due = !situation->status.undone;
}

static void jumped_cb(RhSitting *self)
{
    if (!self->situation.view) {
        sit_down(self);
    } else {
        self->news.jumped = TRUE;
        self->situation.verdict.undone = TRUE;
        stop_automating(self);
        arrive(self);
        if (!self->jump_expected)
            self->turn_serial = self->serial;
    }
}

/* The status may change while the position stays, as when a bot stands in. */
static void changed_cb(RhSitting *self)
{
    const RhGameStatus *now = rh_client_get_status(self->client);
    RhGameStatus *known = &self->situation.status;

    if (!self->situation.view || memcmp(known, now, sizeof *now) == 0)
        return;
    if (now->finished != known->finished || now->may_act != known->may_act ||
        now->can_ask != known->can_ask)
        arrive(self);
    *known = *now;
    self->news.due = TRUE;
}

/* ---- Intents ---- */

static void refused(RhSitting *self, const RhRefusal *why)
{
    /* The first two are what a key that is held down comes to; the last, a second tab. */
    const gboolean harmless = g_str_equal(why->code, RH_REFUSAL_NOTHING_TO_UNDO) ||
                              g_str_equal(why->code, RH_REFUSAL_NOTHING_TO_REDO) ||
                              (self->automatic_rounds && g_str_equal(why->code, RH_REFUSAL_STALE));

    stop_automating(self);
    if (self->has_promise)
        rh_sitting_select(self, &self->promise, self->frame.focus);
    rh_sitting_redraw(self);
    self->turn_serial = self->serial;
    if (!harmless)
        rh_sitting_say(self, RH_VOICE_REFUSAL, why->message);
}

static void answered_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    RhSitting *self = data;
    RhRefusal why;

    if (!rh_client_intent_finish(result, &why))
        refused(self, &why);
    self->unanswered = self->has_promise = self->jump_expected = FALSE;
}

/* Returns the data for answered_cb(). */
static gpointer await_answer(RhSitting *self, gboolean jump_expected)
{
    self->unanswered = TRUE;
    self->jump_expected = jump_expected;
    return self;
}

void rh_sitting_play(RhSitting *self, const RhResponse *response)
{
    self->promise = response->selection;
    self->has_promise = TRUE;
    self->errand = response->errand;
    rh_client_play(self->client, response->actions.items, response->actions.len, RH_PLAY_CHOSEN,
                   answered_cb, await_answer(self, FALSE));
}

void rh_sitting_go_back(RhSitting *self, guint number)
{
    rh_client_go_back(self->client, number, answered_cb, await_answer(self, TRUE));
}

void rh_sitting_intend(RhSitting *self, void (*intend)(RhClient *, GAsyncReadyCallback, gpointer))
{
    intend(self->client, answered_cb, await_answer(self, TRUE));
}

gboolean rh_sitting_automate(RhSitting *self)
{
    g_auto(RhActions) actions = {0};

    /* The preferences, which say what is automatic, come with the screen. */
    if (!self->automatic_due || !self->screen)
        return FALSE;
    if (self->situation.can_act && self->controller->automate &&
        self->automatic_rounds++ < MAX_AUTOMATIC_ROUNDS)
        self->controller->automate(&self->situation, self->errand, &actions);
    if (actions.len == 0) {
        stop_automating(self);
        return FALSE;
    }
    self->automatic_due = FALSE;
    rh_client_play(self->client, actions.items, actions.len, RH_PLAY_AUTOMATIC, answered_cb,
                   await_answer(self, FALSE));
    return TRUE;
}

/* ---- The whole ---- */

RhSitting *rh_sitting_new(RhLink *link, const RhGame *const *games)
{
    RhSitting *self = g_new0(RhSitting, 1);

    self->client = rh_client_new(link, games, NULL);
    g_signal_connect_swapped(self->client, "played", G_CALLBACK(played_cb), self);
    g_signal_connect_swapped(self->client, "jumped", G_CALLBACK(jumped_cb), self);
    g_signal_connect_swapped(self->client, "changed", G_CALLBACK(changed_cb), self);
    return self;
}

void rh_sitting_free(RhSitting *self)
{
    self->situation.can_act = FALSE;
    rh_controller_prepare(self->controller, &self->situation);
    rh_actions_clear(&self->situation.hint);
    g_clear_object(&self->hint.request);
    g_clear_object(&self->verdict.request);
    g_queue_clear_full(&self->inputs, (GDestroyNotify)json_object_unref);
    g_clear_pointer(&self->scene, rh_scene_unref);
    g_clear_pointer(&self->screen, json_object_unref);
    g_signal_handlers_disconnect_by_data(self->client, self);
    g_object_unref(self->client);
    g_free(self);
}
