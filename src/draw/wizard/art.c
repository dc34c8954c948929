/* The wizards and the jesters, and the rest of the deck from draw/cards. */
#include "draw/cards/art.h"
#include "draw/cards/backgrounds.h"
#include "draw/cards/names.h"
#include "draw/wizard/parts.h"
#include "engine/language.h"

typedef struct {
    RhCardLook look;
    gint8 card; /* one byte, as padding would be compared too */
} Picture;

static const RhMark wizard[] = {
    {RH_MARK_SHAPE, RH_INK_MAIN, 0, "M -66 112 Q -62 44 -26 30 L 26 30 Q 62 44 66 112 Z"},
    {RH_MARK_BAND, RH_INK_BRONZE, 6, "M 58 112 L 64 -22"},
    {RH_MARK_SHAPE, RH_INK_SECOND, 0, "O 65 -32 13"},
    {RH_MARK_SHAPE, RH_INK_SKIN, 0, "O 61 62 9"},
    {RH_MARK_SHAPE, RH_INK_WHITE, 0, "M -30 -22 Q -46 12 -38 40 L 38 40 Q 46 12 30 -22 Z"},
    {RH_MARK_SHAPE, RH_INK_SKIN, 0, "M -25 -22 L 25 -22 Q 29 20 0 24 Q -29 20 -25 -22 Z"},
    {RH_MARK_SHAPE, RH_INK_WHITE, 0,
     "M -27 4 Q -14 16 0 10 Q 14 16 27 4 Q 36 50 12 78 Q 6 88 0 104 Q -6 88 -12 78 Q -36 50 -27 4 "
     "Z"},
    {RH_MARK_LINE, RH_INK_STEEL, 1.6, "=M 14 34 Q 16 54 7 72"},
    {RH_MARK_SHAPE, RH_INK_WHITE, 0, "=M 0 9 Q 16 6 26 24 Q 10 26 0 17 Z"},
    {RH_MARK_SHAPE, RH_INK_SKIN, 0, "M -3 -6 Q -9 10 0 11 Q 9 10 3 -6"},
    {RH_MARK_WASH, RH_INK_LINE, 0, "=O 11 -4 2.6"},
    {RH_MARK_BAND, RH_INK_WHITE, 3, "=M 6 -10 L 20 -12"},
    {RH_MARK_SHAPE, RH_INK_MAIN, 0,
     "M -32 -26 Q -22 -70 -4 -104 Q 12 -122 34 -104 Q 16 -104 14 -88 Q 20 -54 32 -26 Z"},
    {RH_MARK_SHAPE, RH_INK_GOLD, 0, "M -30 -38 Q 0 -32 28 -38 L 32 -26 L -32 -26 Z"},
    {RH_MARK_SHAPE, RH_INK_DEEP, 0, "M -58 -18 Q -40 -32 0 -28 Q 40 -32 58 -18 Q 0 -10 -58 -18 Z"},
    {RH_MARK_WASH, RH_INK_GOLD, 0,
     "M -1 -76 L 2 -67 L 11 -67 L 4 -61 L 7 -52 L -1 -57 L -9 -52 L -6 -61 L -13 -67 L -4 -67 Z"},
    {RH_MARK_WASH, RH_INK_GOLD, 0,
     "M -44 70 L -41 79 L -33 82 L -41 85 L -44 94 L -47 85 L -55 82 L -47 79 Z O 34 92 3 O 4 -92 "
     "2.5"},
    {0},
};

