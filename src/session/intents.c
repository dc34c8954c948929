#include "session/intents.h"

#include "engine/json.h"
#include "session/client-private.h"

/* One that holds only for the position that the client knows. */
static JsonObject *new_decision(RhClient *self, const char *type)
{
    JsonObject *intent = rh_message_new(type, NULL);

    json_object_set_int_member(intent, "after", rh_event_log_get_length(rh_client_get_log(self)));
    json_object_set_int_member(intent, "revision", rh_client_get_status(self)->revision);
    return intent;
}

/* Takes over `intent`. */
static void intend(RhClient *self, JsonObject *intent, GAsyncReadyCallback callback, gpointer data)
{
    rh_client_ask(self, intent, TRUE, NULL, callback, data);
    json_object_unref(intent);
}

void rh_client_play(RhClient *self, const RhAction *actions, guint count, RhPlayKind kind,
                    GAsyncReadyCallback callback, gpointer data)
{
    const RhGame *game = rh_client_get_setup(self)->game;
    const RhState *view = rh_client_get_view(self);
    g_autoptr(RhState) whole = count > 1 ? rh_message_imagine(game, view) : NULL;
    JsonObject *intent = new_decision(self, "action");

    json_object_set_array_member(intent, "actions",
                                 rh_message_write_line(game, whole ? whole : view, actions, count));
    json_object_set_boolean_member(intent, "automatic", kind == RH_PLAY_AUTOMATIC);
    intend(self, intent, callback, data);
}

void rh_client_play_text(RhClient *self, const char *text, GAsyncReadyCallback callback,
                         gpointer data)
{
    JsonObject *intent = new_decision(self, "action");

    json_object_set_string_member(intent, "action", text);
    intend(self, intent, callback, data);
}

void rh_client_forfeit_turn(RhClient *self, const char *note, GAsyncReadyCallback callback,
                            gpointer data)
{
    JsonObject *intent = rh_message_new("forfeit", NULL);

    json_object_set_string_member(intent, "note", note);
    intend(self, intent, callback, data);
}

void rh_client_undo(RhClient *self, GAsyncReadyCallback callback, gpointer data)
{
    intend(self, rh_message_new("undo", NULL), callback, data);
}

void rh_client_redo(RhClient *self, GAsyncReadyCallback callback, gpointer data)
{
    intend(self, rh_message_new("redo", NULL), callback, data);
}

void rh_client_go_back(RhClient *self, guint number, GAsyncReadyCallback callback, gpointer data)
{
    JsonObject *intent = new_decision(self, "go-back");

    json_object_set_int_member(intent, "to", number);
    intend(self, intent, callback, data);
}

void rh_client_give_up(RhClient *self, GAsyncReadyCallback callback, gpointer data)
{
    intend(self, rh_message_new("give-up", NULL), callback, data);
}

void rh_client_request(RhClient *self, JsonObject *message, GAsyncReadyCallback callback,
                       gpointer data)
{
    rh_client_ask(self, message, FALSE, NULL, callback, data);
    json_object_unref(message);
}

JsonObject *rh_client_request_finish(GAsyncResult *result, RhRefusal *why)
{
    g_autoptr(JsonObject) answer = g_task_propagate_pointer(G_TASK(result), NULL);
    const char *code = rh_message_text(answer, "error");
    const char *message = rh_message_text(answer, "message");

    if (rh_message_is(answer, "ack"))
        return g_steal_pointer(&answer);
    rh_refuse(why, g_intern_string(code ? code : RH_REFUSAL_BAD_MESSAGE), "%s",
              message ? message : "");
    return NULL;
}

gboolean rh_client_intent_finish(GAsyncResult *result, RhRefusal *why)
{
    g_autoptr(JsonObject) ack = rh_client_request_finish(result, why);

    return ack != NULL;
}

void rh_client_attend(RhClient *self, const RhAttention *attention)
{
    RhAttention *told = rh_client_get_attention(self);

    if (memcmp(told, attention, sizeof *told) == 0)
        return;

    g_autoptr(JsonObject) message = rh_message_new("attend", NULL);

    *told = *attention;
    json_object_set_boolean_member(message, "watching", attention->watching);
    json_object_set_boolean_member(message, "focused", attention->focused);
    json_object_set_int_member(message, "seen", attention->seen);
    json_object_set_int_member(message, "pace", attention->pace_ms);
    rh_client_tell(self, message);
}

/* NULL unless help was given, and is still wanted. */
static JsonObject *take_help(GAsyncResult *result)
{
    g_autoptr(JsonObject) answer = g_task_propagate_pointer(G_TASK(result), NULL);

    return answer && rh_message_is(answer, "ack") ? g_steal_pointer(&answer) : NULL;
}

void rh_client_ask_hint(RhClient *self, int grade, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(JsonObject) request = new_decision(self, "hint");

    json_object_set_int_member(request, "grade", grade);
    rh_client_ask(self, request, FALSE, cancellable, callback, data);
}

gboolean rh_client_hint_finish(GAsyncResult *result, RhActions *plan, RhRemark *reason)
{
    g_autoptr(JsonObject) answer = take_help(result);
    JsonArray *texts = answer ? rh_json_get_array(answer, "actions", NULL) : NULL;
    JsonObject *remark = texts ? rh_json_get_object(answer, "reason", NULL) : NULL;

    if (!remark)
        return FALSE;

    RhClient *self = g_task_get_source_object(G_TASK(result));
    const RhGame *game = rh_client_get_setup(self)->game;
    g_autoptr(RhState) whole = rh_message_imagine(game, rh_client_get_view(self));

    plan->len = 0;
    rh_message_read_line(game, whole, texts, plan);
    rh_message_read_remark(remark, reason);
    return TRUE;
}

void rh_client_ask_verdict(RhClient *self, gboolean find_last, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(JsonObject) request = new_decision(self, "verdict");

    json_object_set_boolean_member(request, "find_last", find_last);
    rh_client_ask(self, request, FALSE, cancellable, callback, data);
}

gboolean rh_client_verdict_finish(GAsyncResult *result, RhWinnability *verdict)
{
    g_autoptr(JsonObject) answer = take_help(result);

    for (int status = 0; answer && rh_winnability_names[status]; status++) {
        if (g_strcmp0(rh_message_text(answer, "verdict"), rh_winnability_names[status]) != 0)
            continue;
        *verdict = (RhWinnability){
            status,
            (guint)rh_message_number(answer, "last_winnable", 0, G_MAXINT, 0),
            rh_message_flag(answer, "exact"),
        };
        return TRUE;
    }
    return FALSE;
}
