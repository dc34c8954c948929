#include "session/messages.h"

#include "engine/json.h"

JsonObject *rh_message_new(const char *type, const char *id)
{
    JsonObject *message = json_object_new();

    json_object_set_string_member(message, "type", type);
    if (id)
        json_object_set_string_member(message, "id", id);
    return message;
}

JsonObject *rh_message_new_error(const char *id, const RhRefusal *why)
{
    JsonObject *message = rh_message_new("error", id);

    json_object_set_string_member(message, "error", why->code);
    json_object_set_string_member(message, "message", why->message);
    return message;
}

gboolean rh_message_is(JsonObject *message, const char *type)
{
    return g_strcmp0(rh_message_text(message, "type"), type) == 0;
}

const char *rh_message_text(JsonObject *message, const char *key)
{
    return rh_json_node_to_text(json_object_get_member(message, key));
}

gboolean rh_message_flag(JsonObject *message, const char *key)
{
    JsonNode *node = json_object_get_member(message, key);

    return node && json_node_get_value_type(node) == G_TYPE_BOOLEAN && json_node_get_boolean(node);
}

int rh_message_number(JsonObject *message, const char *key, int min, int max, int fallback)
{
    gint64 value = 0;

    return rh_json_node_to_int(json_object_get_member(message, key), min, max, &value) ? (int)value
                                                                                       : fallback;
}

JsonNode *rh_message_write_content(const RhSetup *setup)
{
    const RhContent *role = setup->game->content;
    g_autoptr(JsonNode) content = role && role->without_chance
                                      ? role->without_chance(setup->content)
                                      : json_node_ref(setup->content);

    return json_node_copy(content);
}

JsonArray *rh_message_write_legal(const RhGame *game, const RhState *view)
{
    g_auto(RhActions) legal = {0};
    JsonArray *texts = json_array_new();

    game->legal(view, &legal);
    for (guint i = 0; i < legal.len; i++) {
        g_autofree char *text = rh_game_format_action(game, view, &legal.items[i]);

        json_array_add_string_element(texts, text);
    }
    return texts;
}

JsonArray *rh_message_write_line(const RhGame *game, const RhState *state, const RhAction *actions,
                                 guint count)
{
    g_autoptr(RhState) ahead = rh_game_copy_state(game, state);
    JsonArray *texts = json_array_new();

    for (guint i = 0; i < count; i++) {
        g_autofree char *text = rh_game_format_action(game, ahead, &actions[i]);

        json_array_add_string_element(texts, text);
        if (i + 1 < count)
            rh_game_play(game, ahead, &actions[i], NULL, NULL);
    }
    return texts;
}

void rh_message_read_line(const RhGame *game, const RhState *state, JsonArray *texts,
                          RhActions *line)
{
    g_autoptr(RhState) ahead = rh_game_copy_state(game, state);

    for (guint i = 0; i < json_array_get_length(texts); i++) {
        const char *text = rh_json_node_to_text(json_array_get_element(texts, i));
        RhAction action;

        if (!text || !rh_game_parse_action(game, ahead, text, &action, NULL))
            return;
        rh_actions_add(line, action);
        rh_game_play(game, ahead, &action, NULL, NULL);
    }
}

RhState *rh_message_imagine(const RhGame *game, const RhState *view)
{
    RhState *state = rh_game_copy_state(game, view);
    RhRng rng = rh_rng_seeded(0);

    game->sample(state, &rng);
    return state;
}

JsonObject *rh_message_write_remark(const RhRemark *remark)
{
    JsonObject *object = json_object_new();

    json_object_set_int_member(object, "tone", remark->tone);
    json_object_set_string_member(object, "title", remark->title);
    json_object_set_string_member(object, "detail", remark->detail);
    json_object_set_string_member(object, "pieces", remark->pieces);
    json_object_set_boolean_member(object, "has_more", remark->has_more);
    return object;
}

static const char *text_or_nothing(JsonObject *object, const char *key)
{
    const char *text = rh_message_text(object, key);

    return text ? text : "";
}

void rh_message_read_remark(JsonObject *object, RhRemark *remark)
{
    *remark = (RhRemark){
        .tone = rh_message_number(object, "tone", RH_TONE_PLAIN, RH_TONE_BAD, RH_TONE_PLAIN),
        .has_more = rh_message_flag(object, "has_more"),
    };
    RH_FORMAT(remark->title, "%s", text_or_nothing(object, "title"));
    RH_FORMAT(remark->detail, "%s", text_or_nothing(object, "detail"));
    RH_FORMAT(remark->pieces, "%s", text_or_nothing(object, "pieces"));
}
