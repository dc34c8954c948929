#include "net/socket-client.h"

#include "engine/json.h"
#include "engine/language.h"
#include "net/connection.h"
#include "net/message-cap.h"

enum {
    PING_SECONDS = 4,
    SILENCE_MS = 12 * 1000, /* also the time for a handshake */
    FIRST_WAIT_MS = 200,
    LONGEST_WAIT_MS = 10 * 1000,
    STEADY_MS = 5 * 1000, /* a connection that has lasted this long starts the waits afresh */
};

struct _RhSocketClient {
    GObject parent_instance;
    char *address;
    char *path;
    char *bearer;
    GMainContext *context;
    SoupSession *session; /* NULL once it has stopped */

    SoupMessage *handshake;
    GCancellable *attempt;
    SoupWebsocketConnection *connection;
    gint64 opened_at;
    GSource *timer; /* until the next attempt, or until silence is too long */
    guint wait_ms;

    char *trouble;
    guint status;
};

G_DEFINE_FINAL_TYPE(RhSocketClient, rh_socket_client, G_TYPE_OBJECT)

static guint opened_signal, message_signal, dropped_signal;

static void stop_timer(RhSocketClient *self)
{
    if (self->timer)
        g_source_destroy(self->timer);
    g_clear_pointer(&self->timer, g_source_unref);
}

static void set_timer(RhSocketClient *self, guint ms, GSourceFunc ring)
{
    stop_timer(self);
    self->timer = g_timeout_source_new(ms);
    g_source_set_callback(self->timer, ring, self, NULL);
    g_source_attach(self->timer, self->context);
}

static gboolean do_nothing(gpointer data)
{
    return G_SOURCE_REMOVE;
}

/* libsoup goes on using a connection after its signals, so it is let go from the main loop. */
static void hang_up(RhSocketClient *self)
{
    stop_timer(self);
    g_cancellable_cancel(self->attempt);
    g_clear_object(&self->attempt);
    g_clear_object(&self->handshake);
    if (!self->connection)
        return;

    g_autoptr(GSource) later = g_idle_source_new();

    g_signal_handlers_disconnect_by_data(self->connection, self);
    g_source_set_priority(later, G_PRIORITY_HIGH);
    g_source_set_callback(later, do_nothing, g_steal_pointer(&self->connection), g_object_unref);
    g_source_attach(later, self->context);
}

static gboolean connect_cb(gpointer data);

/* Takes over `trouble`. */
static void drop(RhSocketClient *self, char *trouble)
{
    g_autoptr(RhSocketClient) held = g_object_ref(self);
    const gboolean was_steady =
        self->connection && (g_get_monotonic_time() - self->opened_at) / 1000 > STEADY_MS;

    g_free(self->trouble);
    self->trouble = trouble;
    hang_up(self);
    self->wait_ms =
        was_steady ? FIRST_WAIT_MS : CLAMP(self->wait_ms * 3 / 2, FIRST_WAIT_MS, LONGEST_WAIT_MS);
    /* At random, so that a server which comes back is not met by everybody at once. */
    set_timer(self, (guint)(self->wait_ms * g_random_double_range(0.5, 1)), connect_cb);
    g_signal_emit(held, dropped_signal, 0);
}

static void fail(RhSocketClient *self, const GError *error)
{
    drop(self, rh_connection_explain(self->address, error));
}

static gboolean silence_cb(gpointer self)
{
    g_autoptr(GError) error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "");

    fail(self, error);
    return G_SOURCE_REMOVE;
}

static void hear(RhSocketClient *self)
{
    set_timer(self, SILENCE_MS, silence_cb);
    /* After the socket, where an answer may be waiting if this process was the one held up. */
    g_source_set_priority(self->timer, G_PRIORITY_DEFAULT + 1);
}

static void message_cb(RhSocketClient *self, int kind, GBytes *bytes)
{
    g_autoptr(RhSocketClient) held = g_object_ref(self);
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    g_autoptr(JsonNode) node =
        rh_json_parse_within(text ? text : "", (gssize)length, RH_LONGEST_MESSAGE_BYTES, NULL);

    if (!node || !JSON_NODE_HOLDS_OBJECT(node)) {
        drop(self,
             g_strdup(_("The answer is not that of a Roundhouse server. Check the address.")));
        return;
    }
    hear(self);
    g_signal_emit(held, message_signal, 0, json_node_get_object(node));
}

static void closed_cb(RhSocketClient *self)
{
    drop(self, g_strdup(_("The connection was lost.")));
}

