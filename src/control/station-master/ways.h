/* Where a train can get to with several Moves. */
#pragma once

#include "draw/station-master/overlay.h"

/* Finds the ways to every square within `moves` Moves, for a train of the seat that is switching in
 * `view`. A square's ways all end differently. They are those with the fewest Moves, the one that
 * couples least first; and then longer ones, if they couple less still. */
void rh_sm_find_ways(const RhSmState *view, int train, int moves, RhSmWays reach[RH_SM_SQUARES]);
