/* The one way in and out for JSON. json-glib holds the values and escapes text, but its parser is
 * not used: it is not strict, it crashes on deep nesting, and its versions disagree. */
#pragma once

#include <json-glib/json-glib.h>

enum {
    RH_JSON_MAX_BYTES = 1 << 20, /* a content file, or a file's header */
    RH_JSON_MAX_DEPTH = 32,
    RH_JSON_MAX_MEMBERS = 1024, /* in one object, for rh_json_parse_within() */
};

/* Parses exactly one object or array of RFC 8259 JSON. `length` may be −1. Every string read is
 * valid UTF-8, so \u0000 and half a surrogate pair are refused. An integer too large for 64 bits is
 * read as a real, and a number too large for that is refused. Of two equal keys the last counts.
 * The values take about 20 times the memory of the text, and at worst about 100 times. */
JsonNode *rh_json_parse(const char *text, gssize length, GError **error);

/* The same with another limit on length, for records and for messages from the network. It also
 * limits the members of an object, as keys chosen to collide take quadratic time. */
JsonNode *rh_json_parse_within(const char *text, gssize length, gsize max_bytes, GError **error);

/* One line of strict JSON, without a line end, that reads back to the same values. Control codes
 * and marks that reorder text are escaped, so it is safe on a terminal. What JSON cannot hold is
 * replaced: NaN and infinity by null, bytes that are not UTF-8 by U+FFFD. */
char *rh_json_to_string(JsonNode *node);
char *rh_json_object_to_string(JsonObject *object);

/* The same for measurements: reals are rounded to 12 digits, and 3.0 is written as 3. */
char *rh_json_object_to_rounded_string(JsonObject *object);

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

/* Appends text as a JSON string, for a writer too busy to build a tree. */
void rh_json_append_string(GString *line, const char *text);
