/* Shows what is picked up, where it may go, and what a hint advises. */
#include "draw/cards/art.h"
#include "draw/solitaire/parts.h"

#include <math.h>

enum { AMBER = 0xffc233, SKY = 0x7fd4ff };

typedef struct {
    RhColour colour;
    gboolean tinted; /* as a destination is, so that colour is not the only difference */
    double card_width;
} Ring;

/* Within the sprite's box. */
typedef struct {
    RhPoint from;
    RhPoint bend;
    RhPoint to;
    double weight;
} Arrow;

static double ring_weight(double card_width)
{
    return MAX(2.5, card_width * 0.032);
}

static void draw_ring(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Ring *ring = params;
    const double weight = ring_weight(ring->card_width);

    rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, -weight / 4),
                     rh_card_radius(ring->card_width) + weight / 4);
    if (ring->tinted) {
        rh_paint_colour(cr, ring->colour, 0.24);
        cairo_fill_preserve(cr);
    }
    for (int halo = 3; halo > 0; halo--) {
        rh_paint_colour(cr, ring->colour, halo == 1 ? 1 : 0.16);
        cairo_set_line_width(cr, weight * halo);
        cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
}

static void add_ring(const RhSolStage *stage, RhRect box, Ring ring, const char *role, int number)
{
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SOL_LAYER_MARKS, box, "%s:%d", role, number);

    ring.card_width = stage->layout.card_width;
    sprite->bleed = ceil(2 * ring_weight(ring.card_width));
    rh_scene_draw(stage->scene, sprite, draw_ring, &ring, sizeof ring);
}

static void draw_lift(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *card_width)
{
    const double card = *(const double *)card_width;

    rh_paint_shadow(cr, (RhRect){0, 0, width, height}, rh_card_radius(card), card * 0.1, 0.4);
}

static void add_lift(const RhSolStage *stage)
{
    const double width = stage->layout.card_width;
    RhRect box = rh_sol_layout_run(&stage->layout, stage->overlay.card);

    box.x += round(width * 0.02);
    box.y += round(width * 0.05);

    RhSprite *shadow = rh_scene_add(stage->scene, RH_SOL_LAYER_HELD, box, "lift");

    shadow->bleed = ceil(width * 0.1) + 1;
    shadow->flags = RH_SPRITE_INSTANT | RH_SPRITE_CARRIED | RH_SPRITE_LIFTS;
    rh_scene_draw(stage->scene, shadow, draw_lift, &width, sizeof width);
}

static void draw_arrow(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Arrow *arrow = params;
    const double weight = arrow->weight;

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (int pass = 0; pass < 2; pass++) {
        const double outline = pass == 0 ? MAX(2, weight * 0.4) : 0;

        rh_paint_colour(cr, pass == 0 ? 0x3a2a05 : AMBER, 1);
        cairo_move_to(cr, arrow->from.x, arrow->from.y);
        cairo_curve_to(cr, arrow->bend.x, arrow->bend.y, arrow->bend.x, arrow->bend.y, arrow->to.x,
                       arrow->to.y);
        cairo_set_line_width(cr, weight + outline);
        cairo_stroke(cr);
        cairo_save(cr);
        cairo_translate(cr, arrow->to.x, arrow->to.y);
        cairo_rotate(cr, atan2(arrow->to.y - arrow->bend.y, arrow->to.x - arrow->bend.x));
        cairo_scale(cr, weight, weight);
        rh_art_path(cr, "M 1.5 0 L -1.2 1.5 -1.2 -1.5 Z");
        cairo_restore(cr);
        cairo_fill_preserve(cr);
        cairo_set_line_width(cr, weight * 0.3 + outline);
        cairo_stroke(cr);
    }
}

static void add_arrow(const RhSolStage *stage, RhPoint from, RhPoint to)
{
    const double bow = to.x > from.x ? 0.12 : -0.12;
    const RhPoint bend = {(from.x + to.x) / 2 + bow * (to.y - from.y),
                          (from.y + to.y) / 2 - bow * (to.x - from.x)};
    const double left = floor(MIN(bend.x, MIN(from.x, to.x)));
    const double top = floor(MIN(bend.y, MIN(from.y, to.y)));
    const RhRect box = {left, top, ceil(MAX(bend.x, MAX(from.x, to.x))) - left + 1,
                        ceil(MAX(bend.y, MAX(from.y, to.y))) - top + 1};
    const Arrow arrow = {{from.x - left, from.y - top},
                         {bend.x - left, bend.y - top},
                         {to.x - left, to.y - top},
                         MAX(4, stage->layout.card_width * 0.06)};
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SOL_LAYER_MARKS, box, "arrow");

    sprite->bleed = ceil(3 * arrow.weight);
    rh_scene_draw(stage->scene, sprite, draw_arrow, &arrow, sizeof arrow);
}

static void add_hint(const RhSolStage *stage, RhSolMove move)
{
    const RhSolLayout *layout = &stage->layout;

    if (move.count == 0) {
        const int place = stage->table->form.has_button ? RH_SOL_BUTTON
                                                        : rh_sol_first(stage->table, RH_SOL_STOCK);

        add_ring(stage, rh_sol_layout_top(layout, place), (Ring){AMBER, TRUE}, "hint", place);
        return;
    }

    const int head = rh_sol_index(stage->table, move.from, move.count);
    const RhRect landing = rh_sol_layout_top(layout, move.to);

    add_ring(stage, rh_sol_layout_run(layout, head), (Ring){AMBER, FALSE}, "hint", move.from);
    add_ring(stage, landing, (Ring){AMBER, TRUE}, "hint-landing", move.to);
    add_arrow(stage, rh_rect_centre(layout->cards[head].showing), rh_rect_centre(landing));
}

void rh_sol_add_overlay(const RhSolStage *stage)
{
    const RhSolOverlay *overlay = &stage->overlay;

    if (overlay->grip == RH_SOL_GRIP_DRAGGED)
        add_lift(stage);
    else if (overlay->grip == RH_SOL_GRIP_PICKED)
        add_ring(stage, rh_sol_layout_run(&stage->layout, overlay->card), (Ring){AMBER, FALSE},
                 "picked", overlay->card);
    else if (overlay->hinted)
        add_hint(stage, overlay->hint);
    for (int place = 0; place < stage->table->place_count; place++) {
        if (overlay->landings & rh_sol_bit(place))
            add_ring(stage, rh_sol_layout_top(&stage->layout, place), (Ring){SKY, TRUE}, "landing",
                     place);
    }
}
