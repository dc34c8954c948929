/* What happens between objects that share a tile. */
#include "games/spellgrid/grid/steps.h"

#define HAZARD_TRAITS                                                                              \
    (RH_SG_TRAIT(RH_SG_SINK) | RH_SG_TRAIT(RH_SG_HOT) | RH_SG_TRAIT(RH_SG_DEFEAT) |                \
     RH_SG_TRAIT(RH_SG_SHUT))
#define FRAIL_TRAITS (RH_SG_TRAIT(RH_SG_MELT) | RH_SG_TRAIT(RH_SG_YOU) | RH_SG_TRAIT(RH_SG_OPEN))

/* The first object from `index` on in a tile's list that has a property and is no victim. */
static int find(const RhSgSteps *steps, int index, RhSgWord property)
{
    while (index != RH_SG_END && (steps->marks[index] & RH_SG_IS_VICTIM ||
                                  !(rh_sg_steps_traits(steps, index) & RH_SG_TRAIT(property))))
        index = steps->next[index];
    return index;
}

static void strike(RhSgSteps *steps, int first, RhSgWord hazard, RhSgWord frailty, RhSgFate fate)
{
    const int by = find(steps, first, hazard);

    for (int i = first; by != RH_SG_END && (i = find(steps, i, frailty)) != RH_SG_END;)
        rh_sg_steps_doom(steps, i, fate, by, hazard);
}

static void check_tile(RhSgSteps *steps, int first)
{
    const int sink = steps->next[first] == RH_SG_END ? RH_SG_END : find(steps, first, RH_SG_SINK);

    for (int i = first; sink != RH_SG_END && i != RH_SG_END; i = steps->next[i])
        rh_sg_steps_doom(steps, i, RH_SG_BY_SINKING, sink, RH_SG_SINK);
    strike(steps, first, RH_SG_HOT, RH_SG_MELT, RH_SG_BY_MELTING);
    strike(steps, first, RH_SG_DEFEAT, RH_SG_YOU, RH_SG_BY_DEFEAT);
    for (int shut = first, open = first; (shut = find(steps, shut, RH_SG_SHUT)) != RH_SG_END &&
                                         (open = find(steps, open, RH_SG_OPEN)) != RH_SG_END;) {
        rh_sg_steps_doom(steps, shut, RH_SG_BY_UNLOCKING, open, RH_SG_OPEN);
        rh_sg_steps_doom(steps, open, RH_SG_BY_UNLOCKING, shut, RH_SG_SHUT);
    }
}

void rh_sg_step_hazards(RhSgSteps *steps)
{
    const RhSgGrid *grid = steps->grid;

    if (!(grid->any_traits & HAZARD_TRAITS))
        return;
    rh_sg_steps_index(steps);
    for (int i = 0; i < grid->count; i++) {
        const RhSgTraits traits = rh_sg_steps_traits(steps, i);

        if ((steps->next[i] != RH_SG_END || (traits & HAZARD_TRAITS && traits & FRAIL_TRAITS)) &&
            steps->first[rh_sg_steps_tile(steps, &grid->objects[i])] == i)
            check_tile(steps, i);
    }
}

const RhSgObject *rh_sg_step_winner(RhSgSteps *steps, const RhSgObject **prize)
{
    const RhSgGrid *grid = steps->grid;

    for (int i = 0; grid->any_traits & RH_SG_TRAIT(RH_SG_WIN) && i < grid->count; i++) {
        if (!rh_sg_grid_is(grid, &grid->objects[i], RH_SG_YOU))
            continue;
        rh_sg_steps_index(steps);

        const int win =
            find(steps, steps->first[rh_sg_steps_tile(steps, &grid->objects[i])], RH_SG_WIN);

        if (win != RH_SG_END) {
            *prize = &grid->objects[win];
            return &grid->objects[i];
        }
    }
    return NULL;
}
