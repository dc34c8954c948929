#include "server/tables/visitor.h"

#include "engine/json.h"
#include "server/http/socket.h"
#include "session/messages.h"

G_DEFINE_FINAL_TYPE(RhVisitor, rh_visitor, RH_TYPE_LINK)

static void take_from_host(RhLink *link, JsonObject *message)
{
    RH_VISITOR(link)->hearing->message(RH_VISITOR(link), message);
}

static void take_state_from_host(RhLink *link, RhWrittenState state)
{
    RH_VISITOR(link)->hearing->state(RH_VISITOR(link), state);
}

static void rh_visitor_finalize(GObject *object)
{
    g_queue_clear_full(&RH_VISITOR(object)->early, (GDestroyNotify)json_object_unref);
    G_OBJECT_CLASS(rh_visitor_parent_class)->finalize(object);
}

static void rh_visitor_class_init(RhVisitorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_visitor_finalize;
    RH_LINK_CLASS(class)->send = take_from_host;
    RH_LINK_CLASS(class)->send_state = take_state_from_host;
}

static void rh_visitor_init(RhVisitor *self)
{
}

RhVisitor *rh_visitor_new(RhLink *outside, GHashTable *roll)
{
    RhVisitor *self = g_object_new(RH_TYPE_VISITOR, NULL);

    self->outside = g_object_ref(outside);
    self->roll = roll;
    g_hash_table_add(roll, self);
    return self;
}

void rh_visitor_write(RhVisitor *self, const GString *text)
{
    if (RH_IS_SOCKET(self->outside)) {
        rh_socket_send_text(RH_SOCKET(self->outside), text->str, text->len);
    } else if (self->outside) {
        g_autoptr(JsonNode) node =
            rh_json_parse_within(text->str, (gssize)text->len, text->len, NULL);

        g_return_if_fail(node);
        rh_link_send(self->outside, json_node_get_object(node));
    }
}

void rh_visitor_send(RhVisitor *self, JsonObject *message)
{
    if (self->outside)
        rh_link_send(self->outside, message);
}

void rh_visitor_refuse(RhVisitor *self, const char *id, const RhRefusal *why)
{
    g_autoptr(JsonObject) message = rh_message_new_error(id, why);

    rh_visitor_send(self, message);
}

void rh_visitor_close(RhVisitor *self)
{
    if (!self->outside)
        return;
    self->ended = TRUE;
    g_signal_handlers_disconnect_by_data(self->outside, self);
    g_clear_object(&self->outside);
    g_hash_table_remove(self->roll, self);
}
