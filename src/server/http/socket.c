#include "server/http/socket-private.h"

#include "engine/json.h"
#include "server/http/metrics.h"
#include "session/messages.h"

struct RhWire {
    struct lws *wsi;
    const RhLimits *limits;
    const RhLanguage *language;
    RhSocket *socket; /* NULL once it has been dropped */
    gboolean trusted;
    const char *binary_key; /* or NULL */
    gboolean broken;        /* it is being cut off, and nothing more goes in or out */

    GString *partial; /* the fragments so far, or NULL */
    GQueue outbox;    /* GString, from new_frame() */
    gsize queued;

    gint64 heard;      /* or when it was opened, or dropped */
    gboolean spoken;   /* a message has come */
    gboolean pinged;   /* since it was last heard */
    gboolean ping_due; /* at the next chance to write */
    gint64 second_ends;
    guint64 messages; /* in that second */
};

struct _RhSocket {
    RhLink parent_instance;
    RhWire *wire; /* NULL once it has closed */
};

G_DEFINE_FINAL_TYPE(RhSocket, rh_socket, RH_TYPE_LINK)

static void free_frame(gpointer frame)
{
    g_string_free(frame, TRUE);
}

static gint64 *count_of_sockets(void)
{
    return rh_metric("roundhouse_sockets", RH_METRIC_GAUGE, "Open WebSockets.");
}

