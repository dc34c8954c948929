/* The stages of a solution. The position that each is given is not won. */
#pragma once

#include "games/spellgrid/solver/effort.h"
#include "games/spellgrid/solver/frontier.h"
#include "games/spellgrid/solver/sieve.h"

/* shortest.c: breadth first. It adds a shortest line to `line`. */
RhVerdict rh_sg_search_shortest(const RhSgState *root, RhSgSieve *sieve, RhSgEffort *effort,
                                RhActions *line);

/* explore.c: best first. It adds the legs of a win (see legs.h) to `legs`. */
RhVerdict rh_sg_explore(const RhSgState *root, RhSgAim aim, RhSgSieve *sieve, RhSgEffort *effort,
                        RhActions *legs);

/* trim.c: drops the legs that a win can do without, as far as the effort lasts, and adds the
 * actions of the rest to `line`. */
void rh_sg_trim(const RhSgState *root, const RhActions *legs, RhSgEffort *effort, RhActions *line);
