#include "draw/cards/card.h"

#include "draw/cards/parts.h"

#include <math.h>

enum { HALF_WIDE = RH_CARD_UNITS_WIDE / 2, HALF_HIGH = RH_CARD_UNITS_HIGH / 2 };

/* In card units. The index stands `margin` from the top, with its middle `column` from the left. */
typedef struct {
    double index;
    double margin;
    double column;
    double picture; /* the scale of what lies between the indices */
} Metrics;

static const Metrics metrics[] = {
    [RH_CARD_FACE_CLASSIC] = {32, 8, 23, 1},
    [RH_CARD_FACE_LARGE] = {46, 8, 30, 0.8},
    [RH_CARD_FACE_SIMPLE] = {62, 10, 42, 1},
};

RhCardFace rh_card_face_for(double width, gboolean large_index)
{
    if (width < (large_index ? 68 : 58))
        return RH_CARD_FACE_SIMPLE;
    return large_index || width < 72 ? RH_CARD_FACE_LARGE : RH_CARD_FACE_CLASSIC;
}

double rh_card_index_depth(RhCardFace face)
{
    return (metrics[face].margin + metrics[face].index + 3) / RH_CARD_UNITS_WIDE;
}

double rh_card_index_breadth(RhCardFace face)
{
    return 2 * metrics[face].column / RH_CARD_UNITS_WIDE;
}

double rh_card_radius(double width)
{
    return width * 0.07;
}

/* The suit stands both under the rank and across from it, so that a fan in either direction
 * shows it. */
static void draw_index(cairo_t *cr, const RhCardLook *look, gboolean pip_below)
{
    const Metrics *m = &metrics[look->face];
    const RhPoint rank = {m->column - HALF_WIDE, m->margin + m->index / 2 - HALF_HIGH};

    rh_rank_draw(cr, look->rank, rank, m->index);
    rh_suit_path(cr, look->suit, (RhPoint){-rank.x, rank.y}, m->index * 0.94);
    if (pip_below)
        rh_suit_path(cr, look->suit, (RhPoint){rank.x, rank.y + m->index * 1.02}, m->index * 0.68);
    cairo_fill(cr);
}

static void draw_pips(cairo_t *cr, const RhCardLook *look)
{
    /* For ranks from two: the rows of the side columns, and the places down the middle. */
    static const struct {
        int rows;
        int middles;
        double middle[3];
    } patterns[] = {
        {0, 2, {-1, 1}},     {0, 3, {-1, 0, 1}}, {2, 0, {0}},
        {2, 1, {0}},         {3, 0, {0}},        {3, 1, {-0.5}},
        {3, 2, {-0.5, 0.5}}, {4, 1, {0}},        {4, 2, {-0.667, 0.667}},
    };
    const int pattern = look->rank - 2, rows = patterns[pattern].rows;
    const double across = 40, reach = 74, size = look->rank <= 3 ? 52 : rows == 4 ? 38 : 43;

    for (int row = 0; row < rows; row++) {
        const double y = reach * (2.0 * row / (rows - 1) - 1);

        for (int side = -1; side <= 1; side += 2)
            rh_suit_path(cr, look->suit, (RhPoint){side * across, y}, y > 0 ? -size : size);
    }
    for (int i = 0; i < patterns[pattern].middles; i++) {
        const double y = reach * patterns[pattern].middle[i];

        rh_suit_path(cr, look->suit, (RhPoint){0, y}, y > 0 ? -size : size);
    }
    cairo_fill(cr);
}

/* The suit under a large index is as big as a pip, and would be counted with them. */
static void draw_one_pip(cairo_t *cr, const RhCardLook *look)
{
    rh_suit_path(cr, look->suit, (RhPoint){0, 0}, 112);
    cairo_fill(cr);
}

static void draw_full_face(cairo_t *cr, const RhCardLook *look, RhColour colour)
{
    for (int end = 0; end < 2; end++) {
        draw_index(cr, look, TRUE);
        cairo_rotate(cr, G_PI);
    }
    cairo_scale(cr, metrics[look->face].picture, metrics[look->face].picture);
    if (look->rank >= RH_RANK_JACK)
        rh_court_draw(cr, look->rank, look->suit, look->four_colour);
    else if (look->rank == RH_RANK_ACE)
        rh_ace_draw(cr, look->suit, colour);
    else if (look->face == RH_CARD_FACE_LARGE)
        draw_one_pip(cr, look);
    else
        draw_pips(cr, look);
}

