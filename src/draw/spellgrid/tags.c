/* Tags that say which word stands for a thing. */
#include "draw/spellgrid/parts.h"

#include <math.h>

/* On smaller tiles only one thing of each name has a tag, and on the smallest none. */
enum { ROOMY_TILE = 48, LEAST_TILE = 20 };

static void draw_tag(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    const RhSgWordLook *look = params;
    const RhFont font = {0.76 * height, 0.5 * height, TRUE, .align = PANGO_ALIGN_CENTER};
    const RhRect box = {0, 0, width, height};
    const double wide = MIN(width, rh_text_width(font, look->name) + 0.6 * height);

    rh_paint_rounded(cr, rh_rect_around(rh_rect_centre(box), wide, height), 0.35 * height);
    rh_paint_colour(cr, RH_SG_INK, 0.88);
    cairo_fill(cr);
    rh_paint_colour(cr, rh_colour_mix(look->colour, 0xffffff, 0.3), 1);
    rh_paint_text(cr, (RhRect){1, 0, width - 2, height}, font, look->name);
}

static gboolean is_alone(const RhSgGrid *grid, const RhSgObject *object)
{
    return rh_sg_grid_next_at(grid, object->x, object->y, NULL) == object &&
           !rh_sg_grid_next_at(grid, object->x, object->y, object);
}

/* A minion's figures are at its feet, so its tag is over its head. */
static void add_tag(const RhSgStage *stage, const RhSgObject *thing)
{
    const RhRect tile = rh_sg_tile_box(stage, thing->x, thing->y);
    const double height = floor(CLAMP(0.2 * stage->tile, 10, 16));
    const double width = MAX(stage->tile, 3.6 * height);
    const RhRect box = {
        round(tile.x + (tile.width - width) / 2),
        round(rh_sg_is_minion(thing) ? tile.y - height / 2 : tile.y + tile.height - 0.85 * height),
        width, height};
    const RhSgWordLook look =
        rh_sg_word_look(&stage->state->rules->lexicon, rh_sg_word_of(thing), FALSE);

    rh_scene_draw(stage->scene,
                  rh_scene_add(stage->scene, RH_SG_LAYER_BADGE, box, "tag-%d", thing->id), draw_tag,
                  &look, sizeof look);
}

void rh_sg_add_tags(const RhSgStage *stage)
{
    const RhSgGrid *grid = &stage->state->grid;
    guint32 tagged = 0;

    for (int i = 0; stage->tile >= LEAST_TILE && i < grid->count; i++) {
        const RhSgObject *thing = &grid->objects[i];

        if (rh_sg_is_text(thing))
            continue;

        const int noun = rh_sg_word_of(thing);
        const gboolean is_terrain =
            rh_sg_noun_stance(stage->state->rules->lexicon.names[noun]) <= RH_SG_FILLS;

        if (tagged >> noun & 1 && (is_terrain || stage->tile < ROOMY_TILE))
            continue;
        /* Where things share a tile, a tag could mean any of them. */
        if (is_alone(grid, thing)) {
            add_tag(stage, thing);
            tagged |= 1U << noun;
        }
    }
}
