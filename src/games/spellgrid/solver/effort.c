#include "games/spellgrid/solver/effort.h"

enum {
    USUAL_BUDGET = 2000000,
    /* A turn takes longer on a fuller or larger board, so polls are spaced by objects and tiles. */
    POLL_EVERY = 1 << 16,
    LEAST_WEIGHT = 64,
    /* So many take about as long as an ordinary turn. */
    LOOKS_A_TURN = 128,
    OBJECTS_A_TURN = 256,
};

RhSgEffort rh_sg_effort_of(const RhSearch *search)
{
    return (RhSgEffort){search, search->budget ? search->budget : USUAL_BUDGET};
}

gboolean rh_sg_effort_is_stopped(RhSgEffort *effort, const RhSgState *state)
{
    const RhSgGrid *grid = &state->grid;

    effort->until_poll -= LEAST_WEIGHT + grid->count + grid->width * grid->height;
    if (effort->until_poll < 0) {
        effort->until_poll = POLL_EVERY;
        effort->stopped = effort->stopped || rh_search_stopped(effort->search);
    }
    return effort->stopped;
}

gboolean rh_sg_effort_spend(RhSgEffort *effort, const RhSgState *state, guint turns)
{
    if (rh_sg_effort_is_stopped(effort, state) || effort->left < turns) {
        effort->left = 0;
        return FALSE;
    }
    effort->left -= turns;
    return TRUE;
}

void rh_sg_effort_settle(RhSgEffort *effort, const RhSgState *after)
{
    /* Each activation looks at every minion, and a loop leaves one behind each time round. */
    const int extra =
        after->field.chain * after->field.count / LOOKS_A_TURN + after->grid.count / OBJECTS_A_TURN;

    effort->left -= MIN(effort->left, (guint64)extra);
    effort->until_poll -= extra * LEAST_WEIGHT;
}

RhSgEffort rh_sg_effort_lend(RhSgEffort *effort, guint64 turns)
{
    RhSgEffort share = *effort;

    share.left = MIN(turns, effort->left);
    effort->left -= share.left;
    return share;
}

void rh_sg_effort_give_back(RhSgEffort *effort, const RhSgEffort *share)
{
    effort->left += share->left;
    effort->stopped = share->stopped;
}
