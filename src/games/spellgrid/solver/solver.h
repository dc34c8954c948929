/* Searches for a win. They see only the position, never a level's stored solution. A budget counts
 * the turns that are tried. `line` may be NULL. */
#pragma once

#include "engine/search.h"
#include "games/spellgrid/seams/state.h"

/* RhGame's `solve`: any winning line, as quickly as it can. */
RhVerdict rh_sg_solve(const RhState *state, RhSearch *search, RhActions *line);

/* Breadth first, so no winning line is shorter than the one that it finds. */
RhVerdict rh_sg_solve_shortest(const RhSgState *state, RhSearch *search, RhActions *line);
