/* Figures and signs that lie over an object. */
#include "draw/spellgrid/parts.h"

#include <math.h>

enum { MOVE_GREEN = 0xb5e05e, ATTACK_BROWN = 0xb06f00 };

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

void rh_sg_paint_padlock(cairo_t *cr, RhPoint centre, double size)
{
    rh_paint_colour(cr, 0xb9b4cc, 1);
    cairo_set_line_width(cr, 0.16 * size);
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y - 0.14 * size, 0.25 * size, 0.8 * G_PI, 2.2 * G_PI);
    cairo_stroke(cr);
    rh_paint_rounded(cr,
                     (RhRect){centre.x - 0.4 * size, centre.y - 0.1 * size, 0.8 * size, 0.6 * size},
                     0.12 * size);
    cairo_fill(cr);
}

void rh_sg_draw_you_ring(cairo_t *cr, double width, double height, const RhTheme *theme,
                         const void *params)
{
    rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, 0.04 * width), 0.22 * width);
    rh_paint_colour(cr, 0xff6fb0, 0.2);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, 0xff6fb0, 0.9);
    cairo_set_line_width(cr, 0.04 * width);
    cairo_stroke(cr);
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

/* So that the side does not rest on colour alone. */
static void paint_pennant(cairo_t *cr, double corner, double size)
{
    cairo_move_to(cr, corner, corner);
    cairo_rel_line_to(cr, size, 0);
    cairo_rel_line_to(cr, -size, size);
    cairo_close_path(cr);
    rh_paint_colour(cr, RH_SG_BLOOD, 1);
    cairo_fill(cr);
}

static void draw_badges(cairo_t *cr, double width, double height, const RhTheme *theme,
                        const void *params)
{
    const Badges *badges = params;
    const double size = MAX(0.33 * width, MIN(13, width / 2));

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (badges->way != RH_SG_NONE)
        paint_pointer(cr, width, badges->way, MOVE_GREEN);
    if (badges->is_win) {
        paint_sparkle(cr, 0.86 * width, 0.15 * height, 0.13 * width);
        paint_sparkle(cr, 0.12 * width, 0.55 * height, 0.09 * width);
    }
    if (!badges->is_minion)
        return;
    rh_sg_paint_badge(cr, (RhRect){0, height - size, size, size}, ATTACK_BROWN, badges->attack);
    rh_sg_paint_badge(cr, (RhRect){width - size, height - size, size, size},
                      badges->is_hurt ? RH_SG_BLOOD : RH_SG_LEAF, badges->health);
    if (badges->is_enemy)
        paint_pennant(cr, 0.04 * width, 0.24 * width);
}

void rh_sg_paint_sign(cairo_t *cr, double size, RhSgSign sign)
{
    static const RhColour discs[RH_SG_SIGNS] = {[RH_SG_SIGN_ATTACK] = ATTACK_BROWN,
                                                [RH_SG_SIGN_HEALTH] = RH_SG_LEAF,
                                                [RH_SG_SIGN_MANA] = RH_SG_MANA};
    const RhRect box = {0, 0, size, size};

    cairo_save(cr);
    if (sign == RH_SG_SIGN_YOU) {
        for (int coat = 0; coat < 2; coat++)
            rh_sg_draw_you_ring(cr, size, size, NULL, NULL);
    } else if (sign == RH_SG_SIGN_WIN) {
        paint_sparkle(cr, size / 2, size / 2, size / 2);
    } else if (sign == RH_SG_SIGN_FIXED) {
        rh_paint_rounded(cr, box, size / 4);
        rh_paint_colour(cr, RH_SG_INK, 0.85);
        cairo_fill(cr);
        rh_sg_paint_padlock(cr, (RhPoint){size / 2, 0.47 * size}, 0.66 * size);
    } else if (sign == RH_SG_SIGN_MOVE) {
        cairo_translate(cr, -2.25 * size, -size);
        paint_pointer(cr, 3 * size, RH_SG_GO_RIGHT, MOVE_GREEN);
    } else if (sign == RH_SG_SIGN_ENEMY) {
        paint_pennant(cr, 0.15 * size, 0.8 * size);
    } else {
        rh_sg_paint_badge(cr, box, discs[sign], 1);
    }
    cairo_restore(cr);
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
