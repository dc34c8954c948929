/* Where dragged cards may land. */
#pragma once

#include "control/lift.h"
#include "control/solitaire/referee.h"

/* Gives a lift of the card at an index a target for each place that takes it, and a refusal for
 * each that does not. A pile is the whole of its room. */
void rh_sol_add_drop_targets(RhLift *lift, const RhSolTurn *turn, const RhFrame *frame, int card);
