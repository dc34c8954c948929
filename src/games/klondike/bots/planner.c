#include "games/klondike/bots/planner.h"

#include "engine/language.h"
#include "games/klondike/bots/thrift.h"
#include "games/klondike/bots/ways.h"
#include "games/klondike/solver/line.h"
#include "games/klondike/solver/solver.h"
#include "games/klondike/solver/steps.h"
#include "games/klondike/solver/turnings.h"
#include "games/klondike/state/knowledge.h"
#include "games/klondike/state/state.h"

#include <stdlib.h>

enum { USUAL_BUDGET = 900000, RIVALS_MAX = 12, TRIAL_NODES = 1000, FULL_MARKS = 1000 };

typedef struct {
    const RhKlTurning *turning;
    int marks;
} Rival;

/* A win that takes much searching is one that a player who cannot see would likely miss. */
static int mark(RhKlProver *prover, const RhKlTurning *turning)
{
    RhKlBoard board = turning->board;
    const guint64 before = prover->nodes;

    rh_kl_table_empty(&prover->table);
    rh_kl_choice_make(&turning->choice, &prover->layout, &board);
    prover->nodes++;
    if (rh_kl_prover_attempt(prover, &board, turning->reach, TRIAL_NODES, 0) != RH_VERDICT_WINNABLE)
        return 0;
    return FULL_MARKS * TRIAL_NODES / (int)(TRIAL_NODES + prover->nodes - before);
}

static int compare_rivals(const void *a, const void *b)
{
    const Rival *first = a;
    const Rival *second = b;

    if (first->marks != second->marks)
        return second->marks - first->marks;
    return (first->turning > second->turning) - (first->turning < second->turning);
}

/* Tries all on the same guesses, and drops the worse half after each round. */
static const RhKlTurning *choose(RhKlProver *prover, const GArray *found, const RhKlState *view,
                                 RhSearch *search)
{
    Rival rivals[RIVALS_MAX];
    guint count = MIN(found->len, RIVALS_MAX);
    /* Draw one leaves less to chance, and each of its nodes costs more. */
    const guint64 usual = view->position.draw == 1 ? USUAL_BUDGET / 6 : USUAL_BUDGET;
    const guint64 share = (search->budget ? search->budget : usual) / 4;

    for (guint i = 0; i < count; i++)
        rivals[i] = (Rival){&g_array_index(found, RhKlTurning, i), 0};
    for (; count > 1; count = (count + 1) / 2) {
        for (const guint64 end = prover->nodes + share; prover->nodes < end && !prover->stopped;) {
            const RhKlPosition guess = rh_kl_guess_cards(view, &search->rng);
            RhKlBoard unused;

            rh_kl_prover_load(prover, &guess, &unused);
            prover->nodes += 10;
            for (guint i = 0; i < count; i++)
                rivals[i].marks += mark(prover, rivals[i].turning);
        }
        qsort(rivals, count, sizeof *rivals, compare_rivals);
    }
    return rivals[0].turning;
}

static void turn_a_card(const RhKlState *view, RhSearch *search, GArray *line)
{
    const RhKlPosition guess = rh_kl_guess_cards(view, &search->rng);
    g_auto(RhKlTurnings) turnings;
    RhKlProver prover;

    rh_kl_turnings_init(&turnings);
    rh_kl_prover_init(&prover);
    rh_kl_prover_watch(&prover, search);
    rh_kl_turnings_find(&turnings, &prover, &guess, RIVALS_MAX);
    if (turnings.found->len > 0) {
        g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(RhKlStep));

        rh_kl_turnings_spell(&turnings, &prover, choose(&prover, turnings.found, view, search),
                             steps);
        rh_kl_steps_trim(steps, &guess);
        rh_kl_line_from_steps(line, steps, &guess);
    }
    rh_kl_prover_clear(&prover);
}

static void plan_ahead(const RhState *state, RhSearch *search, RhActions *plan)
{
    const RhKlState *view = rh_kl_state(state);
    const RhKlPosition *position = &view->position;
    const RhKlCard safe = rh_kl_safe_card(position, 0);
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(RhKlMove));

    if (position->passes) {
        rh_kl_plan_thriftily(view, search, line);
    } else if (view->talon_seen < position->talon_count) {
        g_array_append_vals(line, &RH_KL_DRAW, 1);
    } else if (rh_kl_cards_down(position) == 0) {
        g_autoptr(RhKlSolver) solver = rh_kl_solver_new();

        rh_kl_solver_solve(solver, position, search, line);
    } else if (safe != RH_KL_NO_CARD) {
        g_array_append_vals(line, &(RhKlMove){safe, RH_KL_FOUNDATION}, 1);
    } else {
        turn_a_card(view, search, line);
    }
    for (guint i = 0; i < line->len; i++)
        rh_actions_add(plan, rh_kl_action(g_array_index(line, RhKlMove, i)));
}

const RhBot rh_kl_planner_bot = {.name = "planner", .label = N_("Planner"), .plan = plan_ahead};
