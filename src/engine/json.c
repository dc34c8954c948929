#include "engine/json.h"

#include "engine/error.h"
#include "engine/language.h"

#include <math.h>

static GType value_type(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_NONE;
}

gboolean rh_json_node_to_int(JsonNode *node, gint64 min, gint64 max, gint64 *value)
{
    gint64 number = 0;

    if (value_type(node) == G_TYPE_INT64) {
        number = json_node_get_int(node);
    } else if (value_type(node) == G_TYPE_DOUBLE) {
        const double real = json_node_get_double(node);

        if (!(fabs(real) < 0x1p53) || real != floor(real))
            return FALSE;
        number = (gint64)real;
    } else {
        return FALSE;
    }
    if (number < min || number > max)
        return FALSE;
    *value = number;
    return TRUE;
}

const char *rh_json_node_to_text(JsonNode *node)
{
    return value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : NULL;
}

static JsonNode *required_member(JsonObject *object, const char *key, GError **error)
{
    JsonNode *node = json_object_get_member(object, key);

    if (!node)
        rh_fail(error, RH_ERROR_INVALID, _("“%s” is missing."), key);
    return node;
}

gboolean rh_json_get_int(JsonObject *object, const char *key, gint64 min, gint64 max, gint64 *value,
                         GError **error)
{
    JsonNode *node = required_member(object, key, error);

    if (!node)
        return FALSE;
    return rh_json_node_to_int(node, min, max, value) ||
           rh_fail(error, RH_ERROR_INVALID,
                   _("“%1$s” must be a whole number from %2$lld to %3$lld."), key, (long long)min,
                   (long long)max);
}

const char *rh_json_get_text(JsonObject *object, const char *key, GError **error)
{
    JsonNode *node = required_member(object, key, error);
    const char *text = rh_json_node_to_text(node);

    if (node && !text)
        rh_fail(error, RH_ERROR_INVALID, _("“%s” must be text in quotes."), key);
    return text;
}

JsonArray *rh_json_get_array(JsonObject *object, const char *key, GError **error)
{
    JsonNode *node = required_member(object, key, error);

    if (node && JSON_NODE_HOLDS_ARRAY(node))
        return json_node_get_array(node);
    if (node)
        rh_fail(error, RH_ERROR_INVALID, _("“%s” must be a list in [ ]."), key);
    return NULL;
}

JsonObject *rh_json_get_object(JsonObject *object, const char *key, GError **error)
{
    JsonNode *node = required_member(object, key, error);

    if (node && JSON_NODE_HOLDS_OBJECT(node))
        return json_node_get_object(node);
    if (node)
        rh_fail(error, RH_ERROR_INVALID, _("“%s” must be an object in { }."), key);
    return NULL;
}
