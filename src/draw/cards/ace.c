/* Aces: one large pip, and for spades an engraved one in a wreath. */
#include "draw/cards/marks.h"
#include "draw/cards/parts.h"

static const RhMark engraving[] = {
    LINE(GOLD, 1.5, "=M 0 -58 C 15 -35 50 -18 50 10 C 50 34 20 38 9 16"),
    DOTS(WHITE, 1.8, "=M 0 -48 C 14 -29 44 -14 44 10 C 44 26 28 30 19 21"),
    LINE(WHITE, 1.5, "=M 0 14 C 4 -6 22 -14 31 -2 C 38 9 28 20 21 14 C 16 9 21 3 25 7"),
    WASH(GOLD, "M 0 -36 C 9 -24 6 -12 0 -2 C -6 -12 -9 -24 0 -36 Z O 0 20 3"),
    WASH(WHITE, "=M 4 -6 Q 7 -20 18 -20 Q 15 -9 4 -6 Z"),
    LINE(GOLD, 1.3, "M 0 27 L 0 54 M -9 57 L 9 57"),
    {0},
};

static const RhMark flourishes[] = {
    LINE(BRONZE, 1.4,
         "=M 0 84 C 12 72 24 92 40 82 C 48 76 42 68 37 73 M 0 -88 C 8 -78 18 -94 28 -84 "
         "C 32 -79 27 -75 24 -79"),
    WASH(BRONZE, "M 0 86 L 5 94 0 104 -5 94 Z M 0 -90 L 4 -97 0 -106 -4 -97 Z"),
    {0},
};

static void draw_wreath(cairo_t *cr)
{
    enum { LEAVES = 11 };

    for (int side = -1; side <= 1; side += 2) {
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            cairo_save(cr);
            cairo_scale(cr, side, 1);
            cairo_rotate(cr, 1.12 - leaf * 0.185);
            cairo_translate(cr, 75, 0);
            rh_art_path(cr, "M 0 4 Q 9 0 8 -11 Q 0 -6 0 4 Z M -1 4 Q -9 -1 -9 -10 Q -1 -6 -1 4 Z");
            cairo_restore(cr);
        }
    }
    cairo_fill(cr);
}

void rh_ace_draw(cairo_t *cr, RhSuit suit, RhColour colour)
{
    static const RhPalette palette = {
        {[RH_INK_WHITE] = 0xfffdf6, [RH_INK_GOLD] = 0xf0bd45, [RH_INK_BRONZE] = 0xc0923c}};
    const gboolean spades = suit == RH_SUIT_SPADES;

    rh_suit_path(cr, suit, (RhPoint){0, spades ? -3 : 0}, spades ? 130 : 96);
    rh_paint_colour(cr, colour, 1);
    cairo_fill(cr);
    rh_paint_colour(cr, palette.inks[RH_INK_BRONZE], 1);
    if (spades) {
        draw_wreath(cr);
        rh_art_draw(cr, engraving, &palette);
    } else {
        cairo_scale(cr, 0.85, 0.85);
    }
    rh_art_draw(cr, flourishes, &palette);
}
