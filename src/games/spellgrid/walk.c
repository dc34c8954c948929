#include "games/spellgrid/walk.h"

#include "games/spellgrid/seams/turn.h"

const RhSgObject *rh_sg_walker(const RhSgState *state)
{
    for (int i = 0; i < state->grid.count; i++) {
        if (rh_sg_grid_is(&state->grid, &state->grid.objects[i], RH_SG_YOU))
            return &state->grid.objects[i];
    }
    return NULL;
}

static RhSgState *copy_of(const RhSgState *state)
{
    RhSgState *copy = g_new(RhSgState, 1);

    rh_sg_state_copy(copy, state);
    return copy;
}

/* The state after a step that does no more than walk, or NULL. */
static RhSgState *stroll(const RhSgState *state, gint32 id, RhSgWay way)
{
    g_autofree RhSgState *next = copy_of(state);
    const RhSgObject *from = rh_sg_grid_find(&state->grid, id);

    if (!rh_sg_take_turn(next, &(RhAction){(gint16)way}, NULL) ||
        next->grid.pushes != state->grid.pushes || next->grid.count != state->grid.count ||
        next->grid.next_id != state->grid.next_id)
        return NULL;

    const RhSgObject *to = rh_sg_grid_find(&next->grid, id);

    return to->x == from->x + rh_sg_dx(way) && to->y == from->y + rh_sg_dy(way)
               ? g_steal_pointer(&next)
               : NULL;
}

/* `came` gets, for each tile that is reached, the way of the last step plus 1. */
static void explore(const RhSgState *state, gint32 id, guint8 came[][RH_SG_MAX_SIDE],
                    const guint8 *goal)
{
    GQueue frontier = G_QUEUE_INIT;

    g_queue_push_tail(&frontier, copy_of(state));
    while (!*goal && frontier.length > 0) {
        g_autofree RhSgState *here = g_queue_pop_head(&frontier);
        const RhSgObject *you = rh_sg_grid_find(&here->grid, id);

        for (RhSgWay way = 0; way < RH_SG_WAYS && !here->won; way++) {
            const int x = you->x + rh_sg_dx(way), y = you->y + rh_sg_dy(way);
            RhSgState *next =
                rh_sg_grid_holds(&here->grid, x, y) && !came[y][x] ? stroll(here, id, way) : NULL;

            if (next) {
                came[y][x] = (guint8)(way + 1);
                g_queue_push_tail(&frontier, next);
            }
        }
    }
    g_queue_clear_full(&frontier, g_free);
}

void rh_sg_walk_to(const RhSgState *state, int x, int y, RhActions *steps)
{
    const RhSgObject *you = state->won ? NULL : rh_sg_walker(state);
    guint8 came[RH_SG_MAX_SIDE][RH_SG_MAX_SIDE] = {0};
    guint8 ways[RH_SG_MAX_TILES];
    int count = 0;

    for (RhSgWay way = 0; you && way < RH_SG_WAYS; way++) {
        if (x == you->x + rh_sg_dx(way) && y == you->y + rh_sg_dy(way)) {
            rh_actions_add(steps, (RhAction){(gint16)way});
            return;
        }
    }
    if (!you || !rh_sg_grid_holds(&state->grid, x, y))
        return;
    came[you->y][you->x] = 1;
    explore(state, you->id, came, &came[y][x]);
    for (; came[y][x] && (x != you->x || y != you->y); count++) {
        ways[count] = came[y][x] - 1;
        x -= rh_sg_dx(ways[count]);
        y -= rh_sg_dy(ways[count]);
    }
    while (count > 0)
        rh_actions_add(steps, (RhAction){ways[--count]});
}
