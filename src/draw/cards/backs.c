/* The five backs. Each looks the same upside down. */
#include "draw/cards/card.h"
#include "draw/cards/marks.h"
#include "draw/cards/parts.h"
#include "engine/language.h"

const RhChoice rh_card_backs[] = {
    {"wheel", N_("Driving Wheel")}, {"rosette", N_("Rosette")},   {"fern", N_("Fern")},
    {"compass", N_("Compass")},     {"sunburst", N_("Sunburst")}, {0},
};

/* A medallion is a centre, and a spoke that is repeated round it. */
typedef struct {
    RhColour colour;
    RhMarkKind weave;
    double weave_size;
    const RhMark *centre;
    const RhMark *spoke;
    int spokes;
} Back;

static const RhMark wheel[] = {
    LINE(WHITE, 6, "O 0 0 41"), LINE(GOLD, 1.5, "O 0 0 34"), WASH(WHITE, "O 0 0 11"),
    WASH(DEEP, "O 0 0 7"),      WASH(GOLD, "O 0 0 4"),       {0},
};
static const RhMark wheel_spoke[] = {WASH(WHITE, "M -2.4 -9 L -1.3 -40 1.3 -40 2.4 -9 Z"), {0}};

static const RhMark boss[] = {WASH(GOLD, "O 0 0 8"), WASH(DEEP, "O 0 0 3.5"), {0}};
static const RhMark petal[] = {
    LINE(WHITE, 1.6, "M 0 -6 C 22 -22 10 -38 0 -46 C -10 -38 -22 -22 0 -6"),
    WASH(GOLD, "M 0 -25 Q 4 -32 0 -39 Q -4 -32 0 -25 Z"),
    {0},
};
static const RhMark frond[] = {
    LINE(WHITE, 1.3, "M 0 -8 L 0 -38"),
    WASH(WHITE, "=M 0 -14 Q 7 -14 8 -21 Q 1 -21 0 -14 Z M 0 -22 Q 10 -22 12 -31 Q 2 -30 0 -22 Z "
                "M 0 -30 Q 8 -31 9 -39 Q 1 -38 0 -30 Z"),
    WASH(GOLD, "M 0 -36 Q 4 -42 0 -48 Q -4 -42 0 -36 Z"),
    {0},
};
static const RhMark needle[] = {
    WASH(GOLD, "M 0 0 L 2 -14 26 -26 14 -2 Z"),
    WASH(WHITE, "M 0 0 L 0 -49 8 -8 Z"),
    WASH(STEEL, "M 0 0 L 0 -49 -8 -8 Z"),
    DOTS(WHITE, 2.4, "M 11 -40 Q 34 -34 40 -11"),
    {0},
};
static const RhMark sun[] = {WASH(GOLD, "O 0 0 13"), LINE(WHITE, 1.5, "O 0 0 17"), {0}};
static const RhMark ray[] = {
    WASH(GOLD, "M -3.4 -20 L 0 -48 3.4 -20 Z"),
    LINE(WHITE, 1.3, "M 6.2 -23 L 10.4 -39"),
    {0},
};

static const Back backs[] = {
    {0x27508f, RH_MARK_LATTICE, 15, wheel, wheel_spoke, 14},
    {0xa3202f, RH_MARK_SCALES, 17, boss, petal, 10},
    {0x17604f, RH_MARK_SPRIGS, 20, boss, frond, 8},
    {0x4b2f7f, RH_MARK_SPRIGS, 26, boss, needle, 4},
    {0x2a2a33, RH_MARK_STRIPES, 16, sun, ray, 12},
};

G_STATIC_ASSERT(G_N_ELEMENTS(backs) + 1 == G_N_ELEMENTS(rh_card_backs));

static const RhMark surround[] = {
    WASH(DEEP, "M 0 -96 C 12 -70 58 -56 58 0 C 58 56 12 70 0 96 C -12 70 -58 56 -58 0 "
               "C -58 -56 -12 -70 0 -96 Z"),
    LINE(GOLD, 2, "=M 0 -96 C 12 -70 58 -56 58 0 C 58 56 12 70 0 96"),
    WASH(GOLD, "M 0 -76 L 6 -65 0 -56 -6 -65 Z M 0 76 L 6 65 0 56 -6 65 Z"),
    WASH(DEEP, "=M 82 -122 L 54 -122 Q 56 -96 82 -94 Z M 82 122 L 54 122 Q 56 96 82 94 Z"),
    LINE(GOLD, 1.6, "=M 54 -122 Q 56 -96 82 -94 M 54 122 Q 56 96 82 94"),
    WASH(WHITE, "=O 71 -111 3.6 O 71 111 3.6"),
    LINE(GOLD, 1.2, "M -82 -122 L 82 -122 82 122 -82 122 Z"),
    {0},
};

RhColour rh_back_colour(int back)
{
    return backs[back].colour;
}

void rh_back_draw(cairo_t *cr, int back, RhRect panel, gboolean plain)
{
    const Back *design = &backs[back];
    const RhPalette palette = {{
        [RH_INK_WHITE] = 0xf6f0df,
        [RH_INK_GOLD] = 0xe6bd62,
        [RH_INK_STEEL] = rh_colour_mix(design->colour, 0xffffff, 0.55),
        [RH_INK_DEEP] = rh_colour_mix(design->colour, 0, 0.3),
        [RH_INK_SECOND] = rh_colour_mix(design->colour, 0xffffff, 0.3),
    }};
    const RhMark weave[] = {
        {design->weave, RH_INK_SECOND, design->weave_size * (plain ? 2 : 1),
         "M -82 -122 L 82 -122 82 122 -82 122 Z"},
        {0},
    };

    rh_paint_rounded(cr, panel, 9);
    rh_paint_colour(cr, design->colour, 1);
    cairo_fill(cr);
    rh_art_draw(cr, weave, &palette);
    rh_art_draw(cr, surround, &palette);
    cairo_save(cr);
    for (int spoke = 0; spoke < design->spokes; spoke++) {
        rh_art_draw(cr, design->spoke, &palette);
        cairo_rotate(cr, 2 * G_PI / design->spokes);
    }
    cairo_restore(cr);
    rh_art_draw(cr, design->centre, &palette);
}
