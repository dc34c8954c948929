/* What is printed on the table. */
#include "draw/cards/art.h"
#include "draw/solitaire/parts.h"

#include <math.h>

enum { LEAST_WIDTH_FOR_BADGES = 24, LEAST_NUMBER_HEIGHT = 12 };

typedef struct {
    char text[sizeof((RhSolPlace *)NULL)->badge];
} Badge;

static void draw_sign(cairo_t *cr, RhSolSign sign, RhPoint centre, double size, double alpha)
{
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, size / 100, size / 100);
    cairo_push_group(cr);
    rh_paint_colour(cr, 0xffffff, 1);
    cairo_set_line_width(cr, 13);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (sign == RH_SOL_SIGN_REDEAL) {
        cairo_arc(cr, 0, 0, 42, -0.1 * G_PI, 1.5 * G_PI);
        cairo_stroke(cr);
        rh_art_path(cr, "M 0 -63 L 28 -42 0 -21 Z");
        cairo_fill(cr);
    } else if (sign == RH_SOL_SIGN_DRAW) {
        rh_art_path(cr, "M -46 -40 L 4 0 -46 40 Z M 4 -40 L 54 0 4 40 Z");
        cairo_fill(cr);
    } else {
        rh_art_path(cr, sign == RH_SOL_SIGN_DONE ? "M -40 4 L -13 31 40 -31"
                                                 : "M -32 -32 L 32 32 M 32 -32 L -32 32");
        cairo_stroke(cr);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, alpha);
}

static void draw_well(cairo_t *cr, RhRect box, double radius, double shade, double edge)
{
    const double line = MAX(1, round(box.width / 70));

    rh_paint_rounded(cr, rh_rect_inset(box, 1 + line / 2), radius);
    rh_paint_colour(cr, 0, shade);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, 0xffffff, edge);
    cairo_set_line_width(cr, line);
    cairo_stroke(cr);
}

static void draw_slot(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const RhSolEmblem *emblem = params;
    const RhRect box = {0, 0, width, height};
    const RhPoint centre = rh_rect_centre(box);
    const double ink = theme->high_contrast ? 0.8 : 0.26;
    const double apart = emblem->rank && emblem->has_suit ? width * 0.25 : 0;

    draw_well(cr, box, rh_card_radius(width), 0.14, theme->high_contrast ? 0.9 : 0.26);
    rh_paint_colour(cr, 0xffffff, ink);
    if (emblem->rank)
        rh_rank_draw(cr, emblem->rank, (RhPoint){centre.x, centre.y - apart}, width * 0.38);
    if (emblem->has_suit) {
        rh_suit_path(cr, emblem->suit, (RhPoint){centre.x, centre.y + apart},
                     width * (emblem->rank ? 0.4 : 0.48));
        cairo_fill(cr);
    }
    if (emblem->sign)
        draw_sign(cr, emblem->sign, centre, width * 0.48,
                  emblem->sign >= RH_SOL_SIGN_CLOSED ? ink : MAX(ink, 0.62));
}

static void draw_button(cairo_t *cr, double width, double height, const RhTheme *theme,
                        const void *params)
{
    const RhSolSign sign = *(const RhSolSign *)params;
    const RhRect box = {0, 0, width, height};
    const double ink = sign == RH_SOL_SIGN_CLOSED ? 0.35 : 0.92;

    draw_well(cr, box, width / 2, 0.34, theme->high_contrast ? 1 : ink * 0.6);
    draw_sign(cr, sign, rh_rect_centre(box), width * 0.44, ink);
}

static void write_centred(cairo_t *cr, RhRect box, double size, const char *text)
{
    rh_paint_text(cr, box,
                  (RhFont){.size = size, .min_size = 1, .bold = TRUE, .align = PANGO_ALIGN_CENTER},
                  text);
}

