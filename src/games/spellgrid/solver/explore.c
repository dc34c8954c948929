/* The search for any win. It leaves nothing out but dead positions, so it can also prove a loss. */
#include "games/spellgrid/solver/estimate.h"
#include "games/spellgrid/solver/legs.h"
#include "games/spellgrid/solver/stages.h"

typedef struct {
    RhSgStore *store;
    RhSgFrontier *frontier;
    RhSgEstimator *estimator;
    RhSgEffort *effort;
    RhActions *options;
    RhSgWalk walk;
    RhSgState parent, child;
} Explorer;

/* Whether no position that differs from the parent only by a walk has been expanded. */
static gboolean claim_walk(Explorer *self)
{
    rh_sg_state_copy(&self->child, &self->parent);
    rh_sg_walk_go_home(&self->walk, &self->child);
    return rh_sg_store_claim(self->store, &self->child);
}

static void keep_child(Explorer *self, RhSgLead from, const RhAction *leg)
{
    const RhSgNode node = rh_sg_store_add(self->store, &self->child, from.node, leg);
    const int turns = from.turns + rh_sg_walk_measure(&self->walk, leg);

    if (node != RH_SG_NO_NODE)
        rh_sg_frontier_add(self->frontier, (RhSgLead){node, MIN(turns, G_MAXUINT16)},
                           rh_sg_estimate(self->estimator, &self->child), &self->child,
                           &self->parent);
}

/* RH_VERDICT_UNWINNABLE means only that no leg wins at once, and that the search goes on. */
static RhVerdict expand(Explorer *self, RhSgLead lead, RhActions *legs)
{
    rh_sg_walk_survey(&self->walk, &self->parent, &self->child);
    if (self->walk.count > 0 && !claim_walk(self))
        return RH_VERDICT_UNWINNABLE;
    /* Each tile of a walk stands for the turn that would have led there. */
    if (!rh_sg_effort_spend(self->effort, &self->parent, self->walk.count))
        return RH_VERDICT_UNKNOWN;
    self->options->len = 0;
    rh_sg_walk_list_legs(&self->walk, &self->parent, self->options);
    for (guint i = 0; i < self->options->len; i++) {
        const RhAction *leg = &self->options->items[i];

        if (!rh_sg_effort_spend(self->effort, &self->parent, 1) ||
            rh_sg_store_is_full(self->store) || rh_sg_frontier_is_full(self->frontier))
            return RH_VERDICT_UNKNOWN;
        rh_sg_state_copy(&self->child, &self->parent);

        const gboolean ends = rh_sg_walk_play(&self->walk, &self->child, leg);

        rh_sg_effort_settle(self->effort, &self->child);
        if (!ends)
            continue;
        if (self->child.won) {
            rh_sg_store_trace(self->store, lead.node, legs);
            rh_actions_add(legs, *leg);
            return RH_VERDICT_WINNABLE;
        }
        keep_child(self, lead, leg);
    }
    return RH_VERDICT_UNWINNABLE;
}

RhVerdict rh_sg_explore(const RhSgState *root, RhSgAim aim, RhSgSieve *sieve, RhSgEffort *effort,
                        RhActions *legs)
{
    g_autoptr(RhSgStore) store = rh_sg_store_new(root);
    g_autoptr(RhSgFrontier) frontier = rh_sg_frontier_new(aim);
    g_autoptr(RhSgEstimator) estimator = rh_sg_estimator_new(root, &sieve->solid);
    g_auto(RhActions) options = {0};
    g_autofree Explorer *self = g_new(Explorer, 1);
    RhSgLead lead = {RH_SG_ROOT};
    RhVerdict verdict = RH_VERDICT_UNWINNABLE;

    self->store = store;
    self->frontier = frontier;
    self->estimator = estimator;
    self->effort = effort;
    self->options = &options;
    do {
        rh_sg_store_restore(store, lead.node, &self->parent);
        if (rh_sg_effort_is_stopped(effort, &self->parent))
            return RH_VERDICT_UNKNOWN;
        if (!rh_sg_sieve_is_dead(sieve, &self->parent))
            verdict = expand(self, lead, legs);
    } while (verdict == RH_VERDICT_UNWINNABLE && rh_sg_frontier_take(frontier, &lead));
    return verdict;
}
