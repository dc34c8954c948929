#include "store/format/tally.h"

#include "engine/json.h"
#include "engine/language.h"

JsonObject *rh_tally_of(const RhGame *game, GArray *events)
{
    JsonObject *tally = json_object_new();

    for (guint first = 0, end = 0; first < events->len; first = end) {
        const RhEventType *type = rh_event_type(game, rh_events_get(events, first));

        while (end < events->len && rh_event_type(game, rh_events_get(events, end)) == type)
            end++;
        json_object_set_int_member(tally, type->name,
                                   json_object_get_int_member_with_default(tally, type->name, 0) +
                                       (end - first));
    }
    return tally;
}

static gboolean agrees(JsonObject *expected, JsonObject *found)
{
    g_autoptr(GList) names = json_object_get_members(expected);

    for (const GList *name = names; name; name = name->next) {
        const gint64 count = json_object_get_int_member(expected, name->data);
        gint64 unused = 0;

        if (!rh_json_node_to_int(json_object_get_member(found, name->data), count, count, &unused))
            return FALSE;
    }
    return json_object_get_size(expected) == json_object_get_size(found);
}

gboolean rh_tally_replay(const RhGame *game, JsonObject *tally, RhState *state, RhChange *change,
                         GError **error)
{
    RhRefusal why;

    if (game->to_act(state) != (int)change->seat)
        return rh_fail(error, RH_ERROR_INVALID, _("Seat %u acts out of turn."), change->seat);
    g_array_set_size(change->events, 0);
    if (!rh_game_parse_action(game, state, change->text, &change->action, &why) ||
        !rh_game_play(game, state, &change->action, change->events, &why))
        return rh_fail(error, RH_ERROR_INVALID, _("The action is not allowed. %s"), why.message);

    g_autoptr(JsonObject) expected = rh_tally_of(game, change->events);

    return agrees(expected, tally) ||
           rh_fail(error, RH_ERROR_INVALID, _("The tally of events is not what the rules give."));
}
