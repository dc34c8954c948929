/* Each building is a list of parts, drawn 120 by 60. */
#include "draw/station-master/art/art.h"
#include "draw/station-master/art/pen.h"

typedef enum {
    PART_END,
    PART_BOX,
    PART_SHAPE,
    PART_DISC,
    PART_BEAM,
    PART_WINDOWS,
    PART_SMOKE
} PartKind;

typedef struct {
    PartKind kind;
    RhColour colour;
    gsize count;
    double v[18];
} Part;

#define PART(kind, colour, ...)                                                                    \
    {                                                                                              \
        (kind), (colour), sizeof((double[]){__VA_ARGS__}) / sizeof(double),                        \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define BOX(colour, x, y, width, height) PART(PART_BOX, colour, x, y, width, height, 0)
#define ROUND(colour, x, y, width, height, r) PART(PART_BOX, colour, x, y, width, height, r)
#define SHAPE(colour, ...) PART(PART_SHAPE, colour, __VA_ARGS__)
#define DISC(colour, x, y, radius) PART(PART_DISC, colour, x, y, radius)
#define BEAM(colour, ...) PART(PART_BEAM, colour, __VA_ARGS__)
#define WINDOWS(x, y, width, height, count, step)                                                  \
    PART(PART_WINDOWS, 0, x, y, width, height, count, step)
#define SMOKE(x, y) PART(PART_SMOKE, 0xf4f1ea, x, y)
#define PARTS(...) ((const Part[]){__VA_ARGS__, {PART_END}})

enum {
    BRICK = 0xbf6a4a,
    BARN = 0xb8443a,
    PLANK = 0xd8b078,
    BARK = 0x8a5f3b,
    SLATE = 0x5c6470,
    STEEL = 0xc9d1d6,
    STONE = 0xe6dcc3,
    DOOR = 0x54402f,
    COAL = 0x35323d,
    TEAL = 0x3f9bb0,
    OCHRE = 0xe9b948,
    LEAF = 0x4f8f5b,
};

static const struct {
    const char *id;
    RhSmCardKind kind;
    RhSmCarType car;
    const Part *parts;
} buildings[] = {
    {"sawmill", RH_SM_CARD_SHIPPER, RH_SM_BOXCAR,
     PARTS(BOX(SLATE, 16, 6, 6, 22), BOX(PLANK, 8, 30, 68, 29),
           SHAPE(BARN, 2, 31, 14, 15, 70, 15, 82, 31), BOX(DOOR, 36, 37, 33, 22),
           DISC(STEEL, 52, 49, 9), DISC(SLATE, 52, 49, 2), WINDOWS(16, 38, 11, 10, 1, 0),
           DISC(BARK, 88, 53, 6), DISC(PLANK, 100, 53, 6), DISC(BARK, 112, 53, 6),
           DISC(PLANK, 94, 42.5, 6), DISC(BARK, 106, 42.5, 6), DISC(PLANK, 100, 32, 6))},
    {"cannery", RH_SM_CARD_SHIPPER, RH_SM_BOXCAR,
     PARTS(SHAPE(STONE, 6, 59, 6, 18, 32, 30, 32, 18, 58, 30, 58, 18, 84, 30, 84, 59),
           BOX(TEAL, 6, 52, 78, 7), WINDOWS(13, 36, 11, 10, 4, 18), ROUND(STEEL, 88, 18, 27, 41, 4),
           BOX(BARN, 88, 28, 27, 21), DISC(OCHRE, 101.5, 38.5, 5.5))},
    {"coal-mine", RH_SM_CARD_SHIPPER, RH_SM_HOPPER,
     PARTS(SHAPE(COAL, 70, 59, 88, 36, 96, 32, 104, 39, 119, 59), DISC(STEEL, 36, 11, 9),
           DISC(SLATE, 36, 11, 2.5), BEAM(DOOR, 22, 58, 31, 16, 41, 16, 50, 58),
           BEAM(DOOR, 29, 26, 45, 38, 26, 38, 43, 26), BEAM(SLATE, 42, 12, 74, 38),
           BOX(BRICK, 46, 40, 34, 19), SHAPE(SLATE, 42, 41, 63, 28, 84, 41),
           WINDOWS(52, 45, 8, 8, 2, 14), BOX(PLANK, 6, 44, 26, 15), BOX(DOOR, 14, 48, 10, 11))},
    {"elevator", RH_SM_CARD_SHIPPER, RH_SM_HOPPER,
     PARTS(BOX(SLATE, 42, 15, 58, 5), ROUND(STEEL, 52, 20, 20, 39, 4),
           ROUND(STEEL, 72, 20, 20, 39, 4), ROUND(STEEL, 92, 20, 20, 39, 4),
           SHAPE(BARN, 14, 59, 14, 24, 22, 16, 22, 8, 32, 1, 42, 8, 42, 16, 50, 24, 50, 59),
           WINDOWS(28.5, 10, 7, 7, 1, 0), BOX(STONE, 19, 29, 26, 7), BOX(DOOR, 25, 44, 14, 15))},
    {"refinery", RH_SM_CARD_SHIPPER, RH_SM_TANK,
     PARTS(BEAM(SLATE, 22, 26, 52, 26, 52, 42, 76, 42), ROUND(STEEL, 10, 6, 15, 53, 6),
           ROUND(TEAL, 31, 18, 14, 41, 6), BOX(BARN, 10, 20, 15, 5), BOX(BARN, 10, 38, 15, 5),
           BOX(SLATE, 59, 17, 5, 42), SHAPE(0xff8a1e, 61.5, 1, 67, 11, 61.5, 17, 56, 11),
           BEAM(SLATE, 80, 58, 84, 44), BEAM(SLATE, 108, 58, 104, 44), DISC(STEEL, 94, 37, 19),
           BOX(TEAL, 75, 34, 38, 6))},
    {"packing-shed", RH_SM_CARD_SHIPPER, RH_SM_REEFER,
     PARTS(BOX(BARK, 99, 40, 6, 19), DISC(LEAF, 102, 28, 16), DISC(0xff8a1e, 96, 23, 3),
           DISC(0xff8a1e, 109, 27, 3), DISC(0xff8a1e, 100, 35, 3), BOX(OCHRE, 8, 32, 74, 27),
           SHAPE(LEAF, 2, 33, 45, 11, 88, 33), BOX(DOOR, 34, 39, 22, 20),
           WINDOWS(15, 39, 11, 10, 2, 49), DISC(STONE, 45, 24, 4))},
    {"freight-house", RH_SM_CARD_RECEIVER, RH_SM_BOXCAR,
     PARTS(BOX(BARN, 10, 28, 88, 26), SHAPE(SLATE, 2, 30, 16, 13, 92, 13, 106, 30),
           BOX(STONE, 21, 35, 23, 19), BOX(STONE, 62, 35, 23, 19), BEAM(BARN, 24, 38, 41, 51),
           BEAM(BARN, 65, 38, 82, 51), BOX(BARK, 4, 54, 114, 5), BOX(PLANK, 102, 41, 13, 13))},
    {"print-works", RH_SM_CARD_RECEIVER, RH_SM_BOXCAR,
     PARTS(SHAPE(BRICK, 8, 59, 8, 14, 32, 14, 32, 6, 60, 6, 60, 14, 84, 14, 84, 59),
           BOX(STONE, 6, 14, 80, 4), WINDOWS(15, 23, 10, 11, 4, 17.5),
           WINDOWS(15, 41, 10, 11, 2, 52.5), BOX(DOOR, 36, 41, 20, 18), DISC(0xffffff, 102, 46, 13),
           DISC(SLATE, 102, 46, 3.5))},
    {"power-plant", RH_SM_CARD_RECEIVER, RH_SM_HOPPER,
     PARTS(SMOKE(54, 7), SHAPE(STONE, 18, 32, 20, 4, 29, 4, 31, 32),
           SHAPE(STONE, 39, 32, 41, 9, 50, 9, 52, 32), BOX(BARN, 20, 8, 9, 4),
           BOX(BARN, 41, 13, 9, 4), BOX(BRICK, 8, 30, 76, 29), BOX(SLATE, 6, 27, 80, 4),
           WINDOWS(15, 36, 9, 17, 4, 17.5),
           SHAPE(OCHRE, 106, 12, 91, 38, 101, 38, 96, 58, 115, 30, 104, 30))},
    {"feed-mill", RH_SM_CARD_RECEIVER, RH_SM_HOPPER,
     PARTS(BEAM(SLATE, 56, 20, 86, 14), ROUND(STEEL, 82, 5, 27, 30, 13), BOX(TEAL, 82, 18, 27, 41),
           SHAPE(BARN, 12, 59, 12, 31, 22, 15, 43, 6, 64, 15, 74, 31, 74, 59),
           BOX(STONE, 31, 37, 24, 22), BEAM(BARN, 34, 40, 52, 56), BEAM(BARN, 52, 40, 34, 56),
           WINDOWS(38, 18, 10, 10, 1, 0))},
    {"fuel-dealer", RH_SM_CARD_RECEIVER, RH_SM_TANK,
     PARTS(BOX(SLATE, 14, 44, 6, 15), BOX(SLATE, 48, 44, 6, 15), BOX(SLATE, 29, 14, 10, 8),
           ROUND(STEEL, 4, 20, 60, 27, 13), BOX(TEAL, 22, 20, 24, 27), BOX(STONE, 70, 33, 30, 26),
           BOX(TEAL, 66, 27, 38, 7), WINDOWS(77, 39, 16, 10, 1, 0), ROUND(BARN, 106, 38, 11, 21, 2),
           DISC(0xffffff, 111.5, 33, 5))},
    {"grocer", RH_SM_CARD_RECEIVER, RH_SM_REEFER,
     PARTS(SHAPE(STONE, 16, 59, 16, 13, 42, 13, 60, 3, 78, 13, 104, 13, 104, 59),
           WINDOWS(25, 17, 11, 10, 4, 19.7), SHAPE(LEAF, 10, 42, 16, 31, 104, 31, 110, 42),
           SHAPE(0xffffff, 26, 42, 30, 31, 41, 31, 39, 42), BOX(0xffffff, 54, 31, 12, 11),
           SHAPE(0xffffff, 94, 42, 90, 31, 79, 31, 81, 42), WINDOWS(23, 45, 22, 10, 2, 52),
           BOX(DOOR, 53, 44, 14, 15))},
};

static const Part *const stations[] = {
    PARTS(BOX(OCHRE, 36, 34, 48, 25), SHAPE(RH_SM_PULLMAN, 26, 36, 40, 18, 80, 18, 94, 36),
          BOX(DOOR, 54, 41, 12, 18), WINDOWS(41, 41, 8, 10, 2, 30)),
    PARTS(BOX(BRICK, 80, 9, 7, 14), BOX(OCHRE, 22, 34, 76, 25),
          SHAPE(RH_SM_PULLMAN, 10, 36, 26, 18, 94, 18, 110, 36),
          SHAPE(STONE, 44, 33, 60, 14, 76, 33), DISC(0xffffff, 60, 26, 3.5),
          BOX(DOOR, 54, 41, 12, 18), WINDOWS(28, 41, 8, 10, 2, 12), WINDOWS(72, 41, 8, 10, 2, 12)),
    PARTS(BOX(BRICK, 12, 36, 96, 23), SHAPE(RH_SM_PULLMAN, 4, 38, 16, 24, 104, 24, 116, 38),
          BOX(OCHRE, 43, 17, 34, 42), SHAPE(RH_SM_PULLMAN, 37, 18, 60, 2, 83, 18),
          DISC(0xffffff, 60, 28, 6.5), BEAM(DOOR, 60, 25, 60, 28, 62.5, 29),
          BOX(DOOR, 53, 41, 14, 18), WINDOWS(18, 42, 8, 11, 2, 12), WINDOWS(82, 42, 8, 11, 2, 12)),
    PARTS(DISC(TEAL, 60, 27, 25), BOX(STONE, 4, 28, 112, 31), BOX(STONE, 4, 13, 20, 46),
          BOX(STONE, 96, 13, 20, 46), SHAPE(RH_SM_PULLMAN, 1, 14, 14, 2, 27, 14),
          SHAPE(RH_SM_PULLMAN, 93, 14, 106, 2, 119, 14), DISC(0xffffff, 60, 17, 7),
          BEAM(DOOR, 60, 13, 60, 17, 63, 18), WINDOWS(30, 35, 10, 24, 4, 16.7),
          WINDOWS(10, 21, 8, 14, 2, 92)),
};

static RhColour lit(RhColour colour, const RhTheme *theme)
{
    return theme->dark && !theme->high_contrast ? rh_colour_mix(colour, 0x1c2740, 0.3) : colour;
}

static void draw_part(cairo_t *cr, const Part *part, const RhTheme *theme)
{
    const double *v = part->v;
    const RhColour colour = lit(part->colour, theme);

    switch (part->kind) {
    case PART_BOX:
        rh_sm_pen_box(cr, v[0], v[1], v[2], v[3], v[4]);
        break;
    case PART_DISC:
        rh_sm_pen_disc(cr, v[0], v[1], v[2]);
        break;
    case PART_SHAPE:
        rh_sm_pen_points(cr, v, part->count / 2, TRUE);
        break;
    case PART_BEAM:
        rh_sm_pen_points(cr, v, part->count / 2, FALSE);
        rh_sm_pen_stroke(cr, colour, 2.5);
        return;
    case PART_SMOKE:
        for (int i = 0; i < 3; i++)
            rh_sm_pen_disc(cr, v[0] + 8 * i, v[1] + (i == 1 ? -1 : 1), 4.5 + i * 0.6);
        rh_sm_pen_wash(cr, colour, 0.85);
        return;
    default:
        for (int i = 0; i < (int)v[4]; i++)
            rh_sm_pen_box(cr, v[0] + i * v[5], v[1], v[2], v[3], 1);
        rh_sm_pen_inked(cr, theme->dark ? 0xffd76a : 0xcfe9f2, lit(DOOR, theme), 1.3);
        return;
    }
    rh_sm_pen_inked(cr, colour, rh_colour_mix(colour, 0x1a1410, theme->high_contrast ? 0.9 : 0.55),
                    1.4);
}

static void draw_parts(cairo_t *cr, RhRect box, const RhTheme *theme, const Part *parts)
{
    rh_sm_pen_begin(cr, box, 120, 60);
    for (const Part *part = parts; part->kind != PART_END; part++)
        draw_part(cr, part, theme);
    cairo_restore(cr);
}

int rh_sm_building_for(const RhSmCard *card)
{
    int likely = 0;

    for (int i = 0; i < (int)G_N_ELEMENTS(buildings); i++) {
        if (g_str_equal(buildings[i].id, card->id))
            return i;
        if (buildings[i].kind == card->kind && buildings[i].car == card->car)
            likely = i;
    }
    return likely;
}

void rh_sm_art_building(cairo_t *cr, RhRect box, const RhTheme *theme, int building)
{
    draw_parts(cr, box, theme,
               buildings[CLAMP(building, 0, (int)G_N_ELEMENTS(buildings) - 1)].parts);
}

void rh_sm_art_station(cairo_t *cr, RhRect box, const RhTheme *theme, int tier)
{
    draw_parts(cr, box, theme, stations[CLAMP(tier, 0, (int)G_N_ELEMENTS(stations) - 1)]);
}