static const RhMark jester[] = {
    {RH_MARK_SHAPE, RH_INK_MAIN, 0, "M -62 112 Q -60 56 -22 46 L 0 46 L 0 112 Z"},
    {RH_MARK_SHAPE, RH_INK_SECOND, 0, "M 62 112 Q 60 56 22 46 L 0 46 L 0 112 Z"},
    {RH_MARK_SHAPE, RH_INK_WHITE, 0,
     "M -24 36 L -56 66 L -27 62 L -26 88 L -7 68 L 0 94 L 7 68 L 26 88 L 27 62 L 56 66 L 24 36 Z"},
    {RH_MARK_SHAPE, RH_INK_GOLD, 0, "=O 56 68 5 O 26 90 5"},
    {RH_MARK_SHAPE, RH_INK_SKIN, 0, "M -31 -14 L 31 -14 Q 36 44 0 52 Q -36 44 -31 -14 Z"},
    {RH_MARK_WASH, RH_INK_BLUSH, 0, "=O 20 18 7"},
    {RH_MARK_LINE, RH_INK_LINE, 2.6, "=M 7 4 Q 13 -4 19 4"},
    {RH_MARK_SHAPE, RH_INK_WHITE, 0, "M -17 24 Q 0 30 17 24 Q 12 41 0 41 Q -12 41 -17 24 Z"},
    {RH_MARK_SHAPE, RH_INK_RUBY, 0, "O 0 15 5.5"},
    {RH_MARK_SHAPE, RH_INK_GOLD, 0, "M -18 -22 Q -20 -72 6 -98 Q 10 -60 20 -22 Z"},
    {RH_MARK_SHAPE, RH_INK_SECOND, 0,
     "M 0 -20 Q -14 -70 -46 -64 Q -66 -58 -68 -26 Q -48 -48 -33 -16 Z"},
    {RH_MARK_SHAPE, RH_INK_MAIN, 0, "M 0 -20 Q 14 -70 46 -64 Q 66 -58 68 -26 Q 48 -48 33 -16 Z"},
    {RH_MARK_BAND, RH_INK_WHITE, 8, "M -31 -12 Q 0 -22 31 -12"},
    {RH_MARK_SHAPE, RH_INK_GOLD, 0, "O -68 -20 7 O 68 -20 7 O 7 -102 7"},
    {0},
};

static RhPalette palette_of(int card)
{
    const gboolean wise = card == RH_WZ_WIZARD;

    return (RhPalette){{[RH_INK_LINE] = 0x241f31,
                        [RH_INK_WHITE] = 0xffffff,
                        [RH_INK_GOLD] = 0xf5c034,
                        [RH_INK_BRONZE] = 0x96602c,
                        [RH_INK_STEEL] = 0xa9b1bd,
                        [RH_INK_RUBY] = 0xd12b3a,
                        [RH_INK_SKIN] = 0xf7d6b5,
                        [RH_INK_BLUSH] = 0xf2a594,
                        [RH_INK_MAIN] = wise ? 0x5b3cb5 : 0x1d8a5b,
                        [RH_INK_DEEP] = 0x402a86,
                        [RH_INK_SECOND] = wise ? 0x7fdcf2 : 0xe0572e}};
}

