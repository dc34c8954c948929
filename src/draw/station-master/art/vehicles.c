/* Cars are drawn 100 by 74, and the engine 130 by 74. */
#include "draw/station-master/art/art.h"
#include "draw/station-master/art/pen.h"
#include "games/station-master/wording/names.h"

enum { CAR_LENGTH = 100, ENGINE_LENGTH = 130, HEIGHT = 74 };

typedef struct {
    RhColour body;
    RhColour outline;
    RhColour detail;
    RhColour roof;
    RhColour iron;
    gboolean loaded;
    RhSmCargo cargo;
} Paintwork;

static RhColour iron_for(const RhTheme *theme)
{
    return theme->dark ? 0x0e0d12 : RH_SM_IRON;
}

static void finish_body(cairo_t *cr, const Paintwork *paint)
{
    rh_paint_gradient(cr, (RhRect){0, 12, 0, 46}, rh_colour_mix(paint->body, 0xffffff, 0.14),
                      rh_colour_mix(paint->body, 0x000000, paint->loaded ? 0.14 : 0.04));
    cairo_fill_preserve(cr);
    rh_sm_pen_stroke(cr, paint->outline, paint->loaded ? 3.5 : 5);
}

static void draw_boxcar(cairo_t *cr, const Paintwork *paint)
{
    rh_sm_pen_box(cr, 7, 15, 86, 42, 1);
    finish_body(cr, paint);
    rh_sm_pen_box(cr, 4, 10, 92, 7, 2);
    rh_sm_pen_fill(cr, paint->roof);
    for (int x = 17; x < 90; x += 66)
        RH_SM_LINE(cr, x, 22, x, 51);
    rh_sm_pen_stroke(cr, paint->detail, 2.5);
    if (paint->loaded) {
        rh_sm_pen_box(cr, 29, 19, 42, 37, 2);
        rh_sm_pen_fill(cr, 0x3a1a10);
        rh_sm_art_load(cr, (RhRect){32, 20, 36, 36}, paint->cargo);
        return;
    }
    rh_sm_pen_box(cr, 35, 23, 30, 33, 1);
    rh_sm_pen_stroke(cr, paint->detail, 3.5);
}

static void draw_hopper(cairo_t *cr, const Paintwork *paint)
{
    const gboolean grain = paint->loaded && paint->cargo == RH_SM_CARGO_GRAIN;

    if (grain) {
        cairo_move_to(cr, 8, 27);
        cairo_curve_to(cr, 26, 18, 36, 4, 50, 4);
        cairo_curve_to(cr, 64, 4, 74, 18, 92, 27);
        rh_sm_pen_inked(cr, 0xf6c945, 0xa87a14, 2.5);
        for (int i = 0; i < 7; i++)
            rh_sm_pen_disc(cr, 29 + 7 * i, i % 2 ? 14 : 20, 1.4);
        rh_sm_pen_fill(cr, 0xb98a1c);
    } else if (paint->loaded) {
        RH_SM_POLYGON(cr, 9, 27, 18, 14, 26, 12, 33, 5, 43, 9, 52, 12, 61, 6, 70, 7, 77, 14, 84, 16,
                      91, 27);
        rh_sm_pen_inked(cr, 0x17151c, 0x77738a, 2);
    }
    RH_SM_LINE(cr, 9, 30, 9, 58);
    RH_SM_LINE(cr, 91, 30, 91, 58);
    rh_sm_pen_stroke(cr, paint->iron, 3);
    RH_SM_POLYGON(cr, 5, 25, 95, 25, 95, 33, 70, 59, 60, 59, 50, 50, 40, 59, 30, 59, 5, 33);
    finish_body(cr, paint);
    for (int x = 30; x <= 70; x += 20)
        RH_SM_LINE(cr, x, 31, x, x == 50 ? 43 : 50);
    rh_sm_pen_stroke(cr, paint->detail, 2.5);
}

