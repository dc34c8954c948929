#include "games/spellgrid/grid/steps.h"

enum { NOBODY = -1, OWN_WAY = -1 };

#define LOCK_TRAITS (RH_SG_TRAIT(RH_SG_OPEN) | RH_SG_TRAIT(RH_SG_SHUT))

/* All that decides whether an object can move, beside its place: 1 for OPEN, plus 2 for SHUT. */
static int lock_of(RhSgTraits traits)
{
    return (traits & LOCK_TRAITS) / RH_SG_TRAIT(RH_SG_OPEN);
}

static int partner_on(const RhSgSteps *steps, int tile, int lock)
{
    const int fitting = (lock & 1) << 1 | lock >> 1;

    for (int i = steps->first[tile]; fitting && i != RH_SG_END; i = steps->next[i]) {
        if (!steps->marks[i] && lock_of(rh_sg_steps_traits(steps, i)) & fitting)
            return i;
    }
    return NOBODY;
}

/* Goes tile by tile with the set of locks that must get past, since following each pushed object
 * would take exponential time on stacks. `obstacle` gets what stops it, or NOBODY for the edge. */
static gboolean can_move(const RhSgSteps *steps, int index, int way, int *obstacle)
{
    const RhSgGrid *grid = steps->grid;
    int x = grid->objects[index].x, y = grid->objects[index].y;

    *obstacle = NOBODY;
    for (guint64 locks = RH_SG_SET(lock_of(rh_sg_steps_traits(steps, index))); locks;) {
        guint64 pushed = 0;

        x += rh_sg_dx(way);
        y += rh_sg_dy(way);
        if (!rh_sg_grid_holds(grid, x, y))
            return FALSE;
        while (locks) {
            const int tile = y * grid->width + x;
            const int partner = partner_on(steps, tile, rh_sg_take_first(&locks));

            for (int i = steps->first[tile]; i != RH_SG_END; i = steps->next[i]) {
                const RhSgTraits traits =
                    steps->marks[i] || i == partner ? 0 : rh_sg_steps_traits(steps, i);

                if (traits & RH_SG_TRAIT(RH_SG_PUSH)) {
                    pushed |= RH_SG_SET(lock_of(traits));
                } else if (traits & RH_SG_TRAIT(RH_SG_STOP)) {
                    *obstacle = i;
                    return FALSE;
                }
            }
        }
        locks = pushed;
    }
    return TRUE;
}

static void relist(RhSgSteps *steps, int index, int from, int to)
{
    guint16 *link = &steps->first[from];

    while (*link != index)
        link = &steps->next[*link];
    *link = steps->next[index];
    for (link = &steps->first[to]; *link < index;)
        link = &steps->next[*link];
    steps->next[index] = *link;
    *link = (guint16)index;
}

static void move(RhSgSteps *steps, int index, int way, RhSgEvent event)
{
    const RhSgObject *object = &steps->grid->objects[index];
    const int from = rh_sg_steps_tile(steps, object);
    const int to = from + rh_sg_dy(way) * steps->grid->width + rh_sg_dx(way);
    const int partner = partner_on(steps, to, lock_of(rh_sg_steps_traits(steps, index)));

    if (partner != NOBODY) {
        const gboolean opens = rh_sg_grid_is(steps->grid, object, RH_SG_OPEN) &&
                               rh_sg_steps_traits(steps, partner) & RH_SG_TRAIT(RH_SG_SHUT);

        rh_sg_steps_doom(steps, index, RH_SG_BY_UNLOCKING, partner,
                         opens ? RH_SG_SHUT : RH_SG_OPEN);
        rh_sg_steps_doom(steps, partner, RH_SG_BY_UNLOCKING, index,
                         opens ? RH_SG_OPEN : RH_SG_SHUT);
    }
    steps->marks[index] |= RH_SG_HAS_MOVED;
    steps->text_changed |= rh_sg_is_text(object);
    event.id = object->id;
    event.facing = (gint8)way;
    event.x = (gint8)(object->x + rh_sg_dx(way));
    event.y = (gint8)(object->y + rh_sg_dy(way));
    rh_sg_steps_emit(steps, &event);
    /* Nothing else comes to this tile or leaves it while one of its objects is pushed. */
    for (int i = steps->first[to], next = 0; i != RH_SG_END; i = next) {
        next = steps->next[i];
        if (!steps->marks[i] && rh_sg_steps_traits(steps, i) & RH_SG_TRAIT(RH_SG_PUSH))
            move(steps, i, way, (RhSgEvent){RH_SG_PUSHED, .by = object->id});
    }
    relist(steps, index, from, to);
}

