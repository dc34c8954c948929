#include "server/http/connection.h"

#include "server/http/request.h"
#include "server/http/socket-private.h"

#include <glib/gstdio.h>

/* In units of `quiet-seconds`: for a whole body to come, or a whole answer to be made and to go. */
enum { TRANSFER_PATIENCE = 12 };

typedef enum { KEEP = 0, CLOSE = -1 } Verdict;

typedef struct {
    GList link;
    RhPort *port;
    struct lws *wsi;
    char *peer;
    gboolean peer_is_proxy;
    gint64 deadline; /* unless it is a WebSocket */

    RhExchange *exchange; /* the request in hand, or NULL */
    RhRoute route;
    GByteArray *body; /* while it is coming */
    gboolean lingers; /* a refused body is still coming, and closing now could lose the refusal */
    gboolean closes;  /* after this answer */
    gboolean sent;
    guint stray_ends;

    char *socket_holder; /* the address that it counts against as a WebSocket */
    RhWire *wire;
} Connection;

static void allow(Connection *self, gint64 quiet_periods)
{
    const RhLimits *limits = rh_shares_get_limits(self->port->shares);

    self->deadline = g_get_monotonic_time() +
                     quiet_periods * (gint64)limits->of[RH_LIMIT_QUIET_SECONDS] * G_USEC_PER_SEC;
}

static void drop_exchange(Connection *self)
{
    if (self->exchange)
        self->exchange->answered = NULL;
    g_clear_object(&self->exchange);
    g_clear_pointer(&self->body, g_byte_array_unref);
    self->sent = FALSE;
}

static void connection_free(Connection *self)
{
    drop_exchange(self);
    g_clear_pointer(&self->wire, rh_wire_free);
    if (self->socket_holder)
        rh_shares_release(self->port->shares, self->socket_holder, RH_HELD_SOCKETS);
    if (!self->peer_is_proxy)
        rh_shares_release(self->port->shares, self->peer, RH_HELD_CONNECTIONS);
    g_queue_unlink(&self->port->connections, &self->link);
    g_free(self->socket_holder);
    g_free(self->peer);
    g_free(self);
}

void rh_connection_open(RhPort *port, struct lws_vhost *vhost, int descriptor, const char *peer,
                        gboolean peer_is_proxy)
{
    if (!peer_is_proxy && !rh_shares_hold(port->shares, peer, RH_HELD_CONNECTIONS)) {
        g_close(descriptor, NULL);
        return;
    }

    Connection *self = g_new0(Connection, 1);

    *self = (Connection){
        {self}, port, lws_adopt_socket_vhost(vhost, descriptor), g_strdup(peer), peer_is_proxy};
    g_queue_push_tail_link(&port->connections, &self->link);
    allow(self, 1);
    if (self->wsi)
        lws_set_opaque_user_data(self->wsi, self);
    else
        connection_free(self);
}

/* While an answer is being made, libwebsockets would spin on input that it is not ready for, such
 * as the next request. With reading off, it does not write either. */
static void set_reading(const Connection *self, gboolean on)
{
    lws_rx_flow_control(
        self->wsi, LWS_RXFLOW_REASON_USER_BOOL | LWS_RXFLOW_REASON_FLAG_PROCESS_NOW |
                       (on ? LWS_RXFLOW_REASON_APPLIES_ENABLE : LWS_RXFLOW_REASON_APPLIES_DISABLE));
}

static void answered_cb(gpointer data)
{
    const Connection *self = data;

    set_reading(self, TRUE);
    lws_callback_on_writable(self->wsi);
}

static void read_request(Connection *self)
{
    self->exchange = rh_request_read(self->wsi, self->port->shares);
    rh_exchange_identify(self->exchange, self->peer, self->peer_is_proxy);
}

static gboolean find_route(Connection *self, gboolean is_upgrade)
{
    const RhRoute *route = rh_router_find(self->port->routes, self->exchange, is_upgrade);

    if (route)
        self->route = *route;
    return route != NULL;
}

static void serve(Connection *self)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(self->exchange->language);

    set_reading(self, FALSE);
    lws_set_timeout(self->wsi, NO_PENDING_TIMEOUT, 0);
    allow(self, TRANSFER_PATIENCE);
    self->route.serve(self->exchange, self->route.data);
}

