/* A view as JSON, for outside bots and for clients. docs/rules/patience.md lists its keys. */
#pragma once

#include "engine/types.h"

#include <json-glib/json-glib.h>

/* As in RhGame. */
JsonObject *rh_pt_view_to_json(const RhState *view);
gboolean rh_pt_view_from_json(RhState *view, int viewer, JsonObject *object, GError **error);
