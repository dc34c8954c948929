#include "server/tables/services.h"

#include "server/http/metrics.h"
#include "session/messages.h"

struct RhServices {
    const RhServerContext *context;
    RhAgenda *agenda;
    GQueue sockets;      /* the first is next */
    GHashTable *pending; /* from an id to its Request */
    guint64 last_id;
};

typedef struct {
    RhServices *services;
    char *id;
    RhLink *asked;
    RhAlarm late;
    GCancellable *cancellable;
    RhAnsweredFunc func;
    gpointer data;
} Request;

static void free_request(gpointer data)
{
    Request *request = data;

    rh_agenda_cancel(request->services->agenda, &request->late);
    g_object_unref(request->cancellable);
    g_free(request->id);
    g_free(request);
}

static void conclude(Request *request, const char *action)
{
    if (!g_cancellable_is_cancelled(request->cancellable))
        request->func(action, request->data);
    g_hash_table_remove(request->services->pending, request->id);
}

static void late_cb(gpointer request)
{
    conclude(request, NULL);
}

static void message_cb(RhLink *link, JsonObject *message, gpointer data)
{
    RhServices *self = data;
    const char *id = rh_message_text(message, "request_id");
    Request *request = id ? g_hash_table_lookup(self->pending, id) : NULL;

    if (request && request->asked == link)
        conclude(request, rh_message_text(message, "action"));
}

static void count_sockets(RhServices *self)
{
    *rh_metric("roundhouse_bot_services", RH_METRIC_GAUGE, "Connected bot services.") =
        self->sockets.length;
}

static void closed_cb(RhLink *link, gpointer data)
{
    RhServices *self = data;
    g_autoptr(GList) requests = g_hash_table_get_values(self->pending);

    g_queue_remove(&self->sockets, link);
    count_sockets(self);
    for (const GList *each = requests; each; each = each->next) {
        if (((Request *)each->data)->asked == link)
            conclude(each->data, NULL);
    }
    g_object_unref(link);
}

static void connected_cb(RhSocket *socket, gpointer data)
{
    RhServices *self = data;

    rh_socket_trust(socket);
    g_queue_push_tail(&self->sockets, g_object_ref(socket));
    count_sockets(self);
    g_signal_connect(socket, "message", G_CALLBACK(message_cb), self);
    g_signal_connect(socket, "closed", G_CALLBACK(closed_cb), self);
}

RhServices *rh_services_new(const RhServerContext *context, RhAgenda *agenda)
{
    RhServices *self = g_new(RhServices, 1);

    *self = (RhServices){context, agenda, G_QUEUE_INIT,
                         g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_request)};
    rh_http_route_socket(context->http, "/internal/ai", context->ai_secret, connected_cb, self);
    return self;
}

void rh_services_free(RhServices *self)
{
    g_hash_table_unref(self->pending);
    g_free(self);
}

gboolean rh_services_are_there(RhServices *self)
{
    return self->sockets.length > 0;
}

void rh_services_ask(RhServices *self, JsonObject *request, GCancellable *cancellable,
                     RhAnsweredFunc func, gpointer data)
{
    const gint64 patience = (gint64)self->context->limits.of[RH_LIMIT_BOT_SECONDS] * G_USEC_PER_SEC;
    Request *pending = g_new(Request, 1);

    *pending = (Request){
        .services = self,
        .id = g_strdup_printf("%" G_GUINT64_FORMAT, ++self->last_id),
        .asked = g_queue_pop_head(&self->sockets),
        .late = {late_cb, pending},
        .cancellable = g_object_ref(cancellable),
        .func = func,
        .data = data,
    };
    g_queue_push_tail(&self->sockets, pending->asked);
    g_hash_table_insert(self->pending, pending->id, pending);
    rh_agenda_ring_by(self->agenda, &pending->late, g_get_monotonic_time() + patience);
    json_object_set_string_member(request, "request_id", pending->id);
    rh_link_send(pending->asked, request);
}