static void draw_pile_number(cairo_t *cr, double width, double height, const RhTheme *theme,
                             const void *number)
{
    char text[12];

    g_snprintf(text, sizeof text, "%d", *(const int *)number);
    rh_paint_colour(cr, 0xffffff, theme->high_contrast ? 1 : 0.45);
    write_centred(cr, (RhRect){0, 0, width, height}, height * 0.72, text);
}

/* Hints, the narration and the keyboard all name piles by number. */
static void add_pile_number(const RhSolStage *stage, int pile)
{
    const RhRect place = rh_sol_layout_place(&stage->layout, pile);
    const double height = CLAMP(round(place.width * 0.15), LEAST_NUMBER_HEIGHT, 30);
    const int number = pile + 1;

    if (height > stage->layout.air + 1)
        return;

    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_SOL_LAYER_PLACES,
                     (RhRect){place.x, place.y - height, place.width, height}, "number:%d", number);

    rh_scene_draw(stage->scene, sprite, draw_pile_number, &number, sizeof number);
}

static void draw_badge(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *badge)
{
    const RhRect box = {0, 0, width, height};

    rh_paint_rounded(cr, box, height / 2);
    rh_paint_colour(cr, 0x14161c, 0.86);
    cairo_fill(cr);
    rh_paint_colour(cr, 0xffffff, 1);
    write_centred(cr, box, height * 0.66, ((const Badge *)badge)->text);
}

static void add_badge(const RhSolStage *stage, int place, const char *text)
{
    const RhRect under = rh_sol_layout_top(&stage->layout, place);
    const double height = MAX(15, round(stage->layout.card_width * 0.19));
    const double width =
        2 * round(height * (0.36 + 0.22 * (double)MAX(2, g_utf8_strlen(text, -1))));
    const RhPoint centre = {round(rh_rect_centre(under).x), under.y + under.height - height / 2};
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SOL_LAYER_MARKS,
                                    rh_rect_around(centre, width, height), "badge:%d", place);
    Badge badge = {0};

    sprite->box.y += place == RH_SOL_BUTTON ? round(height / 4) : -round(height / 5);
    g_strlcpy(badge.text, text, sizeof badge.text);
    rh_scene_draw(stage->scene, sprite, draw_badge, &badge, sizeof badge);
}

static void add_button(const RhSolStage *stage)
{
    const RhSolSign sign = stage->table->next_draw;
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SOL_LAYER_PLACES,
                                    rh_sol_layout_place(&stage->layout, RH_SOL_BUTTON), "button");

    rh_scene_draw(stage->scene, sprite, draw_button, &sign, sizeof sign);
}

void rh_sol_add_markings(const RhSolStage *stage)
{
    const RhSolTable *table = stage->table;
    const gboolean figures =
        !stage->frame->miniature && stage->layout.card_width >= LEAST_WIDTH_FOR_BADGES;

    for (int place = 0; place < table->place_count; place++) {
        const RhSolPlace *own = &table->places[place];
        const RhSolSpot *spot = &stage->layout.spots[place];

        if (!own->vanishes && !spot->bare)
            rh_scene_draw(stage->scene,
                          rh_scene_add(stage->scene, RH_SOL_LAYER_PLACES,
                                       rh_sol_layout_place(&stage->layout, place), "slot:%d",
                                       place),
                          draw_slot, &own->emblem, sizeof own->emblem);
        if (figures && own->role == RH_SOL_PILE && spot->fan != RH_SOL_SQUARED &&
            !rh_sol_is_gone(table, place))
            add_pile_number(stage, place);
        if (figures && own->badge[0])
            add_badge(stage, place, own->badge);
    }
    if (table->form.has_button)
        add_button(stage);
    if (table->form.has_button && figures && table->next_draw == RH_SOL_SIGN_REDEAL &&
        table->redeals_left > 0 && stage->layout.card_width >= 2 * LEAST_WIDTH_FOR_BADGES) {
        char text[12];

        g_snprintf(text, sizeof text, "%d", table->redeals_left);
        add_badge(stage, RH_SOL_BUTTON, text);
    }
}
