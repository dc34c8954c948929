/* What is printed on the table. */
#include "draw/cards/art.h"
#include "draw/klondike/parts.h"

#include <math.h>

typedef enum { EMBLEM_NONE, EMBLEM_SUIT, EMBLEM_KING, EMBLEM_TURN_OVER } Emblem;

typedef struct {
    Emblem emblem;
    RhSuit suit;
} Slot;

static void draw_turn_over(cairo_t *cr, RhPoint centre, double size)
{
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, size / 100, size / 100);
    cairo_push_group(cr);
    rh_paint_colour(cr, 0xffffff, 1);
    cairo_arc(cr, 0, 0, 42, -0.1 * G_PI, 1.5 * G_PI);
    cairo_set_line_width(cr, 13);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
    rh_art_path(cr, "M 0 -63 L 28 -42 0 -21 Z");
    cairo_fill(cr);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.62);
}

static void draw_slot(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Slot *slot = params;
    const RhRect box = {0, 0, width, height};
    const double line = MAX(1, round(width / 70));

    rh_paint_rounded(cr, rh_rect_inset(box, 1 + line / 2), rh_card_radius(width));
    rh_paint_colour(cr, 0, 0.14);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, 0xffffff, theme->high_contrast ? 0.9 : 0.26);
    cairo_set_line_width(cr, line);
    cairo_stroke(cr);
    rh_paint_colour(cr, 0xffffff, theme->high_contrast ? 0.8 : 0.22);
    if (slot->emblem == EMBLEM_SUIT) {
        rh_suit_path(cr, slot->suit, rh_rect_centre(box), width * 0.48);
        cairo_fill(cr);
    } else if (slot->emblem == EMBLEM_KING) {
        rh_rank_draw(cr, RH_RANK_KING, rh_rect_centre(box), width * 0.4);
    } else if (slot->emblem == EMBLEM_TURN_OVER) {
        draw_turn_over(cr, rh_rect_centre(box), width * 0.48);
    }
}

static void add_slot(const RhKlStage *stage, int place, RhKlSuit suit, Emblem emblem)
{
    const Slot slot = {emblem, (RhSuit)suit};
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_KL_LAYER_PLACES,
                     rh_kl_layout_place(&stage->layout, place, suit), "slot:%d:%d", place, suit);

    rh_scene_draw(stage->scene, sprite, draw_slot, &slot, sizeof slot);
}

static void write_number(cairo_t *cr, RhRect box, double size, int number)
{
    char text[12];

    g_snprintf(text, sizeof text, "%d", number);
    rh_paint_text(cr, box,
                  (RhFont){.size = size, .min_size = 1, .bold = TRUE, .align = PANGO_ALIGN_CENTER},
                  text);
}

static void draw_pile_number(cairo_t *cr, double width, double height, const RhTheme *theme,
                             const void *number)
{
    rh_paint_colour(cr, 0xffffff, theme->high_contrast ? 1 : 0.45);
    write_number(cr, (RhRect){0, 0, width, height}, height * 0.72, *(const int *)number);
}

/* Hints, the narration and the keyboard all name piles by number. */
static void add_pile_number(const RhKlStage *stage, int pile)
{
    const RhRect place = rh_kl_layout_place(&stage->layout, pile, 0);
    const double height = CLAMP(round(place.width * 0.15), 12, 22);
    const int number = pile + 1;
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_KL_LAYER_PLACES,
                     (RhRect){place.x, place.y - height, place.width, height}, "number:%d", number);

    rh_scene_draw(stage->scene, sprite, draw_pile_number, &number, sizeof number);
}

static void draw_count(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *count)
{
    const RhRect box = {0, 0, width, height};

    rh_paint_rounded(cr, box, height / 2);
    rh_paint_colour(cr, 0x14161c, 0.86);
    cairo_fill(cr);
    rh_paint_colour(cr, 0xffffff, 1);
    write_number(cr, box, height * 0.66, *(const int *)count);
}

static void add_stock_count(const RhKlStage *stage, int count)
{
    const RhRect stock = rh_kl_layout_place(&stage->layout, RH_KL_STOCK, 0);
    const double height = CLAMP(round(stock.width * 0.19), 15, 28);
    const RhPoint centre = {rh_rect_centre(stock).x, stock.y + stock.height * 0.86 - height / 4};
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_KL_LAYER_MARKS,
                     rh_rect_around(centre, 2 * round(height * 0.8), height), "count");

    rh_scene_draw(stage->scene, sprite, draw_count, &count, sizeof count);
}

void rh_kl_add_markings(const RhKlStage *stage)
{
    enum { LEAST_WIDTH_FOR_FIGURES = 36 };
    const RhKlPosition *position = &stage->view->position;
    const gboolean figures = stage->layout.card_width >= LEAST_WIDTH_FOR_FIGURES;

    add_slot(stage, RH_KL_STOCK, 0, position->talon_count > 0 ? EMBLEM_TURN_OVER : EMBLEM_NONE);
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        add_slot(stage, RH_KL_FOUNDATION, suit, EMBLEM_SUIT);
    for (int pile = 0; pile < RH_KL_PILES; pile++) {
        add_slot(stage, pile, 0, EMBLEM_KING);
        if (figures)
            add_pile_number(stage, pile);
    }
    if (figures && position->talon_count > position->waste_count)
        add_stock_count(stage, position->talon_count - position->waste_count);
}
