/* The one way in for JSON. json-glib 1.6 crashes on deep nesting, misreads huge integers and
 * ignores a second value, so these are checked before it sees the text. */
#pragma once

#include <json-glib/json-glib.h>

enum {
    RH_JSON_MAX_BYTES = 1 << 20, /* a line of a log, or a content file */
    RH_JSON_MAX_DEPTH = 32,
};

/* Parses exactly one object or array of strict JSON. `length` may be −1. An integer too large for
 * 64 bits is read as a real number. */
JsonNode *rh_json_parse(const char *text, gssize length, GError **error);

/* One line of JSON, without a line end. */
char *rh_json_object_to_string(JsonObject *object);

/* Whether a node (or NULL) is a whole number from `min` to `max`. 3.0 counts as 3. */
gboolean rh_json_node_to_int(JsonNode *node, gint64 min, gint64 max, gint64 *value);

/* The text of a node (or NULL), or NULL if it is not a string. */
const char *rh_json_node_to_text(JsonNode *node);

/* These read a member that must be there. The error names the key and the fault. */
gboolean rh_json_get_int(JsonObject *object, const char *key, gint64 min, gint64 max, gint64 *value,
                         GError **error);
const char *rh_json_get_text(JsonObject *object, const char *key, GError **error);
JsonArray *rh_json_get_array(JsonObject *object, const char *key, GError **error);
JsonObject *rh_json_get_object(JsonObject *object, const char *key, GError **error);
