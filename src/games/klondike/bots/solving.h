/* What the game asks of the solver. */
#pragma once

#include "games/klondike/bots/ways.h"
#include "games/klondike/solver/solver.h"

/* A solver, and the search on whose behalf it runs. */
typedef struct {
    RhKlSolver *solver;
    const RhSearch *search;
} RhKlOracle;

RhKlOracle rh_kl_oracle(const RhSearch *search);
void rh_kl_oracle_clear(RhKlOracle *oracle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhKlOracle, rh_kl_oracle_clear)

/* As rh_kl_solver_solve(), with this budget. */
RhVerdict rh_kl_oracle_ask(RhKlOracle *oracle, const RhKlPosition *position, guint64 budget,
                           GArray *line);

/* Finds the most natural of a position's `ways` that is proven to win. Asking again after each of
 * its moves never leads back to the same position. `budget` is for the position itself, and is
 * spent only if no way wins easily. */
RhVerdict rh_kl_oracle_choose(RhKlOracle *oracle, const RhKlPosition *position, const GArray *ways,
                              guint64 budget, RhKlWay *way);

/* As in RhGame. */
RhVerdict rh_kl_solve(const RhState *state, RhSearch *search, RhActions *line);
