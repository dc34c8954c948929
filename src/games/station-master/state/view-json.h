/* Writes a view in JSON. docs/rules/station-master.md lists the keys. */
#pragma once

#include "games/station-master/state/state.h"

#include <json-glib/json-glib.h>

/* By RhSmSquareKind, and then NULL; by RhSmSource; by RhSmHit. */
extern const char *const rh_sm_square_kind_words[];
extern const char *const rh_sm_source_words[RH_SM_SOURCES];
extern const char *const rh_sm_hit_words[RH_SM_HIT_KINDS];

JsonObject *rh_sm_view_to_json(const RhSmState *view);
