#include "draw/cards/symbols.h"

#include "draw/cards/art.h"

/* About the origin, 100 high. */
static const char *const pips[RH_SUIT_COUNT] = {
    "M 0 -50 C 19 -50 30 -29 15 -11 C 31 -20 48 -8 48 9 C 48 33 16 40 4 16 C 4 32 8 43 18 50 "
    "L -18 50 C -8 43 -4 32 -4 16 C -16 40 -48 33 -48 9 C -48 -8 -31 -20 -15 -11 "
    "C -30 -29 -19 -50 0 -50 Z",
    "M 0 -52 Q 17 -23 41 0 Q 17 23 0 52 Q -17 23 -41 0 Q -17 -23 0 -52 Z",
    "M 0 -25 C 4 -39 13 -47 25 -47 C 39 -47 47 -36 47 -22 C 47 4 16 20 0 49 "
    "C -16 20 -47 4 -47 -22 C -47 -36 -39 -47 -25 -47 C -13 -47 -4 -39 0 -25 Z",
    "M 0 -51 C 14 -27 44 -13 44 12 C 44 35 15 41 4 20 C 4 33 8 44 17 50 L -17 50 "
    "C -8 44 -4 33 -4 20 C -15 41 -44 35 -44 12 C -44 -13 -14 -27 0 -51 Z",
};

/* The middle lines of the strokes, about the origin. With the pen they stand 30 high. */
static const char *const indices[RH_RANK_KING] = {
    "M -9.5 12.5 L -.6 -12.5 .6 -12.5 9.5 12.5 M -6.5 5.5 L 6.5 5.5",
    "M -7.5 -7 C -6.5 -14.5 7.5 -15 7.5 -5.5 C 7.5 1 -3 5 -7.5 12.5 L 8 12.5",
    "M -7 -9 C -3 -15 7 -13.5 7 -6.5 C 7 -2.5 3 -.8 -1 -.8 C 4 -.8 8 1.5 8 6 C 8 14 -4 15 -8 8.5",
    "M 4.5 12.5 L 4.5 -12.5 3.5 -12.5 -9 5.5 9.5 5.5",
    "M 6.5 -12.5 L -5 -12.5 -6.5 -1.5 C -1 -5.5 8 -3.5 8 4.5 C 8 14 -4 15 -7.8 9",
    "M 6 -11 C -2 -15.5 -8 -9 -8 3 C -8 16 8 15.5 8 4.5 C 8 -5.5 -6 -5.5 -8 3",
    "M -8 -12.5 L 8 -12.5 Q 0 -2 -2.5 12.5",
    ("M 0 -1 C -9 -2.5 -9 -12.7 0 -12.7 C 9 -12.7 9 -2.5 0 -1 C -11 .5 -10.5 12.7 0 12.7 "
     "C 10.5 12.7 11 .5 0 -1 Z"),
    "M -6 11 C 2 15.5 8 9 8 -3 C 8 -16 -8 -15.5 -8 -4.5 C -8 5.5 6 5.5 8 -3",
    ("M -13 -9.5 L -9 -12.5 -9 12.5 "
     "M 6 -12.7 C 15 -12.7 15 12.7 6 12.7 C -3 12.7 -3 -12.7 6 -12.7 Z"),
    "M -1 -12.5 L 6 -12.5 6 4.5 C 6 15 -7 15 -7.5 6",
    "M 0 -12.7 C 13 -12.7 13 12.2 0 12.2 C -13 12.2 -13 -12.7 0 -12.7 Z M 2 5 L 10 14",
    "M -7.5 -12.5 L -7.5 12.5 M 8 -12.5 L -7.5 4 M -2 -1.5 L 8.5 12.5",
};

RhColour rh_suit_colour(RhSuit suit, gboolean four_colour)
{
    static const RhColour two[] = {0x1d1e28, 0xc8172c, 0xc8172c, 0x1d1e28};
    static const RhColour four[] = {0x1450b4, 0xd66400, 0xc8172c, 0x1d1e28};

    return four_colour ? four[suit] : two[suit];
}

void rh_suit_path(cairo_t *cr, RhSuit suit, RhPoint centre, double height)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, height / 100, height / 100);
    rh_art_path(cr, pips[suit]);
    cairo_restore(cr);
}

void rh_rank_draw(cairo_t *cr, int rank, RhPoint centre, double height)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, height / 30, height / 30);
    rh_art_path(cr, indices[rank - 1]);
    cairo_set_line_width(cr, 4.8);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    cairo_restore(cr);
}