static Verdict begin_request(Connection *self)
{
    guint64 length = 0;

    if (self->exchange)
        return CLOSE;
    read_request(self);
    self->exchange->answered = answered_cb;
    self->exchange->carrier = self;

    g_auto(RhSpeaking) speaking = rh_language_speak(self->exchange->language);
    const gboolean measured = rh_request_measure(self->wsi, self->exchange, &length);

    /* libwebsockets loses its place in what follows a body. */
    self->closes = !measured || length > 0 || !g_str_equal(self->exchange->method, "GET");
    if (!measured || !find_route(self, FALSE)) {
        self->lingers = !measured || length > 0;
        allow(self, 1);
    } else if (length > 0) {
        self->body = g_byte_array_new();
        allow(self, TRANSFER_PATIENCE);
    } else {
        serve(self);
    }
    return KEEP;
}

static Verdict end_body(Connection *self)
{
    if (self->body) {
        g_bytes_unref(self->exchange->body);
        self->exchange->body = g_byte_array_free_to_bytes(g_steal_pointer(&self->body));
        serve(self);
        return KEEP;
    }
    if (self->lingers) {
        self->lingers = FALSE;
        lws_callback_on_writable(self->wsi);
        return KEEP;
    }
    /* An empty body ends in this way too. Any other call is for bytes past the body's end, and
     * would be repeated for ever. */
    return self->stray_ends++ == 0 ? KEEP : CLOSE;
}

/* Called again until all of the answer has gone. */
static Verdict write_answer(Connection *self)
{
    if (!self->exchange || self->exchange->status == 0)
        return KEEP;
    if (!self->sent) {
        self->sent = TRUE;
        if (!rh_request_write_answer(self->wsi, self->exchange, self->closes))
            return CLOSE;
    }
    if (lws_partial_buffered(self->wsi) || self->lingers)
        return KEEP;
    if (self->closes)
        return CLOSE;
    drop_exchange(self);
    allow(self, 1);
    return lws_http_transaction_completed(self->wsi) ? CLOSE : KEEP;
}

static Verdict judge_upgrade(Connection *self, const char *protocol)
{
    if (self->exchange || g_ascii_strcasecmp(protocol, "websocket") != 0)
        return CLOSE;
    read_request(self);

    RhExchange *exchange = self->exchange;
    g_auto(RhSpeaking) speaking = rh_language_speak(exchange->language);

    if (find_route(self, TRUE)) {
        if (rh_shares_hold(self->port->shares, exchange->address, RH_HELD_SOCKETS)) {
            self->socket_holder = g_strdup(exchange->address);
            return KEEP;
        }
        rh_exchange_refuse_limit(exchange, 429, RH_LIMIT_SOCKETS_PER_ADDRESS);
    }
    rh_request_write_answer(self->wsi, exchange, TRUE);
    return CLOSE;
}

static Verdict open_socket(Connection *self)
{
    g_autoptr(RhSocket) socket = NULL;

    self->wire = rh_wire_new(self->wsi, rh_shares_get_limits(self->port->shares),
                             self->exchange->language, &socket);
    self->exchange->status = 101;
    rh_exchange_log(self->exchange);
    drop_exchange(self);
    self->route.open(socket, self->route.data);
    return KEEP;
}

static Verdict handle_socket(Connection *self, enum lws_callback_reasons reason, const char *in,
                             gsize length)
{
    if (reason == LWS_CALLBACK_RECEIVE)
        return rh_wire_receive(self->wire, in, length) ? KEEP : CLOSE;
    if (reason == LWS_CALLBACK_SERVER_WRITEABLE)
        return rh_wire_write(self->wire) ? KEEP : CLOSE;
    if (reason == LWS_CALLBACK_RECEIVE_PONG)
        rh_wire_hear_pong(self->wire);
    return reason == LWS_CALLBACK_TIMER ? CLOSE : KEEP;
}

int rh_connection_handle(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                         size_t length)
{
    Connection *self = wsi ? lws_get_opaque_user_data(wsi) : NULL;

    if (!self)
        return KEEP;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return begin_request(self);
    case LWS_CALLBACK_HTTP_BODY:
        if (self->body)
            g_byte_array_append(self->body, in, (guint)length);
        return KEEP;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        return end_body(self);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return write_answer(self);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return judge_upgrade(self, in);
    case LWS_CALLBACK_ESTABLISHED:
        return open_socket(self);
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        lws_set_opaque_user_data(wsi, NULL);
        connection_free(self);
        return KEEP;
    default:
        return self->wire ? handle_socket(self, reason, in, length) : KEEP;
    }
}

/* libwebsockets' own timers are a sorted list, which is too slow with one for each socket. */
void rh_connections_watch(RhPort *port)
{
    const gint64 now = g_get_monotonic_time();

    for (const GList *link = port->connections.head; link; link = link->next) {
        const Connection *connection = link->data;

        if (connection->wire) {
            rh_wire_watch(connection->wire, now);
        } else if (now > connection->deadline) {
            lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
            lws_cancel_service(lws_get_context(connection->wsi));
        }
    }
}