static void draw_tank(cairo_t *cr, const Paintwork *paint)
{
    rh_sm_pen_box(cr, 40, 7, 20, 18, 5);
    finish_body(cr, paint);
    rh_sm_pen_box(cr, 6, 19, 88, 37, 18.5);
    finish_body(cr, paint);
    for (int x = 27; x < 80; x += 46)
        RH_SM_LINE(cr, x, 22, x, 54);
    rh_sm_pen_stroke(cr, paint->detail, 2.5);
    if (!paint->loaded)
        return;
    cairo_move_to(cr, 50, 23);
    cairo_arc(cr, 50, 43, 9, -0.5, G_PI + 0.5);
    cairo_close_path(cr);
    rh_sm_pen_fill(cr, RH_SM_CREAM);
}

static void draw_snowflake(cairo_t *cr, double x, double y, RhColour colour)
{
    for (int arm = 0; arm < 6; arm++) {
        cairo_save(cr);
        cairo_translate(cr, x, y);
        cairo_rotate(cr, arm * G_PI / 3);
        RH_SM_LINE(cr, 0, 0, 0, -14);
        RH_SM_LINE(cr, -4, -12, 0, -8, 4, -12);
        cairo_restore(cr);
    }
    rh_sm_pen_stroke(cr, colour, 2.6);
}

/* An icebox on wheels: frost on its roof and a snowflake on its side. */
static void draw_reefer(cairo_t *cr, const Paintwork *paint)
{
    rh_sm_pen_box(cr, 7, 14, 86, 43, 4);
    finish_body(cr, paint);
    RH_SM_POLYGON(cr, 4, 8, 96, 8, 96, 16, 91, 25, 86, 16, 76, 16, 72, 21, 68, 16, 54, 16, 50, 23,
                  46, 16, 32, 16, 28, 21, 24, 16, 14, 16, 9, 25, 4, 16);
    rh_sm_pen_inked(cr, 0xe9f7ff, paint->loaded ? 0x1c4f86 : paint->outline, 2);
    draw_snowflake(cr, paint->loaded ? 30 : 50, 38.5, paint->loaded ? 0xffffff : paint->detail);
    if (!paint->loaded)
        return;
    rh_sm_pen_box(cr, 53, 23, 33, 31, 3);
    rh_sm_pen_fill(cr, 0xe9f7ff);
    rh_sm_art_load(cr, (RhRect){55, 24, 29, 29}, paint->cargo);
}

static void draw_coach(cairo_t *cr, const Paintwork *paint)
{
    rh_sm_pen_box(cr, 22, 8, 56, 10, 4);
    rh_sm_pen_fill(cr, paint->roof);
    rh_sm_pen_box(cr, 7, 22, 86, 35, 1);
    finish_body(cr, paint);
    cairo_move_to(cr, 2, 25);
    cairo_curve_to(cr, 4, 16, 12, 14, 22, 14);
    cairo_line_to(cr, 78, 14);
    cairo_curve_to(cr, 88, 14, 96, 16, 98, 25);
    rh_sm_pen_fill(cr, paint->roof);
    for (int x = 16; x < 80; x += 24) {
        rh_sm_pen_box(cr, x, 29, 20, 19, 2.5);
        if (!paint->loaded) {
            rh_sm_pen_stroke(cr, paint->detail, 2.5);
            continue;
        }
        rh_sm_pen_fill(cr, 0xffe9a3);
        rh_sm_pen_disc(cr, x + 10, 37, 4.5);
        rh_sm_pen_box(cr, x + 3, 42, 14, 6, 3);
        rh_sm_pen_fill(cr, RH_SM_IRON);
    }
}

static void draw_wheel(cairo_t *cr, double x, double radius, RhColour iron, RhColour hub)
{
    rh_sm_pen_disc(cr, x, HEIGHT - 1 - radius, radius);
    rh_sm_pen_fill(cr, iron);
    rh_sm_pen_disc(cr, x, HEIGHT - 1 - radius, radius * (radius > 10 ? 0.7 : 0.4));
    rh_sm_pen_fill(cr, hub);
}

