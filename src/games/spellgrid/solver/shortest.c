/* The search that proves pars. It skips only positions that it has seen or that are dead. */
#include "games/spellgrid/actions.h"
#include "games/spellgrid/seams/turn.h"
#include "games/spellgrid/solver/stages.h"
#include "games/spellgrid/solver/store.h"

RhVerdict rh_sg_search_shortest(const RhSgState *root, RhSgSieve *sieve, RhSgEffort *effort,
                                RhActions *line)
{
    g_autoptr(RhSgStore) store = rh_sg_store_new(root);
    g_auto(RhActions) actions = {0};
    RhSgState parent, child;

    for (RhSgNode node = RH_SG_ROOT; node != RH_SG_NO_NODE; node = rh_sg_store_after(store, node)) {
        rh_sg_store_restore(store, node, &parent);
        if (rh_sg_effort_is_stopped(effort, &parent))
            return RH_VERDICT_UNKNOWN;
        if (rh_sg_sieve_is_dead(sieve, &parent))
            continue;
        actions.len = 0;
        rh_sg_candidates(&parent, &actions);
        for (guint i = 0; i < actions.len; i++) {
            if (!rh_sg_effort_spend(effort, &parent, 1) || rh_sg_store_is_full(store))
                return RH_VERDICT_UNKNOWN;
            rh_sg_state_copy(&child, &parent);

            const gboolean ends = rh_sg_take_turn(&child, &actions.items[i], NULL);

            rh_sg_effort_settle(effort, &child);
            if (!ends)
                continue;
            if (child.won) {
                rh_sg_store_trace(store, node, line);
                rh_actions_add(line, actions.items[i]);
                return RH_VERDICT_WINNABLE;
            }
            rh_sg_store_add(store, &child, node, &actions.items[i]);
        }
    }
    return RH_VERDICT_UNWINNABLE;
}
