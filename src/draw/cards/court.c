/* The twelve court cards: who wears what, and how two halves make a card. */
#include "draw/cards/figures.h"
#include "draw/cards/parts.h"

enum { WAIST = RH_CARD_UNITS_HIGH / 2, HALF_BODY = 78, SASH_RISE = 9 };

typedef enum { FAIR, OLIVE, BROWN } Complexion;
typedef enum { WHITE, GREY, BLOND, AUBURN, CHESTNUT, BLACK } HairColour;

typedef struct {
    const RhMark *face;
    const RhHair *hair;
    const RhMark *beard;
    const RhMark *headwear;
    const RhMark *costume;
    const RhMark *held;
    Complexion complexion;
    HairColour hair_colour;
    gboolean faces_right;
} Figure;

/* The jack, queen and king of each suit. */
static const Figure figures[RH_SUIT_COUNT][3] = {
    [RH_SUIT_CLUBS] =
        {
            {rh_face_man, &rh_hair_bobbed, NULL, rh_hat_hunter, rh_coat_sashed, rh_held_arrow, FAIR,
             AUBURN, FALSE},
            {rh_face_woman, &rh_hair_plaited, NULL, rh_tiara_petalled, rh_gown_collared,
             rh_held_tulip, OLIVE, CHESTNUT, TRUE},
            {rh_face_man, &rh_hair_curled, rh_beard_round, rh_crown_walled, rh_robe_chained,
             rh_held_orb, BROWN, GREY, FALSE},
        },
    [RH_SUIT_DIAMONDS] =
        {
            {rh_face_man, &rh_hair_curled, rh_beard_moustache, rh_hat_tall, rh_coat_quartered,
             rh_held_pennant, OLIVE, BLACK, TRUE},
            {rh_face_woman, &rh_hair_netted, NULL, rh_tiara_rayed, rh_gown_ruffed, rh_held_fan,
             BROWN, BLACK, FALSE},
            {rh_face_profile, &rh_hair_swept, rh_beard_profile, rh_crown_spiked, rh_robe_stoled,
             rh_held_axe, FAIR, AUBURN, FALSE},
        },
    [RH_SUIT_HEARTS] =
        {
            {rh_face_profile, &rh_hair_swept, NULL, rh_hat_beret, rh_coat_slashed, rh_held_quill,
             FAIR, BLOND, FALSE},
            {rh_face_woman, &rh_hair_flowing, NULL, rh_tiara_pearled, rh_gown_laced, rh_held_rose,
             FAIR, BLOND, TRUE},
            {rh_face_man, &rh_hair_curled, rh_beard_forked, rh_crown_arched, rh_robe_ermine,
             rh_held_sceptre, FAIR, WHITE, FALSE},
        },
    [RH_SUIT_SPADES] =
        {
            {rh_face_profile, &rh_hair_swept, NULL, rh_hat_helmet, rh_coat_mailed, rh_held_halberd,
             OLIVE, CHESTNUT, TRUE},
            {rh_face_woman, &rh_hair_veiled, NULL, rh_tiara_gabled, rh_gown_mantled, rh_held_mirror,
             FAIR, BLACK, FALSE},
            {rh_face_man, &rh_hair_bobbed, rh_beard_pointed, rh_crown_leafed, rh_robe_armoured,
             rh_held_sword, OLIVE, BLACK, TRUE},
        },
};

/* Red suits dress in warm colours and black suits in cool ones, so a glance tells them apart. */
static RhPalette palette_for(const Figure *figure, RhSuit suit, gboolean four_colour)
{
    static const RhColour mains[2][RH_SUIT_COUNT] = {{0x1f5c4d, 0xd23c28, 0xbf1a35, 0x24386b},
                                                     {0x1d56b0, 0xe0741a, 0xbf1a35, 0x30333f}};
    static const RhColour seconds[] = {0x2f4f8f, 0x8c1c3a, 0x7d1230, 0x4a7fc1};
    static const RhColour skins[] = {0xfbe0c8, 0xeec59c, 0xc68e62};
    static const RhColour hairs[][2] = {
        [WHITE] = {0xf3f0ea, 0x8f8a86},    [GREY] = {0xcfd0d4, 0x62636c},
        [BLOND] = {0xf0c566, 0x9c6a1c},    [AUBURN] = {0xc4672f, 0x6e2f12},
        [CHESTNUT] = {0x82502f, 0x3d2212}, [BLACK] = {0x45404e, 0x17151d},
    };
    const RhColour main = mains[four_colour ? 1 : 0][suit], skin = skins[figure->complexion];

    return (RhPalette){{
        [RH_INK_LINE] = 0x26202c,
        [RH_INK_WHITE] = 0xfffdf6,
        [RH_INK_GOLD] = 0xf0bd45,
        [RH_INK_BRONZE] = 0xb47c26,
        [RH_INK_STEEL] = 0xc5d0dc,
        [RH_INK_LEAF] = 0x4b8f4e,
        [RH_INK_RUBY] = 0xc41e3a,
        [RH_INK_SKIN] = skin,
        [RH_INK_SHADE] = rh_colour_mix(skin, 0x8a4526, 0.3),
        [RH_INK_BLUSH] = rh_colour_mix(skin, 0xe0504e, 0.26),
        [RH_INK_HAIR] = hairs[figure->hair_colour][0],
        [RH_INK_STRAND] = hairs[figure->hair_colour][1],
        [RH_INK_MAIN] = main,
        [RH_INK_DEEP] = rh_colour_mix(main, 0x100818, 0.4),
        [RH_INK_SECOND] = seconds[suit],
    }};
}

