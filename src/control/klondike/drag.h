/* Where dragged cards may land. */
#pragma once

#include "control/lift.h"
#include "draw/klondike/terms.h"

/* Gives a lift of a free card a target for each place that takes it. A pile is its whole column,
 * and the four foundations are one place. */
void rh_kl_add_drop_targets(RhLift *lift, const RhKlState *view, const RhFrame *frame,
                            RhKlCard card);
