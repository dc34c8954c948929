/* Searches for a win; docs/spellgrid-solver.md. They see only the position, never a level's stored
 * solution. A budget counts the turns that are tried. A winning line is added to `line`, which may
 * be NULL; it is empty for a game that is won. */
#pragma once

#include "engine/search.h"
#include "games/spellgrid/seams/state.h"

/* RhGame's `solve`: any winning line. Without `line` it spends nothing on making that short. */
RhVerdict rh_sg_solve(const RhState *state, RhSearch *search, RhActions *line);

/* Breadth first, so no winning line is shorter than the one that it finds. */
RhVerdict rh_sg_solve_shortest(const RhSgState *state, RhSearch *search, RhActions *line);