static void draw_on_head(cairo_t *cr, const RhMark *marks, const RhPalette *palette)
{
    cairo_save(cr);
    cairo_translate(cr, 0, 64);
    cairo_scale(cr, 1.04, 1.04);
    rh_art_draw(cr, marks, palette);
    cairo_restore(cr);
}

/* About the middle of the card's top edge. */
static void draw_person(cairo_t *cr, const Figure *figure, const RhPalette *palette)
{
    draw_on_head(cr, figure->hair->behind, palette);
    draw_on_head(cr, figure->face, palette);
    rh_art_draw(cr, figure->costume, palette);
    draw_on_head(cr, figure->beard, palette);
    draw_on_head(cr, figure->hair->front, palette);
    draw_on_head(cr, figure->headwear, palette);
}

static void draw_half(cairo_t *cr, const Figure *figure, const RhPalette *palette)
{
    cairo_save(cr);
    cairo_move_to(cr, -2 * HALF_BODY, -2 * SASH_RISE);
    cairo_line_to(cr, 2 * HALF_BODY, 2 * SASH_RISE);
    cairo_line_to(cr, 2 * HALF_BODY, -WAIST);
    cairo_line_to(cr, -2 * HALF_BODY, -WAIST);
    cairo_clip(cr);
    cairo_translate(cr, 0, -WAIST);
    cairo_save(cr);
    cairo_scale(cr, figure->faces_right ? -1 : 1, 1);
    draw_person(cr, figure, palette);
    cairo_restore(cr);
    /* Always on the right, clear of the index. */
    cairo_translate(cr, 59, 120);
    rh_art_draw(cr, figure->held, palette);
    rh_art_draw(cr, rh_hand, palette);
    cairo_restore(cr);
}

static void draw_niche(cairo_t *cr, const RhPalette *palette)
{
    rh_paint_rounded(cr, rh_rect_around((RhPoint){0, 0}, 108, 232), 54);
    rh_paint_colour(cr, palette->inks[RH_INK_MAIN], 0.11);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, palette->inks[RH_INK_BRONZE], 0.7);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

/* Hides the seam between the halves. */
static void draw_sash(cairo_t *cr, RhSuit suit, RhColour colour, const RhPalette *palette)
{
    static const RhMark sash[] = {
        {RH_MARK_BAND, RH_INK_GOLD, 7, "M -77 -8.9 L 77 8.9"},
        {RH_MARK_DOTS, RH_INK_DEEP, 2.6, "M -19 -2.2 L -78 -9 M 19 2.2 L 78 9"},
        {RH_MARK_SHAPE, RH_INK_GOLD, 0, "O 0 0 13"},
        {RH_MARK_SHAPE, RH_INK_WHITE, 0.7, "O 0 0 10"},
        {0},
    };

    rh_art_draw(cr, sash, palette);
    rh_suit_path(cr, suit, (RhPoint){0, 0}, 13.5);
    rh_paint_colour(cr, colour, 1);
    cairo_fill(cr);
}

void rh_court_draw(cairo_t *cr, int rank, RhSuit suit, gboolean four_colour)
{
    const Figure *figure = &figures[suit][rank - RH_RANK_JACK];
    const RhPalette palette = palette_for(figure, suit, four_colour);

    draw_niche(cr, &palette);
    for (int end = 0; end < 2; end++) {
        draw_half(cr, figure, &palette);
        cairo_rotate(cr, G_PI);
    }
    draw_sash(cr, suit, rh_suit_colour(suit, four_colour), &palette);
}

void rh_court_draw_bust(cairo_t *cr, int rank, RhSuit suit, gboolean four_colour)
{
    const Figure *figure = &figures[suit][rank - RH_RANK_JACK];
    const RhPalette palette = palette_for(figure, suit, four_colour);

    cairo_save(cr);
    cairo_translate(cr, 0, -WAIST);
    draw_person(cr, figure, &palette);
    cairo_restore(cr);
}