typedef struct {
    RhSgWord property;
    int count;
    guint16 indexes[RH_SG_MAX_OBJECTS];
} Movers;

static void find_movers(RhSgSteps *steps, RhSgWord property, Movers *movers)
{
    const RhSgGrid *grid = steps->grid;
    int count = 0;

    for (int i = 0; grid->any_traits & RH_SG_TRAIT(property) && i < grid->count; i++) {
        if (rh_sg_grid_is(grid, &grid->objects[i], property))
            movers->indexes[count++] = (guint16)i;
    }
    movers->property = property;
    movers->count = count;
    if (count > 0)
        rh_sg_steps_index(steps);
}

static void run_passes(RhSgSteps *steps, const Movers *movers, int way)
{
    for (gboolean moved = TRUE, waiting = TRUE; moved && waiting;) {
        moved = waiting = FALSE;
        for (int n = 0; n < movers->count; n++) {
            const int index = movers->indexes[n];
            const RhSgObject *object = &steps->grid->objects[index];
            const int its_way = way == OWN_WAY ? object->facing : way;
            int obstacle = NOBODY;

            if (steps->marks[index])
                continue;
            if (!can_move(steps, index, its_way, &obstacle)) {
                waiting = TRUE;
                continue;
            }
            moved = TRUE;
            move(steps, index, its_way,
                 (RhSgEvent){RH_SG_MOVED, .rule = rh_sg_grid_why(steps->grid, object->kind,
                                                                 RH_SG_SAYS_IS, movers->property)});
        }
    }
}

void rh_sg_step_you(RhSgSteps *steps, RhSgWay way)
{
    const RhSgObject *objects = steps->grid->objects;
    Movers movers;

    find_movers(steps, RH_SG_YOU, &movers);
    run_passes(steps, &movers, way);
    for (int n = 0; n < movers.count; n++) {
        const int index = movers.indexes[n];
        int obstacle = NOBODY;

        if (steps->marks[index] & RH_SG_HAS_MOVED)
            continue;
        if (!steps->marks[index])
            can_move(steps, index, way, &obstacle);
        rh_sg_steps_emit(steps, &(RhSgEvent){steps->marks[index] ? RH_SG_TURNED : RH_SG_BLOCKED,
                                             .id = objects[index].id, .facing = way,
                                             .by = obstacle == NOBODY ? 0 : objects[obstacle].id});
    }
}

void rh_sg_step_move(RhSgSteps *steps)
{
    Movers movers;

    find_movers(steps, RH_SG_MOVE, &movers);
    if (movers.count == 0)
        return;
    for (int i = 0; i < steps->grid->count; i++)
        steps->marks[i] &= RH_SG_IS_VICTIM;
    run_passes(steps, &movers, OWN_WAY);
    for (int n = 0; n < movers.count; n++) {
        const RhSgObject *object = &steps->grid->objects[movers.indexes[n]];

        if (!steps->marks[movers.indexes[n]])
            rh_sg_steps_emit(
                steps, &(RhSgEvent){RH_SG_TURNED, .id = object->id, .facing = object->facing ^ 1});
    }
    run_passes(steps, &movers, OWN_WAY);
}
