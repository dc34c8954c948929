#include "games/spellgrid/solver/solver.h"

#include "games/spellgrid/actions.h"
#include "games/spellgrid/seams/turn.h"
#include "games/spellgrid/solver/store.h"

enum { USUAL_BUDGET = 2000000, POLL_EVERY = 1024 };

RhVerdict rh_sg_solve_shortest(const RhSgState *state, RhSearch *search, RhActions *line)
{
    g_autoptr(RhSgStore) store = rh_sg_store_new(state);
    g_autofree RhSgState *parent = g_new(RhSgState, 1);
    g_autofree RhSgState *child = g_new(RhSgState, 1);
    g_auto(RhActions) actions = {0};
    guint64 left = search->budget ? search->budget : USUAL_BUDGET;

    if (state->won)
        return RH_VERDICT_WINNABLE;
    for (RhSgNode node = RH_SG_ROOT; node != RH_SG_NO_NODE; node = rh_sg_store_after(store, node)) {
        rh_sg_store_restore(store, node, parent);
        actions.len = 0;
        rh_sg_candidates(parent, &actions);
        for (guint i = 0; i < actions.len; i++) {
            if (--left == 0 || rh_sg_store_is_full(store) ||
                (left % POLL_EVERY == 0 && rh_search_stopped(search)))
                return RH_VERDICT_UNKNOWN;
            rh_sg_state_copy(child, parent);
            if (!rh_sg_take_turn(child, &actions.items[i], NULL))
                continue;
            if (!child->won) {
                rh_sg_store_add(store, child, node, &actions.items[i]);
                continue;
            }
            if (line) {
                rh_sg_store_trace(store, node, line);
                rh_actions_add(line, actions.items[i]);
            }
            return RH_VERDICT_WINNABLE;
        }
    }
    return RH_VERDICT_UNWINNABLE;
}

RhVerdict rh_sg_solve(const RhState *state, RhSearch *search, RhActions *line)
{
    return rh_sg_solve_shortest(rh_sg_state(state), search, line);
}