static void take_connection(RhSocketClient *self, SoupWebsocketConnection *connection)
{
    g_autoptr(RhSocketClient) held = g_object_ref(self);

    self->connection = g_object_ref(connection);
    self->opened_at = g_get_monotonic_time();
    soup_websocket_connection_set_max_incoming_payload_size(connection, RH_LONGEST_MESSAGE_BYTES);
    soup_websocket_connection_set_keepalive_interval(connection, PING_SECONDS);
    g_signal_connect_swapped(connection, "message", G_CALLBACK(message_cb), self);
    g_signal_connect_swapped(connection, "pong", G_CALLBACK(hear), self);
    g_signal_connect_swapped(connection, "error", G_CALLBACK(fail), self);
    g_signal_connect_swapped(connection, "closing", G_CALLBACK(closed_cb), self);
    g_signal_connect_swapped(connection, "closed", G_CALLBACK(closed_cb), self);
    hear(self);
    g_signal_emit(held, opened_signal, 0);
}

/* `data` is the attempt, which knows its client unless it has been cancelled. */
static void connected_cb(GObject *session, GAsyncResult *result, gpointer data)
{
    g_autoptr(GCancellable) attempt = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(SoupWebsocketConnection) connection =
        soup_session_websocket_connect_finish(SOUP_SESSION(session), result, &error);

    if (g_cancellable_is_cancelled(attempt))
        return;

    RhSocketClient *self = g_object_get_data(G_OBJECT(attempt), "client");

    self->status = connection ? 0 : soup_message_get_status(self->handshake);
    g_clear_object(&self->attempt);
    if (connection)
        take_connection(self, connection);
    else if (self->status >= SOUP_STATUS_OK)
        drop(self, rh_connection_explain_status(self->address, self->status));
    else
        fail(self, error);
}

static gboolean connect_cb(gpointer data)
{
    RhSocketClient *self = data;

    self->status = 0;
    self->handshake = rh_connection_new_message("GET", self->address, self->path, self->bearer);
    if (!self->handshake) {
        self->status = SOUP_STATUS_UNAUTHORIZED;
        drop(self, g_strdup(_("The address or the token is damaged.")));
        return G_SOURCE_REMOVE;
    }
    self->attempt = g_cancellable_new();
    g_object_set_data(G_OBJECT(self->attempt), "client", self);
    rh_message_cap_apply(self->handshake);
    hear(self);
    soup_session_websocket_connect_async(self->session, self->handshake, NULL, NULL,
                                         G_PRIORITY_DEFAULT, self->attempt, connected_cb,
                                         g_object_ref(self->attempt));
    return G_SOURCE_REMOVE;
}

RhSocketClient *rh_socket_client_new(const char *address, const char *path, const char *bearer)
{
    RhSocketClient *self = g_object_new(RH_TYPE_SOCKET_CLIENT, NULL);

    self->address = g_strdup(address);
    self->path = g_strdup(path);
    self->bearer = g_strdup(bearer);
    self->context = g_main_context_ref_thread_default();
    self->session = rh_connection_new_session(address);
    rh_message_cap_install(self->session);
    set_timer(self, 0, connect_cb);
    return self;
}

void rh_socket_client_send(RhSocketClient *self, JsonObject *message)
{
    if (!self->connection ||
        soup_websocket_connection_get_state(self->connection) != SOUP_WEBSOCKET_STATE_OPEN)
        return;

    g_autofree char *text = rh_json_object_to_string(message);

    soup_websocket_connection_send_text(self->connection, text);
}

const char *rh_socket_client_get_trouble(RhSocketClient *self)
{
    return self->trouble;
}

guint rh_socket_client_get_status(RhSocketClient *self)
{
    return self->status;
}

void rh_socket_client_stop(RhSocketClient *self)
{
    hang_up(self);
    g_clear_object(&self->session);
}

static void rh_socket_client_finalize(GObject *object)
{
    RhSocketClient *self = RH_SOCKET_CLIENT(object);

    rh_socket_client_stop(self);
    g_main_context_unref(self->context);
    g_free(self->address);
    g_free(self->path);
    g_free(self->bearer);
    g_free(self->trouble);
    G_OBJECT_CLASS(rh_socket_client_parent_class)->finalize(object);
}

static void rh_socket_client_class_init(RhSocketClientClass *class)
{
    const GType type = RH_TYPE_SOCKET_CLIENT;

    G_OBJECT_CLASS(class)->finalize = rh_socket_client_finalize;
    opened_signal =
        g_signal_new("opened", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    dropped_signal =
        g_signal_new("dropped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    message_signal = g_signal_new("message", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, JSON_TYPE_OBJECT | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void rh_socket_client_init(RhSocketClient *self)
{
}
