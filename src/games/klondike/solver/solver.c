#include "games/klondike/solver/solver.h"

#include "games/klondike/solver/line.h"
#include "games/klondike/solver/prover.h"
#include "games/klondike/solver/steps.h"

/* One early mistake can bury a depth-first search, so it starts again and again in another order.
 */
enum { FIRST_EFFORT = 1000, EFFORT_GROWTH_PERCENT = 20, RESTART_NOISE = 150 };

struct RhKlSolver {
    RhKlProver prover;
};

RhKlSolver *rh_kl_solver_new_with(RhKlPruning pruning)
{
    RhKlSolver *solver = g_new(RhKlSolver, 1);

    rh_kl_prover_init(&solver->prover);
    solver->prover.terms.pruning = pruning;
    return solver;
}

void rh_kl_solver_free(RhKlSolver *solver)
{
    rh_kl_prover_clear(&solver->prover);
    g_free(solver);
}

guint64 rh_kl_solver_nodes(const RhKlSolver *solver)
{
    return solver->prover.nodes;
}

static RhVerdict decide(RhKlProver *prover, const RhKlBoard *board, RhKlSet reach, guint64 budget)
{
    RhVerdict verdict = RH_VERDICT_UNKNOWN;
    guint64 effort = FIRST_EFFORT;
    guint32 noise = 0;

    while (verdict == RH_VERDICT_UNKNOWN && prover->nodes < budget && !prover->stopped) {
        verdict =
            rh_kl_prover_attempt(prover, board, reach, MIN(effort, budget - prover->nodes), noise);
        effort += effort * EFFORT_GROWTH_PERCENT / 100;
        noise = RESTART_NOISE;
    }
    return verdict;
}

RhVerdict rh_kl_solver_solve(RhKlSolver *solver, const RhKlPosition *position,
                             const RhSearch *search, GArray *line)
{
    RhKlProver *prover = &solver->prover;
    RhKlBoard board;

    rh_kl_prover_watch(prover, search);
    if (line)
        g_array_set_size(line, 0);
    if (!rh_kl_position_is_valid(position) || !rh_kl_position_is_known(position))
        return RH_VERDICT_UNKNOWN;

    const RhKlSet reach = rh_kl_prover_load(prover, position, &board);
    const RhVerdict verdict =
        decide(prover, &board, reach, search->budget ? search->budget : RH_KL_SOLVER_BUDGET);

    /* A solver that is kept should not keep a large table. */
    rh_kl_table_empty(&prover->table);
    if (verdict == RH_VERDICT_WINNABLE && line) {
        g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(RhKlStep));

        board = rh_kl_prover_spell(prover, board, prover->path, prover->path_length, steps);
        rh_kl_board_settle(&board, &prover->terms, steps);
        rh_kl_steps_polish(steps, position);
        rh_kl_line_from_steps(line, steps, position);
        rh_kl_line_shorten(line, position);
    }
    return verdict;
}
