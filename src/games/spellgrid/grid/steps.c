/* What the steps share, and those that add objects. */
#include "games/spellgrid/grid/steps.h"

#include <stdlib.h>

void rh_sg_steps_begin(RhSgSteps *steps, RhSgGrid *grid, const RhSgRulebook *fixed, GArray *log)
{
    memset(steps, 0, offsetof(RhSgSteps, victims));
    steps->grid = grid;
    steps->fixed = fixed;
    steps->log = log;
}

void rh_sg_steps_index(RhSgSteps *steps)
{
    const RhSgGrid *grid = steps->grid;

    if (steps->indexed)
        return;
    steps->indexed = TRUE;
    memset(steps->first, 0xff, (gsize)(grid->width * grid->height) * sizeof *steps->first);
    memset(steps->marks, 0, (gsize)grid->count);
    for (int i = grid->count - 1; i >= 0; i--) {
        guint16 *first = &steps->first[rh_sg_steps_tile(steps, &grid->objects[i])];

        steps->next[i] = *first;
        *first = (guint16)i;
    }
}

void rh_sg_steps_doom(RhSgSteps *steps, int index, RhSgFate fate, int by, RhSgWord property)
{
    const RhSgObject *objects = steps->grid->objects;

    if (steps->marks[index] & RH_SG_IS_VICTIM)
        return;
    steps->marks[index] |= RH_SG_IS_VICTIM;
    steps->victims[steps->victim_count++] =
        (RhSgVictim){objects[index].id, objects[by].id,
                     rh_sg_grid_why(steps->grid, objects[by].kind, RH_SG_SAYS_IS, property), fate};
}

static int compare_victims(const void *a, const void *b)
{
    return ((const RhSgVictim *)a)->id - ((const RhSgVictim *)b)->id;
}

int rh_sg_steps_take_victims(RhSgSteps *steps)
{
    const int count = steps->victim_count;

    if (count > 0) {
        qsort(steps->victims, (gsize)count, sizeof *steps->victims, compare_victims);
        steps->indexed = FALSE;
        steps->victim_count = 0;
    }
    return count;
}

static void add_things(RhSgSteps *steps, const RhSgObject *source, RhSgVerb verb, RhSgWordSet nouns)
{
    while (nouns && !steps->overflowed) {
        const int noun = rh_sg_take_first(&nouns);

        steps->indexed = FALSE;
        rh_sg_steps_emit(
            steps,
            &(RhSgEvent){RH_SG_APPEARED, .id = steps->grid->next_id, .word = noun, .x = source->x,
                         .y = source->y, .facing = source->facing, .by = source->id,
                         .rule = rh_sg_grid_why(steps->grid, source->kind, verb, noun)});
    }
}

void rh_sg_steps_bequeath(RhSgSteps *steps, const RhSgObject *gone)
{
    steps->indexed = FALSE;
    steps->text_changed |= rh_sg_is_text(gone);
    add_things(steps, gone, RH_SG_SAYS_HAS,
               rh_sg_grid_says(steps->grid, gone->kind, RH_SG_SAYS_HAS) & RH_SG_THING_WORDS &
                   ~rh_sg_grid_says(steps->grid, gone->kind, RH_SG_SAYS_HAS_NOT));
}

gboolean rh_sg_steps_write(RhSgSteps *steps, int word, int x, int y, gint32 by)
{
    const RhSgGrid *grid = steps->grid;
    guint64 taken = 0;

    for (int i = 0; i < grid->count; i++) {
        if (grid->objects[i].y == y && rh_sg_is_text(&grid->objects[i]))
            taken |= RH_SG_SET(grid->objects[i].x);
    }
    while (x < grid->width && taken >> x & 1)
        x++;
    if (x == grid->width)
        return FALSE;
    steps->indexed = FALSE;
    steps->text_changed = TRUE;
    rh_sg_steps_emit(steps, &(RhSgEvent){RH_SG_WRITTEN, .id = grid->next_id, .word = word, .x = x,
                                         .y = y, .by = by});
    return TRUE;
}

static void convert(RhSgSteps *steps, RhSgObject object)
{
    const RhSgGrid *grid = steps->grid;
    RhSgWordSet denials = rh_sg_grid_denials(grid, object.kind);
    RhSgWordSet nouns = rh_sg_grid_conversions(grid, object.kind);

    if (denials) {
        steps->victims[steps->victim_count++] = (RhSgVictim){
            object.id, 0,
            rh_sg_grid_why(grid, object.kind, RH_SG_SAYS_IS_NOT, rh_sg_take_first(&denials)),
            RH_SG_BY_DENIAL};
        return;
    }

    const int noun = rh_sg_take_first(&nouns);

    rh_sg_steps_emit(steps,
                     &(RhSgEvent){RH_SG_CONVERTED, .id = object.id, .word = noun,
                                  .rule = rh_sg_grid_why(grid, object.kind, RH_SG_SAYS_IS, noun)});
    add_things(steps, &object, RH_SG_SAYS_IS, nouns);
}

void rh_sg_step_convert(RhSgSteps *steps)
{
    const int present = steps->grid->any_traits & RH_SG_TRAIT_UNSTABLE ? steps->grid->count : 0;

    for (int i = 0; i < present; i++) {
        if (rh_sg_steps_traits(steps, i) & RH_SG_TRAIT_UNSTABLE)
            convert(steps, steps->grid->objects[i]);
    }
}
