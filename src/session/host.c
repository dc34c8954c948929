#include "session/host.h"

#include "log/clock.h"
#include "log/head.h"
#include "session/bot-runner.h"
#include "session/help.h"
#include "session/messages.h"
#include "session/referee.h"

enum { SLOWEST_PACE_MS = 60 * 1000 };

struct _RhHost {
    GObject parent_instance;
    RhDocument *document;
    const RhHouse *house; /* or NULL */
    RhBotRunner *bots;    /* NULL in a house */
    GPtrArray *guests;
    guint serial; /* the head's, in the last state that was sent */
    guint revision;
    /* Where no window manager gives the focus, moves are the only sign that somebody is there. */
    gboolean moved_since_focus;
};

G_DEFINE_FINAL_TYPE(RhHost, rh_host, G_TYPE_OBJECT)

static RhGuest *guest_at(RhHost *self, guint index)
{
    return self->guests->pdata[index];
}

/* Bots go at the pace of the slowest watcher, once each has seen all that has happened. */
static void pace_bots(RhHost *self)
{
    gboolean watched = FALSE;
    gboolean behind = FALSE;
    guint pace = 0;

    if (!self->bots)
        return;
    for (guint i = 0; i < self->guests->len; i++) {
        const RhAttention *attention = &guest_at(self, i)->attention;

        if (attention->watching) {
            watched = TRUE;
            behind |= attention->seen < self->revision;
            pace = MAX(pace, attention->pace_ms);
        }
    }
    rh_bot_runner_set_pace(self->bots, pace);
    rh_bot_runner_set_paused(self->bots, !watched || behind || rh_guests_stand_in(self->document));
}

/* Returns whether the clock has started or stopped. */
static gboolean run_clock(RhHost *self)
{
    RhClock *clock = rh_document_clock(self->document);
    const gboolean was_counting = rh_clock_is_counting(clock);
    gboolean attended = FALSE;

    for (guint i = 0; i < self->guests->len; i++) {
        const RhAttention *attention = &guest_at(self, i)->attention;

        if (!self->house || guest_at(self, i)->seat != RH_NO_SEAT)
            attended |= attention->watching && (attention->focused || self->moved_since_focus);
    }
    rh_clock_set_running(clock, attended && rh_head_can_undo(rh_document_head(self->document)));
    return rh_clock_is_counting(clock) != was_counting;
}

static void follow_attention(RhHost *self)
{
    const gboolean switched = run_clock(self);

    for (guint i = 0; switched && i < self->guests->len; i++) {
        if (guest_at(self, i)->minds_clock)
            rh_guest_tell_clock(guest_at(self, i));
    }
    pace_bots(self);
}

static void publish(RhHost *self, gboolean played)
{
    const guint serial = rh_head_get_serial(rh_document_head(self->document));

    if (serial == self->serial)
        return;
    self->serial = serial;
    self->revision++;
    run_clock(self);
    for (guint i = 0; i < self->guests->len; i++) {
        RhGuest *guest = guest_at(self, i);

        if (guest->greeted)
            rh_guest_tell_state(guest, self->revision, played);
        for (int kind = 0; kind < RH_ASKED_KINDS; kind++)
            rh_guest_drop_request(guest, kind);
    }
    pace_bots(self);
}

static void played_cb(RhHost *self)
{
    publish(self, TRUE);
}

static void changed_cb(RhHost *self)
{
    publish(self, FALSE);
}

static void greet(RhHost *self, RhGuest *guest, JsonObject *hello)
{
    const char *language = rh_message_text(hello, "language");

    guest->greeted = TRUE;
    if (language)
        guest->language = rh_language_find(language);
    guest->folds = rh_message_flag(hello, "folds");
    rh_guest_resume(guest, (guint)rh_message_number(hello, "since", 0, G_MAXINT, 0));
    if (self->house) {
        guest->attention = (RhAttention){.watching = TRUE, .focused = TRUE};
        follow_attention(self);
    }
    guest->minds_clock = !self->house || guest->folds;
    rh_guest_tell_state(guest, self->revision, FALSE);
}

static void attend(RhHost *self, RhGuest *guest, JsonObject *message)
{
    const RhAttention attention = {
        .watching = rh_message_flag(message, "watching"),
        .focused = rh_message_flag(message, "focused"),
        .seen = (guint)rh_message_number(message, "seen", 0, G_MAXINT, RH_SEES_AT_ONCE),
        .pace_ms = (guint)rh_message_number(message, "pace", 0, SLOWEST_PACE_MS, 0),
    };

    if (guest->attention.focused && !attention.focused)
        self->moved_since_focus = FALSE;
    guest->attention = attention;
    guest->minds_clock = TRUE;
    follow_attention(self);
}

static void cancel(RhGuest *guest, const char *id)
{
    for (int kind = 0; kind < RH_ASKED_KINDS; kind++) {
        if (g_strcmp0(guest->requests[kind].id, id) == 0)
            rh_guest_drop_request(guest, kind);
    }
}

