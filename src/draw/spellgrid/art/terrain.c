#include "draw/spellgrid/art/terrain.h"

#include "draw/spellgrid/art/marks.h"

struct RhSgTerrain {
    RhColour colour;
    RhColour shore;          /* a band along the sides that do not join */
    RhColour edge;           /* the line outside that band */
    double radius;           /* of a corner between two such sides */
    double dimming;          /* how far it sinks into the dark theme's ground */
    const RhSgMark *pattern; /* meets itself on every side */
    const RhSgMark *top;     /* added where nothing joins above; may be NULL */
    const RhSgMark *foot;    /* and below */
};

enum { MORTAR = 0x55557a };

static const RhSgMark BRICKS[] = {
    WASH(0x9b9dbf, "M -25 0 L 25 0 25 25 -25 25 Z M 0 75 L 50 75 50 100 0 100 Z"),
    WASH(0x7e80a7, "M 0 25 L 50 25 50 50 0 50 Z M -50 75 L 0 75 0 100 -50 100 Z"),
    WASH(0x978fb8, "M -25 50 L 25 50 25 75 -25 75 Z"),
    LINE(0xb1b4d2, 2.6,
         "=M 0 4.5 L 19 4.5 M 31 4.5 L 52 4.5 M 6 29.5 L 44 29.5 M 0 54.5 L 19 54.5 "
         "M 31 54.5 L 52 54.5 M 6 79.5 L 44 79.5"),
    LINE(MORTAR, 3.6,
         "M -52 0 L 52 0 M -52 25 L 52 25 M -52 50 L 52 50 M -52 75 L 52 75 M -52 100 L 52 100"),
    LINE(MORTAR, 3.6,
         "=M 25 0 L 25 25 M 25 50 L 25 75 M 0 25 L 0 50 M 50 25 L 50 50 M 0 75 L 0 100 "
         "M 50 75 L 50 100"),
    TINT(MORTAR, 0.4, "O 13 17 1.8 O 8 19 1.2 O -36 43 1.7 O -12 68 1.5 O 36 92 1.8"),
    {0},
};

static const RhSgMark COPING[] = {
    WASH(0xc3c5de, "M -52 0 L 52 0 52 23 -52 23 Z"),
    TINT(INK, 0.25, "M -52 23 L 52 23 52 32 -52 32 Z"),
    LINE(MORTAR, 3.6, "=M 0 25 L 52 25 M 25 0 L 25 25"),
    WASH(0x7fb862, "M -18 0 L 10 0 C 12 13 5 15 2 12 C 1 21 -9 21 -9 13 C -14 17 -20 12 -18 0 Z"),
    {0},
};

static const RhSgMark FOOTING[] = {
    TINT(INK, 0.28, "M -52 75 L 52 75 52 100 -52 100 Z"),
    {0},
};

const RhSgTerrain rh_sg_wall = {
    .colour = 0x8a8cb1,
    .shore = 0x6b6c94,
    .edge = INK,
    .radius = 13,
    .dimming = 0.14,
    .pattern = BRICKS,
    .top = COPING,
    .foot = FOOTING,
};

static const RhSgMark RIPPLES[] = {
    LINE(0x47a2e4, 17,
         "M -75 14 Q -50 26 -25 14 Q 0 2 25 14 Q 50 26 75 14 "
         "M -75 64 Q -50 76 -25 64 Q 0 52 25 64 Q 50 76 75 64"),
    LINE(0xd4f3ff, 3.6,
         "M -33 34 Q -27 37 -22 30 Q -15 39 -8 30 Q -3 37 3 34 "
         "M -1 76 Q 5 79 10 72 Q 17 81 24 72 Q 29 79 34 76"),
    TINT(WHITE, 0.5, "O 27 42 2.6 O 33 35 1.7 O -27 78 2.2"),
    {0},
};

const RhSgTerrain rh_sg_water = {
    .colour = 0x58b4ee,
    .shore = 0xbdeaff,
    .edge = 0x2a6db3,
    .radius = 28,
    .dimming = 0.24,
    .pattern = RIPPLES,
};

static const RhSgMark MAGMA[] = {
    LINE(0xfa7d2c, 24,
         "M -75 28 Q -50 12 -25 28 Q 0 44 25 28 Q 50 12 75 28 "
         "M -75 74 Q -50 58 -25 74 Q 0 90 25 74 Q 50 58 75 74"),
    WASH(0xffb840, "M -40 21 Q -30 21 -22 27 Q -4 37 18 32 Q -4 46 -24 32 Q -32 25 -40 21 Z "
                   "M -6 82 Q 10 80 22 72 Q 32 65 42 66 Q 34 70 26 77 Q 12 87 -6 82 Z"),
    WASH(0xcf3d29, "M 13 55 C 13 61 37 61 37 55 C 37 50 13 50 13 55 Z"),
    WASH(0xffd35c, "M 16 55 C 15 40 35 40 34 55 Q 25 58 16 55 Z O -27 69 4.5 O -18 60 2.4 "
                   "O 6 15 2.6"),
    WASH(0xfffbe0, "O 22 49 2.4"),
    {0},
};

