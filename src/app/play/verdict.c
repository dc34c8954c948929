#include "app/play/verdict.h"

/* The last verdict stands this long, so that quick answers do not make the words flicker. */
enum { PATIENCE_MS = 300 };

struct RhVerdictWatch {
    RhDesk *desk;
    RhSender *sender;
    gboolean due;
    guint delay_source;
    guint patience_source;
    GCancellable *request;
};

static int delay_ms(const RhDesk *desk)
{
    return desk->situation.can_act && desk->controller->verdict_delay
               ? desk->controller->verdict_delay(&desk->situation)
               : -1;
}

static void stop(RhVerdictWatch *self)
{
    self->due = FALSE;
    g_clear_handle_id(&self->delay_source, g_source_remove);
    g_cancellable_cancel(self->request);
    g_clear_object(&self->request);
}

static void ask(RhVerdictWatch *self, gboolean find_last, GAsyncReadyCallback done)
{
    stop(self);
    self->request = g_cancellable_new();
    rh_client_ask_verdict(rh_hot_seat_get_actor(self->desk->seats), find_last, self->request, done,
                          self);
}

static void show(RhVerdictWatch *self, RhWinnabilityStatus status)
{
    g_clear_handle_id(&self->patience_source, g_source_remove);
    self->desk->situation.verdict = (RhLiveVerdict){delay_ms(self->desk) >= 0, status};
    rh_desk_emit_changed(self->desk);
}

/* A cancelled request fails, and `data` may be gone by then. */
static void judged_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    RhWinnability found;

    if (rh_client_verdict_finish(result, &found))
        show(data, found.status);
}

void rh_verdict_watch_ask(RhVerdictWatch *self)
{
    ask(self, FALSE, judged_cb);
}

static gboolean delay_over_cb(gpointer data)
{
    ((RhVerdictWatch *)data)->delay_source = 0;
    rh_verdict_watch_ask(data);
    return G_SOURCE_REMOVE;
}

static void idle_cb(RhVerdictWatch *self)
{
    if (self->due)
        self->delay_source = g_timeout_add(delay_ms(self->desk), delay_over_cb, self);
    self->due = FALSE;
}

static gboolean out_of_patience_cb(gpointer data)
{
    RhVerdictWatch *self = data;

    self->patience_source = 0;
    self->desk->situation.verdict.overdue = TRUE;
    rh_desk_emit_changed(self->desk);
    return G_SOURCE_REMOVE;
}

void rh_verdict_watch_hear(RhVerdictWatch *self, RhNews news)
{
    RhLiveVerdict *verdict = &self->desk->situation.verdict;

    stop(self);
    self->due = delay_ms(self->desk) >= 0;
    verdict->known &= self->due;
    verdict->undone |= news == RH_NEWS_JUMP;
    if (self->due && !self->patience_source)
        self->patience_source = g_timeout_add(PATIENCE_MS, out_of_patience_cb, self);
}

static void found_last_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    RhVerdictWatch *self = data;
    RhWinnability found;

    if (!rh_client_verdict_finish(result, &found))
        return;
    /* A move that has been sent since shows that the player thought better of it. */
    if (rh_hot_seat_is_waiting(self->desk->seats))
        return;

    RhDesk *desk = self->desk;
    g_autofree char *text = desk->controller->tell_going_back(
        found.status, desk->situation.status.head - found.last_winnable);

    show(self, found.status);
    rh_desk_say(desk, RH_VOICE_REMARK, text);
    if (found.status == RH_WINNABILITY_NO_LONGER)
        rh_sender_go_back(self->sender, found.last_winnable);
}

void rh_verdict_watch_go_back(RhVerdictWatch *self)
{
    ask(self, TRUE, found_last_cb);
}

RhVerdictWatch *rh_verdict_watch_new(RhDesk *desk, RhSender *sender)
{
    RhVerdictWatch *self = g_new(RhVerdictWatch, 1);

    *self = (RhVerdictWatch){desk, sender};
    g_signal_connect_swapped(desk, "idle", G_CALLBACK(idle_cb), self);
    return self;
}

void rh_verdict_watch_free(RhVerdictWatch *self)
{
    stop(self);
    g_clear_handle_id(&self->patience_source, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->desk, self);
    g_free(self);
}
