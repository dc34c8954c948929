/* Figures and signs that lie over an object. */
#include "draw/spellgrid/parts.h"

#include <math.h>

void rh_sg_paint_badge(cairo_t *cr, RhRect box, RhColour colour, int number)
{
    char text[16];

    RH_FORMAT(text, number < 0 ? "−%d" : "%d", ABS(number));
    rh_paint_rounded(cr, rh_rect_inset(box, 0.04 * box.width), box.width);
    rh_paint_gradient(cr, box, colour, rh_colour_mix(colour, 0, 0.25));
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, RH_SG_PAPER, 1);
    cairo_set_line_width(cr, 0.08 * box.width);
    cairo_stroke(cr);
    rh_paint_text(cr, rh_rect_inset(box, 0.1 * box.width),
                  (RhFont){0.72 * box.width, 1, TRUE, .align = PANGO_ALIGN_CENTER}, text);
}

/* What is drawn over an object, and moves with it. */
typedef struct {
    gboolean is_minion, is_enemy, is_hurt;
    int attack, health;
    int way; /* for what is MOVE; otherwise RH_SG_NONE */
    gboolean is_win;
} Badges;

static void paint_pointer(cairo_t *cr, double size, int way, RhColour colour)
{
    cairo_save(cr);
    cairo_translate(cr, size / 2, size / 2);
    cairo_rotate(cr, atan2(rh_sg_dy(way), rh_sg_dx(way)));
    cairo_move_to(cr, 0.49 * size, 0);
    cairo_line_to(cr, 0.35 * size, -0.12 * size);
    cairo_line_to(cr, 0.35 * size, 0.12 * size);
    cairo_close_path(cr);
    rh_paint_colour(cr, colour, 1);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, RH_SG_INK, 1);
    cairo_set_line_width(cr, 0.025 * size);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_sparkle(cairo_t *cr, double x, double y, double radius)
{
    for (int point = 0; point < 8; point++) {
        const double reach = point % 2 ? 0.35 * radius : radius;

        cairo_line_to(cr, x + reach * sin(point * G_PI_4), y + reach * cos(point * G_PI_4));
    }
    cairo_close_path(cr);
    rh_paint_colour(cr, RH_SG_GOLD, 1);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, 0x8a5a00, 1);
    cairo_set_line_width(cr, 0.12 * radius);
    cairo_stroke(cr);
}

static void draw_badges(cairo_t *cr, double width, double height, const RhTheme *theme,
                        const void *params)
{
    const Badges *badges = params;
    const double size = MAX(0.33 * width, MIN(13, width / 2));

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (badges->way != RH_SG_NONE)
        paint_pointer(cr, width, badges->way, 0xb5e05e);
    if (badges->is_win) {
        paint_sparkle(cr, 0.86 * width, 0.15 * height, 0.13 * width);
        paint_sparkle(cr, 0.12 * width, 0.55 * height, 0.09 * width);
    }
    if (!badges->is_minion)
        return;
    rh_sg_paint_badge(cr, (RhRect){0, height - size, size, size}, 0xb06f00, badges->attack);
    rh_sg_paint_badge(cr, (RhRect){width - size, height - size, size, size},
                      badges->is_hurt ? RH_SG_BLOOD : RH_SG_LEAF, badges->health);
    if (!badges->is_enemy)
        return;
    /* A pennant, so that the side does not rest on colour alone. */
    cairo_move_to(cr, 0.04 * width, 0.04 * height);
    cairo_rel_line_to(cr, 0.24 * width, 0);
    cairo_rel_line_to(cr, -0.24 * width, 0.24 * height);
    cairo_close_path(cr);
    rh_paint_colour(cr, RH_SG_BLOOD, 1);
    cairo_fill(cr);
}

void rh_sg_add_badges(const RhSgStage *stage, const RhSgObject *object, RhRect box)
{
    const RhSgMinion *minion = rh_sg_field_find(&stage->state->field, object->id);
    const RhSgGrid *grid = &stage->state->grid;
    Badges badges = {.way = rh_sg_grid_is(grid, object, RH_SG_MOVE) ? object->facing : RH_SG_NONE,
                     .is_win = rh_sg_grid_is(grid, object, RH_SG_WIN)};

    if (minion && !minion->dead) {
        badges.is_minion = TRUE;
        badges.is_enemy = minion->side == RH_SG_ENEMY;
        badges.is_hurt = minion->health < stage->state->rules->deck.cards[minion->card].health;
        badges.attack = minion->attack;
        badges.health = minion->health;
    }
    if (badges.is_minion || badges.is_win || badges.way != RH_SG_NONE)
        rh_scene_draw(stage->scene,
                      rh_scene_add(stage->scene, RH_SG_LAYER_BADGE, box, "badges-%d", object->id),
                      draw_badges, &badges, sizeof badges);
}
