/* What the readers of words, cards, seams and levels share. Errors name the key and the fault. */
#pragma once

#include "engine/error.h"
#include "engine/json.h"

#define RH_SG_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The object that a node holds, if it has no keys but `keys`, which end with NULL. */
JsonObject *rh_sg_read_object(JsonNode *node, const char *const *keys, GError **error);

/* A list that may be absent or null, and is then empty. The caller owns a reference. */
JsonArray *rh_sg_read_list(JsonObject *object, const char *key, GError **error);

/* Item `index` of the list `key`, which must be text. */
const char *rh_sg_read_item(JsonArray *list, const char *key, guint index, GError **error);

gboolean rh_sg_read_number(JsonObject *object, const char *key, int min, int max, int *value,
                           GError **error);

/* One of `choices`, which end with NULL, in any letter case. */
gboolean rh_sg_read_choice(JsonObject *object, const char *key, const char *const *choices,
                           int *value, GError **error);

/* The index of a word among `choices`, in any letter case, or −1. */
int rh_sg_find_choice(const char *const *choices, const char *word);

/* Puts "where: " before the error, and is FALSE. */
static inline gboolean rh_sg_blame(GError **error, const char *where)
{
    g_prefix_error(error, "%s: ", where);
    return FALSE;
}
