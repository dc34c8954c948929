/* Decides whether a position can be won with every card known, under the player's full rules.
 * docs/klondike-solver.md says how. */
#pragma once

#include "engine/search.h"
#include "games/klondike/solver/pruning.h"
#include "games/klondike/state/position.h"

/* The budget when a search names none: some seconds, which decides all but the rarest deals. */
#define RH_KL_SOLVER_BUDGET G_GUINT64_CONSTANT(20000000)

/* Working memory: small at first, and never above 256 MiB. Each thread needs its own. Reuse it for
 * many searches; no answer depends on the earlier ones. */
typedef struct RhKlSolver RhKlSolver;

RhKlSolver *rh_kl_solver_new_with(RhKlPruning pruning);

static inline RhKlSolver *rh_kl_solver_new(void)
{
    return rh_kl_solver_new_with(RH_KL_PRUNE_ALL);
}

void rh_kl_solver_free(RhKlSolver *solver);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhKlSolver, rh_kl_solver_free)

/* The verdict depends only on the position and the budget; the search's generator is not used. It
 * is unknown if the budget runs out, the search is stopped, or the position is not valid or has
 * unknown cards.
 *
 * A win replaces the contents of `line`, an array of RhKlMove, with tidied moves that end with
 * every card up; any other verdict empties it. Pass NULL if the verdict is enough, which is much
 * cheaper. Lines from successive positions need not agree, so following the first move of each
 * may go round in circles: follow one line until it turns a card or takes one from the waste. */
RhVerdict rh_kl_solver_solve(RhKlSolver *solver, const RhKlPosition *position,
                             const RhSearch *search, GArray *line);

/* How many nodes the last search took. */
guint64 rh_kl_solver_nodes(const RhKlSolver *solver);
