/* Levels as files have them. */
#pragma once

#include "games/spellgrid/seams/state.h"

/* Reads one level in the native format, into rules whose words and cards are there. Its `pieces`
 * and `solution` may be set even if it fails. */
gboolean rh_sg_level_read(RhSgRules *rules, JsonNode *node, GError **error);

/* The native form of a record of the Keke AI Competition, without its id. */
JsonObject *rh_sg_keke_import(JsonObject *record, GError **error);