/* Without a closing handshake, which a peer that does not read would never finish. */
static void cut_off(RhWire *self)
{
    self->broken = TRUE;
    lws_set_timeout(self->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    lws_cancel_service(lws_get_context(self->wsi));
}

static gboolean write_frame(RhWire *self, GString *frame)
{
    return lws_write(self->wsi, (unsigned char *)frame->str + LWS_PRE, frame->len - LWS_PRE,
                     (enum lws_write_protocol)frame->str[0]) >= 0;
}

/* The first of the LWS_PRE spare bytes holds its kind until it is written. */
static GString *new_frame(enum lws_write_protocol kind, const char *text, gsize length)
{
    GString *frame = g_string_set_size(g_string_sized_new(LWS_PRE + length), LWS_PRE);

    frame->str[0] = (char)kind;
    return g_string_append_len(frame, text, (gssize)length);
}

static void send_frame(RhWire *self, enum lws_write_protocol kind, const char *text, gsize length)
{
    if (!self || self->broken)
        return;
    /* What is queued already counts, so that one message may be of any length. */
    if (self->queued > self->limits->of[RH_LIMIT_QUEUE_BYTES]) {
        ++*rh_metric("roundhouse_sockets_overflowed_total", RH_METRIC_COUNTER,
                     "WebSockets closed at queue-bytes.");
        cut_off(self);
        return;
    }

    g_autoptr(GString) frame = new_frame(kind, text, length);

    /* Waiting to be told that it is writable would cost four more system calls. libwebsockets keeps
     * what the kernel does not take. */
    if (g_queue_is_empty(&self->outbox) && !lws_partial_buffered(self->wsi)) {
        if (!write_frame(self, frame))
            cut_off(self);
        return;
    }
    self->queued += length;
    g_queue_push_tail(&self->outbox, g_steal_pointer(&frame));
    lws_callback_on_writable(self->wsi);
}

static void send_message(RhLink *link, JsonObject *message)
{
    RhWire *wire = RH_SOCKET(link)->wire;
    const char *base64 =
        wire && wire->binary_key ? rh_message_text(message, wire->binary_key) : NULL;
    gsize length = 0;
    g_autofree char *bytes =
        base64 ? (char *)g_base64_decode(base64, &length) : rh_json_object_to_string(message);

    if (base64)
        send_frame(wire, LWS_WRITE_BINARY, bytes, length);
    else
        send_frame(wire, LWS_WRITE_TEXT, bytes, strlen(bytes));
}

static gboolean close_with(RhWire *self, enum lws_close_status status, const char *reason)
{
    self->broken = TRUE;
    lws_close_reason(self->wsi, status, (unsigned char *)reason, strlen(reason));
    return FALSE;
}

gboolean rh_wire_write(RhWire *self)
{
    if (self->broken)
        return FALSE;
    if (self->ping_due) {
        g_autoptr(GString) ping = new_frame(LWS_WRITE_PING, "?", 1);

        self->ping_due = FALSE;
        if (!write_frame(self, ping))
            return FALSE;
    }
    if (!self->socket && g_queue_is_empty(&self->outbox)) {
        /* Closing from this callback would skip the handshake. */
        lws_close_reason(self->wsi, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        lws_set_timer_usecs(self->wsi, 1);
        return TRUE;
    }
    while (!g_queue_is_empty(&self->outbox) && !lws_partial_buffered(self->wsi)) {
        g_autoptr(GString) frame = g_queue_pop_head(&self->outbox);

        self->queued -= frame->len - LWS_PRE;
        if (!write_frame(self, frame))
            return FALSE;
    }
    if (!self->socket || !g_queue_is_empty(&self->outbox))
        lws_callback_on_writable(self->wsi);
    return TRUE;
}

static void deliver(RhWire *self, const char *text, gsize length)
{
    g_autoptr(RhLink) link = g_object_ref(RH_LINK(self->socket));
    g_auto(RhSpeaking) speaking = rh_language_speak(self->language);
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) node =
        rh_json_parse_within(length ? text : "", (gssize)length, length, &error);

    if (node && JSON_NODE_HOLDS_OBJECT(node)) {
        self->spoken = TRUE;
        rh_link_deliver(link, json_node_get_object(node));
        return;
    }

    g_autoptr(JsonObject) refusal = rh_message_new("error", NULL);

    json_object_set_string_member(refusal, "error", RH_REFUSAL_BAD_MESSAGE);
    json_object_set_string_member(refusal, "message",
                                  error ? error->message : _("This must be a JSON object."));
    rh_link_send(link, refusal);
}

/* A long message counts as several, since parsing holds up the main loop. */
static gboolean count_message(RhWire *self, gsize length, gint64 now)
{
    enum { BYTES_A_MESSAGE = 1024 };

    if (now >= self->second_ends) {
        self->second_ends = now + G_USEC_PER_SEC;
        self->messages = 0;
    }

    const guint64 before = self->messages;

    self->messages += 1 + length / BYTES_A_MESSAGE;
    return before < self->limits->of[RH_LIMIT_MESSAGES_PER_SECOND] || self->trusted;
}

gboolean rh_wire_receive(RhWire *self, const char *bytes, gsize length)
{
    const gint64 now = g_get_monotonic_time();
    const gsize whole =
        (self->partial ? self->partial->len : 0) + length + lws_remaining_packet_payload(self->wsi);

    if (self->broken || !self->socket)
        return TRUE;
    if (whole > self->limits->of[RH_LIMIT_MESSAGE_BYTES])
        return close_with(self, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE,
                          rh_limit_name(RH_LIMIT_MESSAGE_BYTES));
    if (!self->partial)
        self->partial = g_string_sized_new(whole);
    g_string_append_len(self->partial, bytes, (gssize)length);
    if (!lws_is_final_fragment(self->wsi))
        return TRUE;
    if (!count_message(self, whole, now))
        return close_with(self, LWS_CLOSE_STATUS_POLICY_VIOLATION,
                          rh_limit_name(RH_LIMIT_MESSAGES_PER_SECOND));

    g_autoptr(GString) message = g_steal_pointer(&self->partial);

    deliver(self, message->str, message->len);
    rh_wire_hear_pong(self);
    return TRUE;
}

void rh_wire_hear_pong(RhWire *self)
{
    if (self->socket && (self->spoken || self->trusted)) {
        self->heard = g_get_monotonic_time();
        self->pinged = FALSE;
    }
}

void rh_wire_watch(RhWire *self, gint64 now)
{
    const gint64 quiet = (gint64)self->limits->of[RH_LIMIT_QUIET_SECONDS] * G_USEC_PER_SEC;
    const gboolean in_use = self->socket && (self->spoken || self->trusted);

    if (now - self->heard <= (in_use && self->pinged ? 3 * quiet : quiet))
        return;
    if (!in_use || self->pinged) {
        cut_off(self);
        return;
    }
    /* If this process was held up, the peer still gets all its time to answer. */
    self->heard = now - quiet;
    self->pinged = self->ping_due = TRUE;
    lws_callback_on_writable(self->wsi);
}

RhWire *rh_wire_new(struct lws *wsi, const RhLimits *limits, const RhLanguage *language,
                    RhSocket **socket)
{
    RhWire *self = g_new0(RhWire, 1);

    *socket = g_object_new(RH_TYPE_SOCKET, NULL);
    *self = (RhWire){wsi, limits, language, *socket, .heard = g_get_monotonic_time()};
    (*socket)->wire = self;
    ++*count_of_sockets();
    return self;
}

void rh_wire_free(RhWire *self)
{
    if (self->socket) {
        g_autoptr(RhSocket) socket = g_object_ref(self->socket);

        socket->wire = NULL;
        rh_link_deliver(RH_LINK(socket), NULL);
    }
    if (self->partial)
        g_string_free(self->partial, TRUE);
    g_queue_clear_full(&self->outbox, free_frame);
    g_free(self);
    --*count_of_sockets();
}

static void rh_socket_finalize(GObject *object)
{
    RhWire *wire = RH_SOCKET(object)->wire;

    if (wire) {
        wire->socket = NULL;
        wire->heard = g_get_monotonic_time();
        lws_callback_on_writable(wire->wsi);
    }
    G_OBJECT_CLASS(rh_socket_parent_class)->finalize(object);
}

static void rh_socket_class_init(RhSocketClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_socket_finalize;
    RH_LINK_CLASS(class)->send = send_message;
}

static void rh_socket_init(RhSocket *self)
{
}

void rh_socket_send_text(RhSocket *self, const char *text, gsize length)
{
    send_frame(self->wire, LWS_WRITE_TEXT, text, length);
}

void rh_socket_set_binary_key(RhSocket *self, const char *key)
{
    if (self->wire)
        self->wire->binary_key = key;
}

void rh_socket_trust(RhSocket *self)
{
    if (self->wire)
        self->wire->trusted = TRUE;
}
