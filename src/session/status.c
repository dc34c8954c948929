#include "session/status.h"

#include "engine/json-text.h"
#include "engine/language.h"
#include "session/messages.h"

static const struct {
    const char *key;
    glong offset;
} flags[] = {
    {"may_act", G_STRUCT_OFFSET(RhGameStatus, may_act)},
    {"over", G_STRUCT_OFFSET(RhGameStatus, finished)},
    {"given_up", G_STRUCT_OFFSET(RhGameStatus, given_up)},
    {"trying", G_STRUCT_OFFSET(RhGameStatus, trying)},
    {"main_over", G_STRUCT_OFFSET(RhGameStatus, main_finished)},
    {"begun", G_STRUCT_OFFSET(RhGameStatus, begun)},
    {"undone", G_STRUCT_OFFSET(RhGameStatus, undone)},
    {"can_undo", G_STRUCT_OFFSET(RhGameStatus, can_undo)},
    {"can_redo", G_STRUCT_OFFSET(RhGameStatus, can_redo)},
    {"can_ask", G_STRUCT_OFFSET(RhGameStatus, can_ask)},
};

void rh_status_write(const RhGameStatus *status, GString *line)
{
    if (status->to_act == RH_NO_SEAT)
        g_string_append(rh_json_member(line, "seat"), "null");
    else
        rh_json_append_int(rh_json_member(line, "seat"), status->to_act);
    g_string_append(line, ",\"scores\":[");
    for (int seat = 0; seat < status->outcome.seats; seat++)
        rh_json_append_int(rh_json_next(line), status->outcome.scores[seat]);
    g_string_append(line, "],\"winners\":[");
    for (int seat = 0; seat < status->outcome.seats; seat++) {
        if (status->outcome.winners >> seat & 1)
            rh_json_append_int(rh_json_next(line), seat);
    }
    g_string_append_c(line, ']');
    rh_json_append_int(rh_json_member(line, "revision"), status->revision);
    rh_json_append_int(rh_json_member(line, "head"), status->head);
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
        rh_json_append_flag(rh_json_member(line, flags[i].key),
                            G_STRUCT_MEMBER(gboolean, status, flags[i].offset));
}

static gboolean read_outcome(JsonArray *scores, JsonArray *winners, RhOutcome *outcome)
{
    gint64 value = 0;

    if (json_array_get_length(scores) > RH_MAX_SEATS)
        return FALSE;
    outcome->seats = (int)json_array_get_length(scores);
    for (int seat = 0; seat < outcome->seats; seat++) {
        if (!rh_json_node_to_int(json_array_get_element(scores, seat), G_MININT, G_MAXINT, &value))
            return FALSE;
        outcome->scores[seat] = (int)value;
    }
    for (guint i = 0; i < json_array_get_length(winners); i++) {
        if (!rh_json_node_to_int(json_array_get_element(winners, i), 0, outcome->seats - 1, &value))
            return FALSE;
        outcome->winners |= 1U << value;
    }
    return TRUE;
}

gboolean rh_status_from_json(JsonObject *object, RhGameStatus *status, GError **error)
{
    JsonArray *scores = rh_json_get_array(object, "scores", error);
    JsonArray *winners = scores ? rh_json_get_array(object, "winners", error) : NULL;

    *status = (RhGameStatus){0};
    if (!winners)
        return FALSE;
    if (!read_outcome(scores, winners, &status->outcome))
        return rh_fail(error, RH_ERROR_INVALID, _("The scores do not fit the seats."));
    status->to_act = rh_message_number(object, "seat", 0, status->outcome.seats - 1, RH_NO_SEAT);
    status->revision = (guint)rh_message_number(object, "revision", 0, G_MAXINT, 0);
    status->head = (guint)rh_message_number(object, "head", 0, G_MAXINT, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
        G_STRUCT_MEMBER(gboolean, status, flags[i].offset) = rh_message_flag(object, flags[i].key);
    status->outcome.over = status->finished && !status->given_up;
    return TRUE;
}
