/* Reads nested JSON, knowing the path of every value. After the first fault every call returns a
 * harmless value and reports nothing more, so callers need not check each one. */
#pragma once

#include "engine/types.h"

#include <json-glib/json-glib.h>

enum { RH_JSON_PATH_SIZE = 96 };

/* Start from {0}. */
typedef struct {
    char path[RH_JSON_PATH_SIZE]; /* empty for the whole */
    char reason[384];             /* a sentence; empty while all is well */
} RhJsonFault;

/* The whole is {node, &fault}. */
typedef struct {
    JsonNode *node; /* NULL if it is missing */
    RhJsonFault *fault;
    char path[RH_JSON_PATH_SIZE]; /* such as deck[3].car */
} RhJsonKey;

static inline gboolean rh_json_key_failed(const RhJsonKey *key)
{
    return key->fault->reason[0] != '\0';
}

static inline gboolean rh_json_key_is_null(const RhJsonKey *key)
{
    return key->node && JSON_NODE_HOLDS_NULL(key->node);
}

/* Reports a fault of this key, in a sentence. */
void rh_json_key_fail(const RhJsonKey *key, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reports one unless the value `fits` with the others. Returns whether all is well so far. */
gboolean rh_json_key_require(const RhJsonKey *key, gboolean fits);

/* A member of an object, in any letter case. */
RhJsonKey rh_json_key_member(const RhJsonKey *object, const char *name);

/* The names of an object's members. Free the list only. */
GList *rh_json_key_names(const RhJsonKey *object);

/* The length of a list, and an item below it. */
int rh_json_key_length(const RhJsonKey *list, int min, int max);
RhJsonKey rh_json_key_item(const RhJsonKey *list, int index);

int rh_json_key_number(const RhJsonKey *key, int min, int max);
const char *rh_json_key_text(const RhJsonKey *key);

/* The index of the key's word in a list that ends with NULL. */
int rh_json_key_word(const RhJsonKey *key, const char *const *words);

/* The same, for a member of an object. */
int rh_json_read_number(const RhJsonKey *object, const char *name, int min, int max);
int rh_json_read_word(const RhJsonKey *object, const char *name, const char *const *words);
gboolean rh_json_read_flag(const RhJsonKey *object, const char *name);

/* A number that may be null, and is then `none`. */
int rh_json_read_number_or(const RhJsonKey *object, const char *name, int min, int max, int none);

/* Makes a game's `view_from_json` of a function that reads the whole and reports its faults. */
typedef void (*RhViewReader)(const RhJsonKey *root, RhState *view);
gboolean rh_json_read_view(JsonObject *object, RhViewReader read, RhState *view, GError **error);
