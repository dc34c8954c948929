/* One load of each cargo, drawn 40 by 40. */
#include "draw/station-master/art/art.h"
#include "draw/station-master/art/pen.h"

enum { SIZE = 40, WOOD_INK = 0x5e3d1a };

static void draw_crate(cairo_t *cr)
{
    rh_sm_pen_box(cr, 3, 3, 34, 34, 2);
    rh_sm_pen_inked(cr, 0xf0c581, WOOD_INK, 3);
    RH_SM_LINE(cr, 9, 9, 31, 31);
    RH_SM_LINE(cr, 31, 9, 9, 31);
    rh_sm_pen_stroke(cr, 0x9a6a2f, 3.5);
}

static void draw_coal(cairo_t *cr)
{
    RH_SM_POLYGON(cr, 2, 36, 6, 20, 13, 15, 19, 4, 28, 9, 31, 19, 36, 23, 38, 36);
    rh_sm_pen_inked(cr, 0x2f2c38, 0x9b96ad, 2);
    RH_SM_LINE(cr, 14, 24, 19, 18, 24, 21);
    rh_sm_pen_stroke(cr, 0x9b96ad, 2);
}

static void draw_drum(cairo_t *cr)
{
    rh_sm_pen_box(cr, 7, 3, 26, 34, 4);
    rh_sm_pen_inked(cr, 0xd29a22, 0x4a3400, 3);
    RH_SM_LINE(cr, 7, 14, 33, 14);
    RH_SM_LINE(cr, 7, 26, 33, 26);
    rh_sm_pen_stroke(cr, 0x4a3400, 2.5);
}

static void draw_apple(cairo_t *cr)
{
    RH_SM_LINE(cr, 20, 13, 18, 4);
    rh_sm_pen_stroke(cr, WOOD_INK, 3);
    cairo_move_to(cr, 20, 13);
    cairo_curve_to(cr, 42, 3, 40, 42, 20, 36);
    cairo_curve_to(cr, 0, 42, -2, 3, 20, 13);
    rh_sm_pen_inked(cr, 0xe23b32, 0x7a1610, 2.5);
    RH_SM_POLYGON(cr, 21, 10, 24, 3, 33, 2, 30, 9);
    rh_sm_pen_inked(cr, 0x4fae5b, 0x1f5a2a, 1.5);
    RH_SM_LINE(cr, 12, 18, 11, 23);
    rh_sm_pen_stroke(cr, 0xffc9bd, 3);
}

static void draw_passenger(cairo_t *cr)
{
    rh_sm_art_person(cr, (RhRect){0, 0, SIZE, SIZE}, rh_sm_car_colour(RH_SM_COACH));
}

/* An ear of wheat. */
static void draw_grain(cairo_t *cr)
{
    RH_SM_LINE(cr, 20, 12, 20, 39);
    rh_sm_pen_stroke(cr, 0x8a6410, 2.5);
    for (int y = 34; y > 14; y -= 8) {
        for (int side = -1; side <= 1; side += 2) {
            cairo_move_to(cr, 20, y);
            cairo_curve_to(cr, 20 + side * 9, y + 1, 20 + side * 13, y - 4, 20 + side * 13, y - 10);
            cairo_curve_to(cr, 20 + side * 5, y - 10, 20, y - 6, 20, y);
        }
    }
    cairo_move_to(cr, 20, 14);
    cairo_curve_to(cr, 14, 9, 16, 4, 20, 1);
    cairo_curve_to(cr, 24, 4, 26, 9, 20, 14);
    rh_sm_pen_inked(cr, 0xf6c945, 0x8a6410, 1.6);
}

static void draw_logs(cairo_t *cr)
{
    static const RhPoint ends[] = {{11, 28}, {29, 28}, {20, 12.5}};

    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
        rh_sm_pen_disc(cr, ends[i].x, ends[i].y, 8.5);
        rh_sm_pen_inked(cr, 0xf0c581, WOOD_INK, 3);
        rh_sm_pen_disc(cr, ends[i].x, ends[i].y, 3);
        rh_sm_pen_stroke(cr, 0xb07d3c, 1.8);
    }
}

static void draw_can(cairo_t *cr)
{
    rh_sm_pen_box(cr, 7, 3, 26, 34, 4);
    rh_sm_pen_inked(cr, 0xd9e0e4, 0x4a545c, 2.5);
    rh_sm_pen_box(cr, 8, 11, 24, 19, 0);
    rh_sm_pen_fill(cr, 0x3f9b57);
    rh_sm_pen_disc(cr, 20, 20.5, 5.5);
    rh_sm_pen_fill(cr, RH_SM_BRASS);
}

static void draw_paper(cairo_t *cr)
{
    rh_sm_pen_box(cr, 17, 27, 21, 8, 1);
    rh_sm_pen_inked(cr, 0xffffff, 0x5c6470, 2);
    rh_sm_pen_disc(cr, 18, 20, 15);
    rh_sm_pen_inked(cr, 0xffffff, 0x5c6470, 2.5);
    rh_sm_pen_disc(cr, 18, 20, 4.5);
    rh_sm_pen_inked(cr, 0xb07d3c, 0x5c6470, 1.5);
}

void rh_sm_art_load(cairo_t *cr, RhRect box, RhSmCargo cargo)
{
    static void (*const loads[])(cairo_t *) = {
        [RH_SM_CARGO_CRATES] = draw_crate,
        [RH_SM_CARGO_COAL] = draw_coal,
        [RH_SM_CARGO_OIL] = draw_drum,
        [RH_SM_CARGO_FRUIT] = draw_apple,
        [RH_SM_CARGO_PASSENGERS] = draw_passenger,
        [RH_SM_CARGO_GRAIN] = draw_grain,
        [RH_SM_CARGO_LUMBER] = draw_logs,
        [RH_SM_CARGO_CANS] = draw_can,
        [RH_SM_CARGO_PAPER] = draw_paper,
    };

    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    loads[cargo](cr);
    cairo_restore(cr);
}

RhSmCargo rh_sm_cargo_of(const RhSmCard *card)
{
    static const struct {
        const char *id;
        RhSmCarType car;
        RhSmCargo cargo;
    } trades[] = {
        {"elevator", RH_SM_HOPPER, RH_SM_CARGO_GRAIN},
        {"feed-mill", RH_SM_HOPPER, RH_SM_CARGO_GRAIN},
        {"sawmill", RH_SM_BOXCAR, RH_SM_CARGO_LUMBER},
        {"cannery", RH_SM_BOXCAR, RH_SM_CARGO_CANS},
        {"print-works", RH_SM_BOXCAR, RH_SM_CARGO_PAPER},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(trades); i++) {
        if (trades[i].car == card->car && g_str_equal(trades[i].id, card->id))
            return trades[i].cargo;
    }
    return (RhSmCargo)card->car;
}
