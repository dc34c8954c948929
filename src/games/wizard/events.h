/* The types of event, and how each changes the state. As in RhGame. */
#pragma once

#include "games/wizard/state.h"

extern const RhEventType rh_wz_event_types[RH_WZ_EVENT_TYPES];
gboolean rh_wz_fold(RhState *state, const RhEvent *event);
const char *rh_wz_audit(const RhState *state);
