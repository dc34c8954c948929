#include "games/klondike/bots/solving.h"

#include "games/klondike/state/state.h"

typedef struct {
    guint64 each;
    guint64 total;
} Effort;

static const Effort glance = {.each = 5000, .total = 100000};
static const Effort study = {.each = 100000, .total = 400000};

RhKlOracle rh_kl_oracle(const RhSearch *search)
{
    return (RhKlOracle){rh_kl_solver_new(), search};
}

void rh_kl_oracle_clear(RhKlOracle *oracle)
{
    g_clear_pointer(&oracle->solver, rh_kl_solver_free);
}

RhVerdict rh_kl_oracle_ask(RhKlOracle *oracle, const RhKlPosition *position, guint64 budget,
                           GArray *line)
{
    RhSearch search = *oracle->search;

    search.budget = budget;
    return rh_kl_solver_solve(oracle->solver, position, &search, line);
}

/* Each move along the chosen way lowers its cost, and brings no way ahead of it that was not tried
 * before. So the next choice takes no more effort and costs less, which rules out a loop. */
static gboolean try_ways(RhKlOracle *oracle, const GArray *ways, Effort effort, RhKlWay *chosen)
{
    guint64 spent = 0;
    int cost = 0;

    for (guint i = 0; i < ways->len && !rh_search_stopped(oracle->search); i++) {
        const RhKlWay *way = &g_array_index(ways, RhKlWay, i);

        if (way->gain == RH_KL_GAIN_SEND_UP || (spent >= effort.total && way->cost > cost))
            break;
        if (rh_kl_oracle_ask(oracle, &way->after, effort.each, NULL) == RH_VERDICT_WINNABLE) {
            *chosen = *way;
            return TRUE;
        }
        spent += rh_kl_solver_nodes(oracle->solver);
        cost = way->cost;
    }
    return FALSE;
}

RhVerdict rh_kl_oracle_choose(RhKlOracle *oracle, const RhKlPosition *position, const GArray *ways,
                              guint64 budget, RhKlWay *way)
{
    if (try_ways(oracle, ways, glance, way))
        return RH_VERDICT_WINNABLE;

    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(RhKlMove));
    const RhVerdict verdict = rh_kl_oracle_ask(oracle, position, budget, line);

    if (verdict != RH_VERDICT_UNWINNABLE && try_ways(oracle, ways, study, way))
        return RH_VERDICT_WINNABLE;
    if (verdict == RH_VERDICT_WINNABLE)
        *way = rh_kl_way_from_line(position, line);
    return verdict;
}

RhVerdict rh_kl_solve(const RhState *state, RhSearch *search, RhActions *line)
{
    g_autoptr(RhKlSolver) solver = rh_kl_solver_new();
    g_autoptr(GArray) moves = line ? g_array_new(FALSE, FALSE, sizeof(RhKlMove)) : NULL;
    const RhVerdict verdict =
        rh_kl_solver_solve(solver, &rh_kl_state(state)->position, search, moves);

    for (guint i = 0; moves && i < moves->len; i++)
        rh_actions_add(line, rh_kl_action(g_array_index(moves, RhKlMove, i)));
    return verdict;
}