const RhSgTerrain rh_sg_lava = {
    .colour = 0xea4f2b,
    .shore = 0xb3362b,
    .edge = 0x5c2229,
    .radius = 24,
    .dimming = 0.04,
    .pattern = MAGMA,
};

static const RhSgMark TUFTS[] = {
    TINT(0xc6ea86, 0.4, "O -20 68 15 O -6 74 10 O 24 24 13"),
    WASH(0x4c9e4c, "M -29 42 Q -30 33 -37 27 Q -28 28 -25 34 Q -25 24 -20 17 Q -16 25 -17 34 "
                   "Q -13 28 -6 28 Q -12 34 -13 42 Z"),
    WASH(0x4c9e4c, "M 13 84 Q 12 76 6 71 Q 14 71 17 77 Q 18 67 23 61 Q 26 69 24 77 "
                   "Q 29 71 35 72 Q 30 77 28 84 Z"),
    WASH(WHITE, "O 23 24 3.6 O 28.2 27.8 3.6 O 26.2 34 3.6 O 19.8 34 3.6 O 17.8 27.8 3.6"),
    WASH(GOLD, "O 23 29.5 3 O -25 72 3 O -17 78 2.2"),
    {0},
};

const RhSgTerrain rh_sg_grass = {
    .colour = 0x8bcb68,
    .shore = 0x72b85a,
    .edge = 0x44884a,
    .radius = 28,
    .dimming = 0.3,
    .pattern = TUFTS,
};

static const RhSgMark FLAGSTONES[] = {
    WASH(0xebd0a4, "M 0 0 L 50 50 0 100 -50 50 Z"),
    LINE(0xb89d72, 2.4, "M 0 0 L 50 50 0 100 -50 50 Z"),
    TWINKLE(0xc4aa7e, 0, 50, 15),
    {0},
};

const RhSgTerrain rh_sg_floor = {
    .colour = 0xdfbd8e,
    .shore = 0xc9b083,
    .edge = 0xa3875e,
    .radius = 10,
    .dimming = 0.5,
    .pattern = FLAGSTONES,
};

/* The shape runs on well past each side that joins, so that its corners and its edge fall outside
 * the tile there. */
static void add_shape(cairo_t *cr, const RhSgTerrain *terrain, RhSgJoins joins)
{
    const double half = RH_SG_SIDE / 2.0;
    const double left = joins & RH_SG_JOINS_LEFT ? half : 0;
    const double right = joins & RH_SG_JOINS_RIGHT ? half : 0;
    const double up = joins & RH_SG_JOINS_UP ? half : 0;
    const double down = joins & RH_SG_JOINS_DOWN ? half : 0;
    const RhRect box = {-half - left, -up, RH_SG_SIDE + left + right, RH_SG_SIDE + up + down};

    rh_paint_rounded(cr, box, terrain->radius);
}

static void draw_border(cairo_t *cr, const RhSgTerrain *terrain, RhSgJoins joins, RhColour colour,
                        double width)
{
    add_shape(cr, terrain, joins);
    rh_paint_colour(cr, colour, 1);
    cairo_set_line_width(cr, 2 * width);
    cairo_stroke(cr);
}

void rh_sg_terrain_draw(cairo_t *cr, const RhSgTerrain *terrain, RhSgJoins joins,
                        const RhTheme *theme)
{
    cairo_save(cr);
    add_shape(cr, terrain, joins);
    cairo_clip(cr);
    rh_paint_colour(cr, terrain->colour, 1);
    cairo_paint(cr);
    rh_sg_pen_draw(cr, terrain->pattern, theme);
    if (terrain->top && !(joins & RH_SG_JOINS_UP))
        rh_sg_pen_draw(cr, terrain->top, theme);
    if (terrain->foot && !(joins & RH_SG_JOINS_DOWN))
        rh_sg_pen_draw(cr, terrain->foot, theme);
    draw_border(cr, terrain, joins, terrain->shore, 7);
    draw_border(cr, terrain, joins, terrain->edge, 3);
    if (theme->dark) {
        rh_paint_colour(cr, rh_sg_ground_colour(theme), terrain->dimming);
        cairo_paint(cr);
    }
    if (theme->high_contrast)
        draw_border(cr, terrain, joins, theme->dark ? WHITE : rh_sg_pen_ink(theme), 4);
    cairo_restore(cr);
}
