/* Reads a catalogue. */
#pragma once

#include "games/station-master/content/rules.h"

#include <json-glib/json-glib.h>

/* The default catalogue, which is built into the program. */
JsonNode *rh_sm_catalogue_default(void);

/* Checks a catalogue and reads it into zeroed `rules` for this many seats. The error gives the
 * path of the key, and the fault. Unknown keys are ignored. */
gboolean rh_sm_catalogue_read(JsonNode *catalogue, int seats, RhSmRules *rules, GError **error);
