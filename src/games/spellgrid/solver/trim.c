/* A best-first search pushes much that never mattered. Such legs would make puzzling hints. */
#include "games/spellgrid/actions.h"
#include "games/spellgrid/solver/legs.h"
#include "games/spellgrid/solver/stages.h"

enum { LONGEST_CUT = 8, NO_WIN = G_MAXINT };

typedef struct {
    const RhSgState *root;
    RhSgEffort *effort;
    RhSgWalk walk;
    RhSgState state, scratch;
} Trimmer;

/* Leaves out `length` legs from the one at `first`. */
typedef struct {
    guint first, length;
} Cut;

/* Plays a leg if that can still be done, and returns its turns; or 0. `line` may be NULL. */
static int play(Trimmer *self, const RhAction *leg, RhActions *line)
{
    rh_sg_walk_survey(&self->walk, &self->state, &self->scratch);

    const int turns = rh_sg_walk_measure(&self->walk, leg);

    if (turns == 0 ||
        (leg->verb == RH_SG_CAST_CARD && !rh_sg_check((const RhState *)&self->state, leg, NULL)))
        return 0;
    rh_sg_state_copy(&self->scratch, &self->state);
    if (!rh_sg_walk_play(&self->walk, &self->scratch, leg))
        return 0;
    rh_sg_state_copy(&self->state, &self->scratch);
    if (line)
        rh_sg_walk_spell_out(&self->walk, leg, line);
    return turns;
}

/* The turns that the legs take to win after a cut, or NO_WIN. `kept` gets those that it played. */
static int try_cut(Trimmer *self, const RhActions *legs, Cut cut, RhActions *kept)
{
    int total = 0;

    kept->len = 0;
    rh_sg_state_copy(&self->state, self->root);
    for (guint i = 0; i < legs->len && !self->state.won; i++) {
        if (i >= cut.first && i < cut.first + cut.length)
            continue;
        if (!rh_sg_effort_spend(self->effort, &self->state, 1))
            return NO_WIN;

        const int turns = play(self, &legs->items[i], NULL);

        total += turns;
        if (turns > 0)
            rh_actions_add(kept, legs->items[i]);
    }
    return self->state.won ? total : NO_WIN;
}

static void cut_all_that_can_go(Trimmer *self, RhActions *legs)
{
    g_auto(RhActions) kept = {0};
    int best = try_cut(self, legs, (Cut){0}, &kept);

    for (int before = NO_WIN; best < before;) {
        before = best;
        for (Cut cut = {0, 1}; cut.length <= LONGEST_CUT && self->effort->left > 0; cut.length++) {
            for (cut.first = 0; cut.first + cut.length < legs->len;) {
                const int turns = try_cut(self, legs, cut, &kept);

                if (turns > best) {
                    cut.first++;
                    continue;
                }
                best = turns;
                legs->len = 0;
                rh_actions_extend(legs, &kept);
            }
        }
    }
}

void rh_sg_trim(const RhSgState *root, const RhActions *legs, RhSgEffort *effort, RhActions *line)
{
    g_autofree Trimmer *self = g_new(Trimmer, 1);
    g_auto(RhActions) needed = {0};

    self->root = root;
    self->effort = effort;
    rh_actions_extend(&needed, legs);
    cut_all_that_can_go(self, &needed);
    rh_sg_state_copy(&self->state, root);
    for (guint i = 0; i < needed.len; i++)
        play(self, &needed.items[i], line);
}
