#include "games/patience/bots/bots.h"

#include "engine/language.h"
#include "games/patience/rules/actions.h"
#include "games/patience/solver/solver.h"
#include "games/patience/state/knowledge.h"

enum { WORLDS = 10, USUAL_BUDGET = 150000 };

static guint64 budget_of(const RhSearch *search)
{
    return search->budget ? search->budget : USUAL_BUDGET;
}

gboolean rh_pt_choose_way(const RhPtState *view, const RhSearch *search, RhPtWay *way)
{
    RhPtWay ways[RH_PT_MOST_WAYS];
    const int count = rh_pt_find_ways(view, ways);
    const guint64 budget = budget_of(search) / ((guint64)WORLDS * RH_PT_MOST_WAYS);
    int most = -1;

    if (count > 0)
        *way = ways[0];
    for (int i = 0; i < count && count > 1 && !rh_pt_knows_all(view) && !rh_search_stopped(search);
         i++) {
        /* One world more is too little to overrule common sense. */
        int wins = i == 0;

        for (int world = 0; world < WORLDS && wins + WORLDS - world > most; world++)
            wins += rh_pt_try_in_world(view, world, ways[i].moves, ways[i].len, search, budget) ==
                    RH_VERDICT_WINNABLE;
        if (wins > most) {
            most = wins;
            *way = ways[i];
        }
        /* Where the solver wins in no world, it is no judge. */
        if (most == 1 && i == 1)
            break;
    }
    return count > 0;
}

static void plan_greedily(const RhState *view, RhSearch *search, RhActions *plan)
{
    const RhPtState *state = rh_pt_state(view);
    RhPtWay ways[RH_PT_MOST_WAYS];

    if (rh_pt_find_ways(state, ways) > 0)
        rh_pt_add_line(state->rules, &state->position, ways[0].moves, ways[0].len, plan);
}

static void plan_ahead(const RhState *view, RhSearch *search, RhActions *plan)
{
    const RhPtState *state = rh_pt_state(view);
    g_auto(RhPtLine) line = {0};
    RhPtWay way;

    if (rh_pt_knows_all(state) && rh_pt_ask(state->rules, &state->position, search,
                                            budget_of(search), &line) == RH_VERDICT_WINNABLE)
        rh_pt_add_line(state->rules, &state->position, line.moves, line.len, plan);
    else if (rh_pt_choose_way(state, search, &way))
        rh_pt_add_line(state->rules, &state->position, way.moves, way.len, plan);
}

const RhBot rh_pt_greedy_bot = {.name = "greedy", .label = N_("Greedy"), .plan = plan_greedily};
const RhBot rh_pt_planner_bot = {.name = "planner", .label = N_("Planner"), .plan = plan_ahead};
