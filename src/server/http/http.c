#include "server/http/http.h"

#include "engine/error.h"
#include "platform/daemon.h"
#include "server/http/connection.h"
#include "server/http/loop.h"

#include <errno.h>

enum {
    BACKLOG = 4096,
    ACCEPTS_AT_ONCE = 64,
    HEADER_BYTES = 8192,
    /* Each socket keeps a buffer of this size, and most messages are shorter. */
    RECEIVE_BYTES = 512,
    SEND_BYTES = 1 << 20,
};

struct RhHttp {
    RhPort port;
    GInetAddress *proxy;
    GSocket *listener;
    GSource *accepting; /* NULL while no descriptor is free */
    guint watch;
    RhLoop *loop;
    struct lws_context *context;
    struct lws_vhost *vhost;
};

static void stop_accepting(RhHttp *self)
{
    if (self->accepting)
        g_source_destroy(self->accepting);
    g_clear_pointer(&self->accepting, g_source_unref);
}

static gboolean accept_cb(GSocket *listener, GIOCondition condition, gpointer data)
{
    RhHttp *self = data;

    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        g_autoptr(GInetAddress) peer = NULL;
        int failure = 0;
        const int descriptor = rh_daemon_accept(listener, &peer, &failure);

        if (failure == EMFILE || failure == ENFILE)
            stop_accepting(self);
        if (descriptor < 0)
            break;

        g_autofree char *address = g_inet_address_to_string(peer);

        rh_connection_open(&self->port, self->vhost, descriptor, address,
                           self->proxy && g_inet_address_equal(peer, self->proxy));
    }
    return G_SOURCE_CONTINUE;
}

static void start_accepting(RhHttp *self)
{
    self->accepting = g_socket_create_source(self->listener, G_IO_IN, NULL);
    g_source_set_callback(self->accepting, G_SOURCE_FUNC(accept_cb), self, NULL);
    g_source_attach(self->accepting, NULL);
}

static gboolean watch_cb(gpointer data)
{
    RhHttp *self = data;

    rh_connections_watch(&self->port);
    rh_shares_sweep(self->port.shares);
    if (!self->accepting)
        start_accepting(self);
    return G_SOURCE_CONTINUE;
}

/* libwebsockets could listen itself, but would not say why it failed. */
static GSocket *listen_at(GSocketAddress *address, GError **error)
{
    g_autoptr(GSocket) listener = g_socket_new(g_socket_address_get_family(address),
                                               G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

    if (!listener)
        return NULL;
    g_socket_set_listen_backlog(listener, BACKLOG);
    return g_socket_bind(listener, address, TRUE, error) && g_socket_listen(listener, error)
               ? g_steal_pointer(&listener)
               : NULL;
}

static gboolean start_library(RhHttp *self, const RhLimits *limits, GError **error)
{
    static const struct lws_protocols protocols[] = {
        {"roundhouse", rh_connection_handle, .rx_buffer_size = RECEIVE_BYTES,
         .tx_packet_size = SEND_BYTES},
        {NULL},
    };
    static const lws_retry_bo_t no_pings = {0};
    const guint patience = (guint)limits->of[RH_LIMIT_QUIET_SECONDS];
    void *loops[] = {rh_loop_get_uv(self->loop)};
    const struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .gid = -1,
        .uid = -1,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_VALIDATE_UTF8,
        .foreign_loops = loops,
        .pcontext = &self->context,
        .max_http_header_data = HEADER_BYTES,
        .timeout_secs = patience,
        .timeout_secs_ah_idle = patience,
        .keepalive_timeout = (int)patience,
        .retry_and_idle_policy = &no_pings,
    };

    /* Its messages would quote what strangers sent. */
    lws_set_log_level(0, NULL);
    self->context = lws_create_context(&info);
    self->vhost = self->context ? lws_create_vhost(self->context, &info) : NULL;
    return self->vhost || rh_fail(error, RH_ERROR_INVALID, "%s",
                                  _("libwebsockets did not start. It needs its event library for "
                                    "libuv, which Debian calls libwebsockets-evlib-uv."));
}

RhHttp *rh_http_new(GInetSocketAddress *address, GInetAddress *proxy, const RhLimits *limits,
                    GError **error)
{
    g_autoptr(RhHttp) self = g_new0(RhHttp, 1);

    self->port = (RhPort){g_array_new(FALSE, FALSE, sizeof(RhRoute)), rh_shares_new(limits)};
    g_set_object(&self->proxy, proxy);
    self->loop = rh_loop_new();
    self->listener = listen_at(G_SOCKET_ADDRESS(address), error);
    if (!self->listener || !start_library(self, limits, error))
        return NULL;
    start_accepting(self);
    self->watch = g_timeout_add(1000, watch_cb, self);
    return g_steal_pointer(&self);
}

void rh_http_free(RhHttp *self)
{
    stop_accepting(self);
    g_clear_handle_id(&self->watch, g_source_remove);
    g_clear_object(&self->listener);
    /* The first call closes its handles, and the second frees it and clears the pointer. */
    for (int call = 0; call < 2 && self->context; call++) {
        lws_context_destroy(self->context);
        uv_run(rh_loop_get_uv(self->loop), UV_RUN_DEFAULT);
    }
    rh_loop_free(self->loop);
    g_clear_object(&self->proxy);
    rh_shares_free(self->port.shares);
    g_array_unref(self->port.routes);
    g_free(self);
}

guint16 rh_http_get_port(RhHttp *self)
{
    g_autoptr(GSocketAddress) address = g_socket_get_local_address(self->listener, NULL);

    return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(address));
}

void rh_http_route(RhHttp *self, const char *method, const char *pattern, RhRouteFunc func,
                   gpointer data)
{
    const RhRoute route = {method, pattern, .serve = func, .data = data};

    g_array_append_val(self->port.routes, route);
}

void rh_http_route_socket(RhHttp *self, const char *path, const char *bearer, RhSocketFunc func,
                          gpointer data)
{
    const RhRoute route = {"GET", path, .open = func, .bearer = bearer, .data = data};

    g_array_append_val(self->port.routes, route);
}