/* A star or a bell, so that a fan shows which it is without a letter that J♠ also has. */
static void draw_index(cairo_t *cr, int card, double size)
{
    cairo_save(cr);
    cairo_translate(cr, size * 0.62 - RH_CARD_UNITS_WIDE / 2.0,
                    size * 0.72 - RH_CARD_UNITS_HIGH / 2.0);
    cairo_scale(cr, size / 100, size / 100);
    rh_art_path(cr, card == RH_WZ_WIZARD
                        ? "M 0 -52 L 13 -17 L 50 -16 L 21 7 L 31 42 L 0 22 L -31 42 L -21 7 L -50 "
                          "-16 L -13 -17 Z"
                        : "M 0 -48 C 30 -48 28 0 44 24 L -44 24 C -28 0 -30 -48 0 -48 Z O 0 38 11");
    rh_paint_colour(cr, palette_of(card).inks[RH_INK_MAIN], 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_special(cairo_t *cr, double width, double height, const Picture *picture)
{
    const RhPalette palette = palette_of(picture->card);
    const gboolean small = picture->look.face == RH_CARD_FACE_SIMPLE;

    cairo_save(cr);
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, width / RH_CARD_UNITS_WIDE, height / RH_CARD_UNITS_HIGH);
    rh_paint_rounded(
        cr, rh_rect_around((RhPoint){0, 0}, RH_CARD_UNITS_WIDE - 12, RH_CARD_UNITS_HIGH - 12), 9);
    rh_paint_colour(cr, palette.inks[RH_INK_MAIN], 0.16);
    cairo_fill(cr);
    draw_index(cr, picture->card, small ? 64 : 42);
    cairo_translate(cr, small ? 12 : 4, small ? 33 : 22);
    cairo_scale(cr, small ? 0.9 : 1, small ? 0.9 : 1);
    rh_art_draw(cr, picture->card == RH_WZ_WIZARD ? wizard : jester, &palette);
    cairo_restore(cr);
}

static void draw_card(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Picture *picture = params;

    rh_card_draw(cr, width, height, theme, &picture->look);
    if (picture->card >= RH_WZ_WIZARD && width >= 1)
        draw_special(cr, width, height, picture);
}

static void draw_shade(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    rh_paint_rounded(cr, (RhRect){0, 0, width, height}, rh_card_radius(width));
    rh_paint_colour(cr, RH_WZ_NIGHT, 0.42);
    cairo_fill(cr);
}

void rh_wz_add_shade(const RhWzStage *stage, const RhSprite *card)
{
    RhSprite *shade = rh_scene_add(stage->scene, card->layer, card->box, "shade:%s", card->id);

    shade->flags |= RH_SPRITE_LIFTS;
    rh_scene_draw(stage->scene, shade, draw_shade, NULL, 0);
}

static int deck_rank(int card)
{
    return (rh_wz_rank(card) + 1) % RH_WZ_RANKS + 1;
}

static Picture picture_of(int card, double width)
{
    Picture picture = {{.face = rh_card_face_for(width, FALSE)}, (gint8)card};

    if (card == RH_UNKNOWN || card >= RH_WZ_WIZARD) {
        picture.look.side = card == RH_UNKNOWN ? RH_CARD_BACK : RH_CARD_BLANK;
    } else {
        picture.look.rank = deck_rank(card);
        picture.look.suit = rh_wz_suit(card);
    }
    return picture;
}

void rh_wz_dress(const RhWzStage *stage, RhSprite *sprite, int card)
{
    const RhOptions *preferences = &stage->frame->preferences;
    Picture picture = picture_of(card, sprite->box.width);

    picture.look.back = preferences->values[RH_WZ_PREFER_BACK].number;
    picture.look.four_colour = preferences->values[RH_WZ_PREFER_FOUR_COLOURS].number;
    sprite->bleed = (int)(sprite->box.width * 0.04) + 2;
    sprite->flags |= RH_SPRITE_LIFTS;
    rh_scene_draw(stage->scene, sprite, draw_card, &picture, sizeof picture);
}

void rh_wz_label_card(RhSprite *sprite, int card, const char *remark, const char *description)
{
    g_autofree char *name =
        card < RH_WZ_WIZARD
            ? rh_card_spoken_name(deck_rank(card), rh_wz_suit(card))
            : g_strdup(card == RH_WZ_WIZARD ? C_("card", "Wizard") : C_("card", "Jester"));
    g_autofree char *label =
        remark ? g_strdup_printf(_("%1$s, %2$s"), name, remark) : g_strdup(name);

    if (!description && card >= RH_WZ_WIZARD)
        description = card == RH_WZ_WIZARD
                          ? _("It may always be played. The first wizard wins the trick.")
                          : _("It may always be played, and loses to any other card.");
    rh_sprite_label(sprite, label, description);
}

void rh_wz_draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    static const int cards[] = {RH_WZ_JESTER, 2 * RH_WZ_RANKS + 12, RH_WZ_WIZARD};
    const int background = 1;
    const double card = MIN(height * 0.56, width * 0.26);

    cairo_save(cr);
    rh_card_background_draw(cr, width, height, theme, &background);
    cairo_restore(cr);
    for (int i = 0; i < (int)G_N_ELEMENTS(cards); i++) {
        const Picture picture = picture_of(cards[i], card);

        cairo_save(cr);
        cairo_translate(cr, width / 2 + (i - 1) * card * 0.92, height * (i == 1 ? 0.47 : 0.52));
        cairo_rotate(cr, (i - 1) * 0.17);
        cairo_translate(cr, -card / 2, -card * RH_CARD_ASPECT / 2);
        draw_card(cr, card, card * RH_CARD_ASPECT, theme, &picture);
        cairo_restore(cr);
    }
}
