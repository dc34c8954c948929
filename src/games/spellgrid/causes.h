/* The tree of causes within one turn. The engines say only what happened and by whom; this works
 * out from that what led to what. */
#pragma once

#include "games/spellgrid/seams/state.h"

/* Gives each event of a turn its `cause` and `depth`, and each change of the rules its sentence.
 * `state` is as it was before them, and is played on.
 *
 * Events stay in the order in which they happened. So that a list of them still reads as a true
 * tree, one whose cause is in a branch that has closed hangs from the nearest cause of its cause.
 */
void rh_sg_trace_causes(RhSgState *state, RhSgEvent *events, guint count);
