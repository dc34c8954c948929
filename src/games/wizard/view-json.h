/* A view in JSON; docs/rules/wizard.md lists the keys. As in RhGame. */
#pragma once

#include "engine/types.h"

#include <json-glib/json-glib.h>

JsonObject *rh_wz_view_to_json(const RhState *view);
gboolean rh_wz_view_from_json(RhState *view, int viewer, JsonObject *object, GError **error);
