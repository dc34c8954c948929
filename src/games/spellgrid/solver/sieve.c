#include "games/spellgrid/solver/sieve.h"

#include "games/spellgrid/solver/hash.h"
#include "games/spellgrid/solver/prospects.h"

void rh_sg_sieve_init(RhSgSieve *sieve, const RhSgState *root)
{
    const RhSgGrid *grid = &root->grid;

    memset(sieve, 0, sizeof *sieve);
    rh_sg_find_solid_tiles(root, &sieve->solid);
    for (int y = 0; y < grid->height; y++) {
        const guint64 edge =
            y == 0 || y == grid->height - 1 ? rh_sg_full_row(grid) : 1 | RH_SG_SET(grid->width - 1);

        sieve->snags.rows[y] = edge | rh_sg_tiles_beside(&sieve->solid, grid, y);
    }
}

gboolean rh_sg_sieve_is_dead(RhSgSieve *sieve, const RhSgState *state)
{
    guint64 likeness = rh_sg_hash_situation(state);

    for (int i = 0; i < state->grid.count; i++) {
        const RhSgObject *object = &state->grid.objects[i];

        if (rh_sg_is_text(object) && rh_sg_tiles_have(&sieve->snags, object->x, object->y))
            likeness += rh_sg_mix(object->kind << 16 | object->y << 8 | object->x);
    }

    /* Only hope is remembered, so a false likeness costs time and never a wrong verdict. */
    guint32 *slot = &sieve->hopeful[likeness % RH_SG_SIEVE_SLOTS];
    const guint32 mark = (guint32)(likeness >> 32) | 1;

    if (*slot != mark && !rh_sg_may_be_won(state))
        return TRUE;
    *slot = mark;
    return FALSE;
}
