#include "log/seat.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"

JsonArray *rh_seats_to_json(const RhSeat *seats, int count)
{
    JsonArray *list = json_array_new();

    for (int i = 0; i < count; i++) {
        JsonObject *object = json_object_new();

        if (seats[i].bot)
            json_object_set_string_member(object, "bot", seats[i].bot);
        if (seats[i].name)
            json_object_set_string_member(object, "name", seats[i].name);
        json_array_add_object_element(list, object);
    }
    return list;
}

/* Text that may be missing or null. */
static gboolean read_optional(JsonObject *object, const char *key, const char **text,
                              GError **error)
{
    JsonNode *node = json_object_get_member(object, key);

    if (!node || JSON_NODE_HOLDS_NULL(node))
        return TRUE;
    *text = rh_json_get_text(object, key, error);
    return *text != NULL;
}

gboolean rh_seats_from_json(JsonObject *object, int count, RhSeat *seats, GError **error)
{
    JsonArray *list = rh_json_get_array(object, "seats", error);

    if (!list)
        return FALSE;
    for (int i = 0; i < count; i++) {
        JsonNode *node =
            (int)json_array_get_length(list) == count ? json_array_get_element(list, i) : NULL;

        if (!node || !JSON_NODE_HOLDS_OBJECT(node))
            return rh_fail(error, RH_ERROR_INVALID,
                           _("“seats” must hold one object in { } for each seat of the game."));
        if (!read_optional(json_node_get_object(node), "bot", &seats[i].bot, error) ||
            !read_optional(json_node_get_object(node), "name", &seats[i].name, error))
            return FALSE;
    }
    return TRUE;
}
