/* What may be done. As in RhGame. */
#pragma once

#include "games/wizard/state.h"

gboolean rh_wz_check(const RhState *view, const RhAction *action, RhRefusal *why);
void rh_wz_legal(const RhState *view, RhActions *actions);
