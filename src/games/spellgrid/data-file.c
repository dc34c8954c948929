#include "games/spellgrid/data-file.h"

#include "engine/language.h"

JsonObject *rh_sg_read_object(JsonNode *node, const char *const *keys, GError **error)
{
    if (!node || !JSON_NODE_HOLDS_OBJECT(node)) {
        rh_fail(error, RH_ERROR_INVALID, _("An object in braces is needed here."));
        return NULL;
    }

    JsonObject *object = json_node_get_object(node);
    JsonObjectIter members;
    const char *key = NULL;

    json_object_iter_init_ordered(&members, object);
    while (json_object_iter_next_ordered(&members, &key, NULL)) {
        if (g_strv_contains(keys, key))
            continue;

        g_autofree char *known = g_strjoinv(", ", (char **)keys);

        rh_fail(error, RH_ERROR_INVALID, _("“%1$s” is not a key here. The keys are: %2$s."), key,
                known);
        return NULL;
    }
    return object;
}

JsonArray *rh_sg_read_list(JsonObject *object, const char *key, GError **error)
{
    if (!json_object_has_member(object, key) || json_object_get_null_member(object, key))
        return json_array_new();

    JsonArray *list = rh_json_get_array(object, key, error);

    return list ? json_array_ref(list) : NULL;
}

const char *rh_sg_read_item(JsonArray *list, const char *key, guint index, GError **error)
{
    const char *text = rh_json_node_to_text(json_array_get_element(list, index));

    if (!text)
        rh_fail(error, RH_ERROR_INVALID, _("Item %1$u of “%2$s” must be text in quotes."),
                index + 1, key);
    return text;
}

gboolean rh_sg_read_number(JsonObject *object, const char *key, int min, int max, int *value,
                           GError **error)
{
    gint64 number = 0;

    if (!rh_json_get_int(object, key, min, max, &number, error))
        return FALSE;
    *value = (int)number;
    return TRUE;
}

int rh_sg_find_choice(const char *const *choices, const char *word)
{
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(choices[i], word) == 0)
            return i;
    }
    return -1;
}

gboolean rh_sg_read_choice(JsonObject *object, const char *key, const char *const *choices,
                           int *value, GError **error)
{
    const char *word = rh_json_get_text(object, key, error);

    if (!word)
        return FALSE;
    *value = rh_sg_find_choice(choices, word);
    if (*value >= 0)
        return TRUE;

    g_autofree char *known = g_strjoinv(", ", (char **)choices);

    return rh_fail(error, RH_ERROR_INVALID, _("“%1$s” cannot be “%2$s”. It can be: %3$s."), key,
                   word, known);
}
