/* The fewest Moves that meet a goal within the Switch turn at hand. It plays by the game's own
 * `legal` and `apply`, and tries every route, so what it finds is proven. */
#pragma once

#include "engine/search.h"
#include "games/station-master/levels/clauses.h"

typedef struct {
    const GArray *goal;
    gboolean blind; /* go by breadth alone, without rh_sm_clauses_distance() */
    /* The answer */
    int moves;
    guint64 nodes;
} RhSmProof;

/* `view` is of seat 0, in its Switch turn. A win is added to `line`. The budget is in positions. */
RhVerdict rh_sm_solve_switching(const RhSmState *view, RhSmProof *proof, const RhSearch *search,
                                RhActions *line);
