/* Reads what view-json.h writes. */
#pragma once

#include "engine/types.h"

#include <json-glib/json-glib.h>

/* As in RhGame. */
gboolean rh_sm_view_from_json(RhState *view, int viewer, JsonObject *object, GError **error);
