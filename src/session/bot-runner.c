#include "session/bot-runner.h"

#include "log/head.h"
#include "session/jobs.h"

static int seat_to_act(RhDocument *document)
{
    return rh_head_to_act(rh_document_head(document));
}

/* Plays one step of a plan. With no plan, or one that cannot be played, the bot gives up. */
static gboolean play_step(RhDocument *document, const RhActions *plan, guint step)
{
    if (step < plan->len && rh_head_play(rh_document_head(document), &plan->items[step], 1,
                                         RH_CHOOSER_BOT, RH_GESTURE_JOIN, NULL))
        return TRUE;
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_BOT);
    return FALSE;
}

struct _RhBotRunner {
    GObject parent_instance;
    RhDocument *document;
    const RhBot *bots[RH_MAX_SEATS];
    guint pace_ms;
    gboolean paused;
    gboolean acting; /* the document's changes are then the runner's own */

    /* The head's serial, and when it became so. The rest is about that position. */
    guint serial;
    gint64 since;
    GCancellable *search;
    gboolean decided;
    RhActions plan;
    guint step;
    GSource *timer;
};

G_DEFINE_FINAL_TYPE(RhBotRunner, rh_bot_runner, G_TYPE_OBJECT)

static void update(RhBotRunner *self);

static guint head_serial(RhBotRunner *self)
{
    return rh_head_get_serial(rh_document_head(self->document));
}

static void clear_timer(RhBotRunner *self)
{
    if (self->timer)
        g_source_destroy(self->timer);
    g_clear_pointer(&self->timer, g_source_unref);
}

static void stop_waiting(RhBotRunner *self)
{
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
    clear_timer(self);
}

static void decide(const RhSetup *setup, RhState *state, RhSearch *search, gpointer bot,
                   RhAnswer *answer)
{
    rh_bot_decide(setup->game, bot, state, search, &answer->actions);
}

static void decided_cb(GObject *document, GAsyncResult *result, gpointer data)
{
    g_auto(RhAnswer) answer = {0};

    /* Whatever made the answer stale has moved on already, and the runner may be gone. */
    if (!rh_job_finish(result, &answer, NULL))
        return;

    RhBotRunner *self = data;

    g_clear_object(&self->search);
    self->plan.len = 0;
    rh_actions_extend(&self->plan, &answer.actions);
    self->step = 0;
    self->decided = TRUE;
    update(self);
}

static gboolean act_cb(gpointer data)
{
    g_autoptr(RhBotRunner) self = g_object_ref(data);
    const int seat = seat_to_act(self->document);
    const guint expected = head_serial(self) + 1;

    clear_timer(self);
    self->acting = TRUE;

    const gboolean played = play_step(self->document, &self->plan, self->step);

    self->acting = FALSE;
    self->serial = head_serial(self);
    self->since = g_get_monotonic_time();
    self->decided = played && self->serial == expected && ++self->step < self->plan.len &&
                    seat_to_act(self->document) == seat;
    /* A game too long even to give up has nothing left to do. */
    self->paused |= self->serial < expected;
    update(self);
    return G_SOURCE_REMOVE;
}

static void proceed(RhBotRunner *self, const RhBot *bot)
{
    const guint64 purpose =
        RH_FIRST_BOT_PURPOSE + rh_head_get_number(rh_document_head(self->document));

    /* Picking at random costs less than starting a thread would. */
    if (!self->decided && !bot->plan) {
        const RhSetup *setup = rh_document_get_setup(self->document);

        rh_bot_decide(setup->game, bot, rh_head_get_state(rh_document_head(self->document)),
                      &(RhSearch){.rng = rh_setup_rng(setup, purpose)}, &self->plan);
        self->step = 0;
        self->decided = TRUE;
    }
    if (self->decided && !self->timer) {
        const gint64 left = self->pace_ms - (g_get_monotonic_time() - self->since) / 1000;

        /* Below redrawing, so that the fastest pace still lets the window breathe. */
        self->timer = g_timeout_source_new((guint)MAX(left, 0));
        g_source_set_priority(self->timer, G_PRIORITY_DEFAULT_IDLE);
        g_source_set_callback(self->timer, act_cb, self, NULL);
        g_source_attach(self->timer, g_main_context_get_thread_default());
    } else if (!self->decided && !self->search) {
        const RhJob job = {
            .run = decide, .data = (gpointer)bot, .purpose = purpose, .work = RH_WORK_BOT};

        self->search = g_cancellable_new();
        rh_job_run_async(self->document, &job, self->search, decided_cb, self);
    }
}

static void update(RhBotRunner *self)
{
    if (self->acting)
        return;

    const int seat = seat_to_act(self->document);
    const RhBot *bot = self->paused || seat == RH_NO_SEAT ? NULL : self->bots[seat];

    if (self->serial != head_serial(self)) {
        stop_waiting(self);
        self->serial = head_serial(self);
        self->since = g_get_monotonic_time();
        self->decided = FALSE;
    }
    if (bot)
        proceed(self, bot);
    else
        stop_waiting(self);
}

static void rh_bot_runner_finalize(GObject *object)
{
    RhBotRunner *self = RH_BOT_RUNNER(object);

    stop_waiting(self);
    rh_actions_clear(&self->plan);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_bot_runner_parent_class)->finalize(object);
}

static void rh_bot_runner_class_init(RhBotRunnerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_bot_runner_finalize;
}

static void rh_bot_runner_init(RhBotRunner *self)
{
    self->since = g_get_monotonic_time();
    self->paused = TRUE;
}

RhBotRunner *rh_bot_runner_new(RhDocument *document)
{
    RhBotRunner *self = g_object_new(RH_TYPE_BOT_RUNNER, NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        self->bots[seat] = rh_document_get_bot(document, seat);
    return self;
}

void rh_bot_runner_set_pace(RhBotRunner *self, guint ms)
{
    self->pace_ms = ms;
    clear_timer(self);
    update(self);
}

void rh_bot_runner_set_paused(RhBotRunner *self, gboolean paused)
{
    self->paused = paused;
    update(self);
}

void rh_bot_runner_set_bot(RhBotRunner *self, int seat, const RhBot *bot)
{
    self->bots[seat] = bot;
    update(self);
}
