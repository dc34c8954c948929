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

static gboolean is_terrain(const RhSgStage *stage, const RhSgObject *object)
{
    return !rh_sg_is_text(object) &&
           rh_sg_noun_stance(stage->state->rules->lexicon.names[rh_sg_word_of(object)]) <=
               RH_SG_FILLS;
}

/* How many others are on a thing's tile, up to two. Ground counts only against other ground. */
static int count_company(const RhSgStage *stage, const RhSgObject *thing)
{
    const RhSgObject *other = NULL;
    int count = 0;

    while (count < 2 &&
           (other = rh_sg_grid_next_at(&stage->state->grid, thing->x, thing->y, other)))
        count += other != thing && (is_terrain(stage, thing) || !is_terrain(stage, other));
    return count;
}

/* A minion's figures are at its feet, so its tag is over its head. Of two on a tile, the upper has
 * its tag above and the lower below. */
static void add_tag(const RhSgStage *stage, const RhSgObject *thing, gboolean shares)
{
    const RhRect tile = rh_sg_tile_box(stage, thing->x, thing->y);
    g_autofree char *id = g_strdup_printf(RH_SG_OBJECT_SPRITE, thing->id);
    const RhPoint centre = rh_rect_centre(shares ? rh_scene_find(stage->scene, id)->box : tile);
    const gboolean above = shares ? centre.y < rh_rect_centre(tile).y : rh_sg_is_minion(thing);
    const double height = floor(CLAMP(0.2 * stage->tile, 10, 16));
    const double width = MAX(stage->tile, 3.6 * height);
    const RhRect box = {
        round(centre.x - width / 2),
        round(above ? tile.y - height / 2 : tile.y + tile.height - (shares ? 0 : 0.85 * height)),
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

    /* Those that share a tile come second, and only for a name that has no tag yet. */
    for (int company = 0; stage->tile >= LEAST_TILE && company <= 1; company++) {
        for (const RhSgObject *thing = grid->objects; thing < grid->objects + grid->count;
             thing++) {
            if (rh_sg_is_text(thing))
                continue;

            const int noun = rh_sg_word_of(thing);
            const gboolean ground = is_terrain(stage, thing);

            if (tagged >> noun & 1 && (ground || company > 0 || stage->tile < ROOMY_TILE))
                continue;
            if (count_company(stage, thing) == company && !(ground && company > 0)) {
                add_tag(stage, thing, company > 0);
                tagged |= 1U << noun;
            }
        }
    }
}