static Paintwork paintwork_for(RhSmCar car, const RhTheme *theme)
{
    const RhColour colour = rh_sm_car_colour(rh_sm_car_type(car));
    const RhColour shade = rh_colour_mix(colour, 0x000000, 0.5);
    const RhColour iron = iron_for(theme);

    if (!rh_sm_car_loaded(car))
        return (Paintwork){RH_SM_CREAM, colour, colour, colour, iron, FALSE};
    if (theme->dark) {
        const RhColour glint = rh_colour_mix(colour, 0xffffff, theme->high_contrast ? 0.9 : 0.4);

        return (Paintwork){colour, glint, shade, glint, iron, TRUE};
    }
    return (Paintwork){colour, shade, shade, shade, iron, TRUE};
}

void rh_sm_art_car(cairo_t *cr, RhRect box, const RhTheme *theme, RhSmCarLook look)
{
    static void (*const bodies[RH_SM_CAR_TYPES])(cairo_t *, const Paintwork *) = {
        draw_boxcar, draw_hopper, draw_tank, draw_reefer, draw_coach,
    };
    const RhSmCar car = (RhSmCar)look.car;
    Paintwork paint = paintwork_for(car, theme);

    paint.cargo = look.cargo;
    rh_sm_pen_begin(cr, box, CAR_LENGTH, HEIGHT);
    rh_sm_pen_box(cr, 0, 57, CAR_LENGTH, 5, 2);
    rh_sm_pen_fill(cr, paint.iron);
    for (int i = 0; i < 4; i++)
        draw_wheel(cr, i < 2 ? 17 + 15 * i : 38 + 15 * i, 7, paint.iron, 0xb8b4c0);
    bodies[MIN(rh_sm_car_type(car), RH_SM_CAR_TYPES - 1)](cr, &paint);
    if (rh_sm_car_worked(car))
        rh_sm_art_tick(cr, (RhRect){62, 0, 36, 36});
    cairo_restore(cr);
}

/* Facing east. */
static void draw_locomotive(cairo_t *cr, const RhTheme *theme, RhColour livery)
{
    const RhColour iron = iron_for(theme);
    const RhColour outline = rh_colour_mix(livery, theme->dark ? 0xffffff : 0x000000, 0.5);
    const Paintwork paint = {.body = livery, .outline = outline, .loaded = TRUE};

    RH_SM_POLYGON(cr, 97, 22, 97, 14, 91, 3, 113, 3, 107, 14, 107, 22);
    rh_sm_pen_inked(cr, iron, theme->dark ? outline : iron, 2.5);
    rh_sm_pen_box(cr, 62, 9, 17, 18, 8);
    rh_sm_pen_fill(cr, RH_SM_BRASS);
    rh_sm_pen_box(cr, 113, 25, 12, 13, 3);
    rh_sm_pen_inked(cr, 0xfff1ad, iron, 2.5);
    rh_sm_pen_box(cr, 30, 18, 86, 38, 10);
    finish_body(cr, &paint);
    rh_sm_pen_box(cr, 6, 8, 31, 49, 1);
    finish_body(cr, &paint);
    rh_sm_pen_box(cr, 1, 2, 42, 8, 3.5);
    rh_sm_pen_fill(cr, theme->dark ? outline : iron);
    rh_sm_pen_box(cr, 13, 16, 17, 16, 3);
    rh_sm_pen_fill(cr, 0xffe9a3);
    rh_sm_pen_box(cr, 102, 20, 3.5, 35, 0);
    rh_sm_pen_fill(cr, RH_SM_BRASS);
    rh_sm_pen_box(cr, 0, 56, 118, 6, 2);
    rh_sm_pen_fill(cr, iron);
    RH_SM_POLYGON(cr, 111, 54, 116, 54, 128, 71, 111, 71);
    rh_sm_pen_inked(cr, 0xd0382e, iron, 2);
    draw_wheel(cr, 23, 12.5, iron, 0xd0382e);
    draw_wheel(cr, 50, 10.5, iron, 0xd0382e);
    draw_wheel(cr, 83, 7, iron, 0xb8b4c0);
    draw_wheel(cr, 99, 7, iron, 0xb8b4c0);
    RH_SM_LINE(cr, 23, 63, 66, 64);
    rh_sm_pen_stroke(cr, 0xe4e2ea, 3);
}