static gboolean obey(RhHost *self, RhGuest *guest, const char *id, JsonObject *intent,
                     RhRefusal *why)
{
    guest->answering = id;
    self->moved_since_focus |= !guest->is_program && !rh_message_flag(intent, "automatic");

    const gboolean obeyed = rh_referee_obey(guest, intent, why);
    g_autoptr(JsonObject) ack = rh_message_new("ack", id);

    guest->answering = NULL;
    follow_attention(self);
    if (obeyed)
        rh_link_send(guest->link, ack);
    return obeyed;
}

static gboolean take(RhHost *self, RhGuest *guest, JsonObject *message, RhRefusal *why)
{
    const char *id = rh_message_text(message, "id");

    if (rh_message_is(message, "hello") == guest->greeted)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("“hello” must come first, and only once."));
    if (!guest->greeted)
        greet(self, guest, message);
    else if (rh_message_is(message, "attend"))
        attend(self, guest, message);
    else if (!id)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("“%s” is missing."), "id");
    else if (rh_message_is(message, "cancel"))
        cancel(guest, id);
    else if (rh_message_is(message, "hint"))
        return rh_help_with_hint(guest, id, message, why);
    else if (rh_message_is(message, "verdict"))
        return rh_help_with_verdict(guest, id, message, why);
    else
        return obey(self, guest, id, message, why);
    return TRUE;
}

static guint find_guest(RhHost *self, RhLink *link)
{
    guint index = 0;

    while (guest_at(self, index)->link != link)
        index++;
    return index;
}

static void message_cb(RhLink *link, JsonObject *message, gpointer data)
{
    g_autoptr(RhHost) self = g_object_ref(data);
    RhGuest *guest = guest_at(self, find_guest(self, link));
    g_auto(RhSpeaking) speaking = rh_language_speak(guest->language);
    RhRefusal why;

    if (!take(self, guest, message, &why))
        rh_guest_refuse(guest, rh_message_text(message, "id"), &why);
}

static void closed_cb(RhLink *link, gpointer data)
{
    RhHost *self = data;

    g_signal_handlers_disconnect_by_data(link, self);
    g_ptr_array_remove_index(self->guests, find_guest(self, link));
    follow_attention(self);
}

static void rh_host_finalize(GObject *object)
{
    RhHost *self = RH_HOST(object);

    g_ptr_array_unref(self->guests);
    g_clear_object(&self->bots);
    rh_clock_set_running(rh_document_clock(self->document), FALSE);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_host_parent_class)->finalize(object);
}

static void rh_host_class_init(RhHostClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_host_finalize;
}

static void rh_host_init(RhHost *self)
{
    self->guests = g_ptr_array_new_with_free_func((GDestroyNotify)rh_guest_free);
}

RhHost *rh_host_new_in_house(RhDocument *document, const RhHouse *house, guint revision)
{
    RhHost *self = g_object_new(RH_TYPE_HOST, NULL);

    self->document = g_object_ref(document);
    self->house = house;
    self->revision = revision;
    self->serial = rh_head_get_serial(rh_document_head(document));
    g_signal_connect_object(document, "played", G_CALLBACK(played_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(changed_cb), self, G_CONNECT_SWAPPED);
    return self;
}

RhHost *rh_host_new(RhDocument *document)
{
    RhHost *self = rh_host_new_in_house(document, NULL, 1);

    self->bots = rh_bot_runner_new(document);
    return self;
}

void rh_host_retell(RhHost *self, RhLink *link)
{
    rh_guest_tell_state(guest_at(self, find_guest(self, link)), self->revision, FALSE);
}

RhDocument *rh_host_get_document(RhHost *self)
{
    return self->document;
}

void rh_host_admit(RhHost *self, RhLink *link, int seat, RhGuestKind kind)
{
    g_return_if_fail(seat >= RH_NO_SEAT && seat < rh_document_get_seat_count(self->document));
    g_return_if_fail(kind == RH_GUEST_PERSON || rh_document_get_bot(self->document, seat));

    RhGuest *guest = rh_guest_new(self->document, link, seat, kind == RH_GUEST_PROGRAM);

    guest->house = self->house;
    guest->language = self->house ? rh_language_current() : NULL;
    g_ptr_array_add(self->guests, guest);
    if (kind == RH_GUEST_PROGRAM)
        rh_bot_runner_set_bot(self->bots, seat, NULL);
    g_signal_connect_object(link, "message", G_CALLBACK(message_cb), self, 0);
    g_signal_connect_object(link, "closed", G_CALLBACK(closed_cb), self, 0);
}

void rh_host_set_bot(RhHost *self, int seat, const RhBot *bot)
{
    g_return_if_fail(rh_document_get_bot(self->document, seat));
    rh_bot_runner_set_bot(self->bots, seat, bot);
}
