#include "session/link.h"

#include "engine/json.h"

static guint message_signal, closed_signal;

G_DEFINE_ABSTRACT_TYPE(RhLink, rh_link, G_TYPE_OBJECT)

static void parse_and_send(RhLink *self, RhWrittenState state)
{
    g_autoptr(GString) text = g_string_append_c(state.text, '}');
    g_autoptr(JsonNode) node = rh_json_parse_within(text->str, (gssize)text->len, text->len, NULL);

    g_return_if_fail(node);
    if (state.setup)
        json_object_set_object_member(json_node_get_object(node), "setup",
                                      json_object_ref(state.setup));
    rh_link_send(self, json_node_get_object(node));
}

static void rh_link_class_init(RhLinkClass *class)
{
    class->send_state = parse_and_send;
    message_signal = g_signal_new("message", RH_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, JSON_TYPE_OBJECT | G_SIGNAL_TYPE_STATIC_SCOPE);
    closed_signal = g_signal_new("closed", RH_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void rh_link_init(RhLink *self)
{
}

void rh_link_send(RhLink *self, JsonObject *message)
{
    RH_LINK_GET_CLASS(self)->send(self, message);
}

void rh_link_send_state(RhLink *self, RhWrittenState state)
{
    RH_LINK_GET_CLASS(self)->send_state(self, state);
}

void rh_link_deliver(RhLink *self, JsonObject *message)
{
    if (message)
        g_signal_emit(self, message_signal, 0, message);
    else
        g_signal_emit(self, closed_signal, 0);
}
