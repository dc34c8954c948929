/* The link within one process. */
#include "session/link.h"

G_DECLARE_FINAL_TYPE(RhDirectLink, rh_direct_link, RH, DIRECT_LINK, RhLink)

struct _RhDirectLink {
    RhLink parent_instance;
    RhDirectLink *peer; /* NULL once it has gone */
    GQueue inbox;       /* JsonObject, or NULL for the closing */
    GSource *postman;
};

G_DEFINE_FINAL_TYPE(RhDirectLink, rh_direct_link, RH_TYPE_LINK)

static void post(RhDirectLink *self, JsonObject *message)
{
    g_queue_push_tail(&self->inbox, message ? json_object_ref(message) : NULL);
    g_source_set_ready_time(self->postman, 0);
}

static gboolean deliver_cb(gpointer data)
{
    g_autoptr(RhDirectLink) self = g_object_ref(data);
    g_autoptr(JsonObject) message = g_queue_pop_head(&self->inbox);

    if (g_queue_is_empty(&self->inbox))
        g_source_set_ready_time(self->postman, -1);
    rh_link_deliver(RH_LINK(self), message);
    return G_SOURCE_CONTINUE;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    return callback(data);
}

static void send_directly(RhLink *link, JsonObject *message)
{
    if (RH_DIRECT_LINK(link)->peer)
        post(RH_DIRECT_LINK(link)->peer, message);
}

static void rh_direct_link_finalize(GObject *object)
{
    RhDirectLink *self = RH_DIRECT_LINK(object);

    if (self->peer) {
        self->peer->peer = NULL;
        post(self->peer, NULL);
    }
    while (!g_queue_is_empty(&self->inbox)) {
        JsonObject *unread = g_queue_pop_head(&self->inbox);

        g_clear_pointer(&unread, json_object_unref);
    }
    g_source_destroy(self->postman);
    g_source_unref(self->postman);
    G_OBJECT_CLASS(rh_direct_link_parent_class)->finalize(object);
}

static void rh_direct_link_class_init(RhDirectLinkClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_direct_link_finalize;
    RH_LINK_CLASS(class)->send = send_directly;
}

static void rh_direct_link_init(RhDirectLink *self)
{
    static GSourceFuncs funcs = {.dispatch = dispatch};

    self->postman = g_source_new(&funcs, sizeof(GSource));
    g_source_set_priority(self->postman, G_PRIORITY_HIGH);
    g_source_set_callback(self->postman, deliver_cb, self, NULL);
    g_source_attach(self->postman, g_main_context_get_thread_default());
}

void rh_link_pair_direct(RhLink **host_end, RhLink **seat_end)
{
    RhDirectLink *host = g_object_new(rh_direct_link_get_type(), NULL);
    RhDirectLink *seat = g_object_new(rh_direct_link_get_type(), NULL);

    host->peer = seat;
    seat->peer = host;
    *host_end = RH_LINK(host);
    *seat_end = RH_LINK(seat);
}