void rh_sm_art_engine(cairo_t *cr, RhRect box, const RhTheme *theme, int train, RhColour livery)
{
    const gboolean westward = rh_sm_train_heading(train) == RH_SM_WEST;

    rh_sm_pen_begin(cr, box, ENGINE_LENGTH, HEIGHT);
    cairo_save(cr);
    if (westward) {
        cairo_translate(cr, ENGINE_LENGTH, 0);
        cairo_scale(cr, -1, 1);
    }
    draw_locomotive(cr, theme, livery);
    cairo_restore(cr);
    rh_sm_pen_bold(cr, (RhRect){westward ? 28 : 38, 18, 64, 37}, 41, 0xffffff,
                   rh_sm_train_word(train).text);
    cairo_restore(cr);
}

void rh_sm_art_train(cairo_t *cr, RhRect box, const RhTheme *theme, const RhSmTrainLook *train)
{
    double x = 0;

    rh_sm_pen_begin(cr, box, ENGINE_LENGTH + CAR_LENGTH * train->car_count, HEIGHT);
    for (int i = 0; i <= train->car_count; i++) {
        if (i == train->cars_west) {
            rh_sm_art_engine(cr, (RhRect){x, 0, ENGINE_LENGTH, HEIGHT}, theme, train->id,
                             train->livery);
            x += ENGINE_LENGTH;
        }
        if (i < train->car_count)
            rh_sm_art_car(cr, (RhRect){x, 0, CAR_LENGTH, HEIGHT}, theme, train->cars[i]);
        x += CAR_LENGTH;
    }
    cairo_restore(cr);
}

void rh_sm_art_train_plate(cairo_t *cr, RhRect box, const RhSmTrainLook *train, gboolean waiting)
{
    const gboolean east = rh_sm_train_heading(train->id) == RH_SM_EAST;
    const double h = box.height, length = MIN(box.width, h * RH_SM_PLATE_LENGTH);
    const double mark = h * RH_SM_MARK_LENGTH, tip = h * 0.3;
    const RhColour bright = rh_colour_mix(train->livery, 0xffffff, 0.55);

    cairo_save(cr);
    cairo_translate(cr, box.x + (east ? box.width : 0), box.y);
    cairo_scale(cr, east ? -1 : 1, 1);
    RH_SM_POLYGON(cr, 0.5, h / 2, tip, 0.5, length - 0.5, 0.5, length - 0.5, h - 0.5, tip, h - 0.5);
    if (waiting)
        rh_sm_pen_dashed(cr, RH_SM_AMBER, 1.2, 2.5);
    else
        rh_sm_pen_inked(cr, train->livery, bright, 1);
    for (int i = 0; i < train->car_count && length + (i + 1) * mark <= box.width + 0.5; i++) {
        const RhSmCar car = (RhSmCar)train->cars[east ? train->car_count - 1 - i : i].car;
        const RhColour colour = rh_colour_mix(rh_sm_car_colour(rh_sm_car_type(car)), 0xffffff, 0.2);

        rh_sm_pen_box(cr, length + i * mark + 1.5, h * 0.25, mark - 2, h * 0.75 - 1, 1);
        rh_sm_pen_inked(cr, rh_sm_car_loaded(car) ? colour : RH_SM_CREAM, colour, 1.2);
    }
    cairo_restore(cr);
    rh_sm_pen_bold(cr,
                   (RhRect){east ? box.x + box.width - length + 1 : box.x + tip / 2, box.y,
                            length - tip / 2 - 1, h},
                   h * 0.72, waiting ? RH_SM_AMBER : 0xffffff, rh_sm_train_word(train->id).text);
}
