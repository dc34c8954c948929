#pragma once

#include "engine/search.h"
#include "games/patience/solver/effort.h"
#include "games/patience/state/state.h"

extern const RhCause rh_pt_causes[];

/* Says why a move lost a game that `win` would have won, from the whole state before it: sets
 * the judgement's reason, its cause and what to do instead. */
void rh_pt_post_mortem(const RhPtState *state, RhPtMove played, const RhPtLine *win,
                       RhJudgement *judgement);
