/* Why an action is refused. The words come from what the player has seen. */
#pragma once

#include "engine/action.h"
#include "games/patience/state/state.h"

/* The same as Klondike's. */
#define RH_PT_REFUSAL_INVALID_SOURCE "INVALID_SOURCE"
#define RH_PT_REFUSAL_INVALID_DESTINATION "INVALID_DESTINATION"
#define RH_PT_REFUSAL_EMPTY_SOURCE "EMPTY_SOURCE"
#define RH_PT_REFUSAL_RULE_VIOLATION "RULE_VIOLATION"

/* Whether any move is allowed. `why` may be NULL. */
gboolean rh_pt_check_move(const RhPtState *view, RhPtMove move, RhRefusal *why);

/* As in RhGame. */
gboolean rh_pt_check(const RhState *view, const RhAction *action, RhRefusal *why);
