#include "support/wire.h"

#include "engine/json.h"

G_DECLARE_FINAL_TYPE(RhWire, rh_wire, RH, WIRE, RhLink)

struct _RhWire {
    RhLink parent_instance;
    RhWire *peer;
    guint delay_ms;
    GString *sent;
    GQueue inbox; /* Parcel */
    guint timer;
};

typedef struct {
    gint64 due;
    char *text; /* NULL for the closing */
} Parcel;

static guint delay_ms = 200, messages, in_flight;

G_DEFINE_FINAL_TYPE(RhWire, rh_wire, RH_TYPE_LINK)

static void free_parcel(gpointer data)
{
    in_flight--;
    g_free(((Parcel *)data)->text);
    g_free(data);
}

static void await_next(RhWire *self);

static gboolean arrive_cb(gpointer data)
{
    g_autoptr(RhWire) self = g_object_ref(data);
    Parcel *parcel = g_queue_pop_head(&self->inbox);
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) root = parcel->text ? rh_json_parse(parcel->text, -1, &error) : NULL;

    g_assert_no_error(error);
    free_parcel(parcel);
    self->timer = 0;
    await_next(self);
    rh_link_deliver(RH_LINK(self), root ? json_node_get_object(root) : NULL);
    return G_SOURCE_REMOVE;
}

static void await_next(RhWire *self)
{
    const Parcel *next = g_queue_peek_head(&self->inbox);

    if (next && !self->timer) {
        const gint64 left = next->due - g_get_monotonic_time();

        self->timer = g_timeout_add((guint)(MAX(left, 0) + 999) / 1000, arrive_cb, self);
    }
}

static void post(RhWire *self, const char *text)
{
    const Parcel parcel = {g_get_monotonic_time() + (gint64)self->delay_ms * 1000, g_strdup(text)};

    in_flight++;
    g_queue_push_tail(&self->inbox, g_memdup2(&parcel, sizeof parcel));
    await_next(self);
}

static void send_text(RhLink *link, JsonObject *message)
{
    RhWire *self = RH_WIRE(link);
    g_autofree char *text = rh_json_object_to_string(message);

    messages++;
    g_string_append_printf(self->sent, "%s\n", text);
    if (self->peer)
        post(self->peer, text);
}

static void rh_wire_finalize(GObject *object)
{
    RhWire *self = RH_WIRE(object);

    if (self->peer) {
        self->peer->peer = NULL;
        post(self->peer, NULL);
    }
    g_clear_handle_id(&self->timer, g_source_remove);
    g_queue_clear_full(&self->inbox, free_parcel);
    g_string_free(self->sent, TRUE);
    G_OBJECT_CLASS(rh_wire_parent_class)->finalize(object);
}

static void rh_wire_class_init(RhWireClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_wire_finalize;
    RH_LINK_CLASS(class)->send = send_text;
}

static void rh_wire_init(RhWire *self)
{
    self->delay_ms = delay_ms;
    self->sent = g_string_new(NULL);
}

void rh_wire_set_delay(guint ms)
{
    delay_ms = ms;
}

void rh_wire_pair(RhLink **host_end, RhLink **seat_end)
{
    RhWire *host = g_object_new(rh_wire_get_type(), NULL);
    RhWire *seat = g_object_new(rh_wire_get_type(), NULL);

    host->peer = seat;
    seat->peer = host;
    *host_end = RH_LINK(host);
    *seat_end = RH_LINK(seat);
}

const char *rh_wire_get_sent(RhLink *end)
{
    return RH_WIRE(end)->sent->str;
}

guint rh_wire_count_messages(void)
{
    return messages;
}

guint rh_wire_count_in_flight(void)
{
    return in_flight;
}
