#pragma once

#include "engine/report.h"
#include "games/patience/solver/effort.h"
#include "games/patience/state/state.h"

/* Says why a move lost a game that `win` would have won, from the whole state before it. */
void rh_pt_post_mortem(const RhPtState *state, RhPtMove played, const RhPtLine *win,
                       RhRemark *reason);