static void draw_simple_face(cairo_t *cr, const RhCardLook *look)
{
    draw_index(cr, look, TRUE);
    if (look->rank < RH_RANK_JACK) {
        rh_suit_path(cr, look->suit, (RhPoint){16, 54}, 132);
        cairo_fill(cr);
        return;
    }
    cairo_translate(cr, 14, HALF_HIGH + 32);
    cairo_scale(cr, 1.7, 1.7);
    rh_court_draw_bust(cr, look->rank, look->suit, look->four_colour);
}

static RhRect back_panel(void)
{
    return rh_rect_around((RhPoint){0, 0}, RH_CARD_UNITS_WIDE - 11, RH_CARD_UNITS_HIGH - 11);
}

/* The back, with the index on a tinted label across its top. */
static void draw_veiled(cairo_t *cr, const RhCardLook *look, RhColour colour)
{
    rh_paint_colour(cr, rh_back_colour(look->back), 1);
    cairo_paint(cr);
    rh_back_draw(cr, look->back, back_panel(), TRUE);
    rh_paint_rounded(cr,
                     (RhRect){5 - HALF_WIDE, 4 - HALF_HIGH, RH_CARD_UNITS_WIDE - 10,
                              rh_card_index_depth(look->face) * RH_CARD_UNITS_WIDE},
                     10);
    rh_paint_colour(cr, rh_colour_mix(rh_back_colour(look->back), 0xffffff, 0.66), 1);
    cairo_fill(cr);
    rh_paint_colour(cr, rh_colour_mix(colour, 0, 0.15), 1);
    draw_index(cr, look, FALSE);
}

static void draw_picture(cairo_t *cr, const RhCardLook *look, const RhTheme *theme)
{
    const RhColour colour = rh_colour_mix(rh_suit_colour(look->suit, look->four_colour), 0,
                                          theme->high_contrast ? 0.15 : 0);

    rh_paint_colour(cr, colour, 1);
    if (look->side == RH_CARD_BACK)
        rh_back_draw(cr, look->back, back_panel(), look->face == RH_CARD_FACE_SIMPLE);
    else if (look->side == RH_CARD_VEILED)
        draw_veiled(cr, look, colour);
    else if (look->face == RH_CARD_FACE_SIMPLE)
        draw_simple_face(cr, look);
    else
        draw_full_face(cr, look, colour);
}

static void set_paper(cairo_t *cr, RhRect box, const RhTheme *theme)
{
    if (theme->high_contrast)
        rh_paint_colour(cr, 0xffffff, 1);
    else if (theme->dark)
        rh_paint_gradient(cr, box, 0xf1eee6, 0xe6e1d5);
    else
        rh_paint_gradient(cr, box, 0xfffefb, 0xf8f4ea);
}

void rh_card_draw(cairo_t *cr, double width, double height, const RhTheme *theme, const void *look)
{
    const RhRect box = {0, 0, width, height};
    const double radius = rh_card_radius(width), edge = MIN(1, width / 40);

    if (width < 1 || height < 1)
        return;
    if (!((const RhCardLook *)look)->flat)
        rh_paint_shadow(cr, box, radius, width * 0.04, 0.3);
    cairo_save(cr);
    rh_paint_rounded(cr, box, radius);
    set_paper(cr, box, theme);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, width / RH_CARD_UNITS_WIDE, height / RH_CARD_UNITS_HIGH);
    if (((const RhCardLook *)look)->side != RH_CARD_BLANK)
        draw_picture(cr, look, theme);
    cairo_restore(cr);
    rh_paint_rounded(cr, rh_rect_inset(box, edge / 2), radius - edge / 2);
    rh_paint_colour(cr, theme->high_contrast ? 0 : 0x2a2418, theme->high_contrast ? 1 : 0.36);
    cairo_set_line_width(cr, edge);
    cairo_stroke(cr);
}

void rh_card_dress(RhScene *scene, RhSprite *sprite, RhCardLook look)
{
    /* Whatever does not show is left out, so that like pictures are drawn once. */
    if (look.side == RH_CARD_BACK)
        look.rank = look.suit = look.four_colour = 0;
    if (look.side == RH_CARD_FRONT)
        look.back = 0;
    sprite->bleed = look.flat ? 0 : ceil(sprite->box.width * 0.04) + 1;
    sprite->flags |= RH_SPRITE_FLIPS | RH_SPRITE_LIFTS;
    rh_scene_draw(scene, sprite, rh_card_draw, &look, sizeof look);
}

void rh_card_draw_at(cairo_t *cr, RhPoint centre, double width, double angle, const RhTheme *theme,
                     RhCardLook look)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_rotate(cr, angle);
    cairo_translate(cr, -width / 2, -width * RH_CARD_ASPECT / 2);
    rh_card_draw(cr, width, width * RH_CARD_ASPECT, theme, &look);
    cairo_restore(cr);
}
