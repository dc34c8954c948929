/* A way freight passing its depot, drawn 400 by 200 and cropped to fit. */
#include "draw/station-master/art/art.h"
#include "draw/station-master/art/pen.h"

static void draw_hills(cairo_t *cr, double top, double swing, RhColour colour)
{
    cairo_move_to(cr, 0, top + swing);
    cairo_curve_to(cr, 70, top - 2 * swing, 130, top + swing, 200, top);
    cairo_curve_to(cr, 270, top - swing, 330, top + 2 * swing, 400, top - swing);
    cairo_line_to(cr, 400, 200);
    cairo_line_to(cr, 0, 200);
    rh_sm_pen_fill(cr, colour);
}

static void draw_landscape(cairo_t *cr, const RhTheme *theme)
{
    const gboolean dark = theme->dark;

    cairo_rectangle(cr, 0, 0, 400, 200);
    rh_paint_gradient(cr, (RhRect){0, 0, 400, 120}, dark ? 0x141d3a : 0x8fcbe8,
                      dark ? 0x6a4a63 : 0xfdeec5);
    cairo_fill(cr);
    rh_sm_pen_disc(cr, 64, 46, 28);
    rh_sm_pen_wash(cr, 0xfff6d0, dark ? 0.08 : 0.35);
    rh_sm_pen_disc(cr, 64, 46, 17);
    rh_sm_pen_fill(cr, 0xfff6d0);
    draw_hills(cr, 92, 16, dark ? 0x33405a : 0xa9c7ae);
    draw_hills(cr, 116, -10, dark ? 0x2a4042 : 0x9fc07f);
    draw_hills(cr, 140, 2, dark ? 0x2a3936 : 0xc5d793);
    for (int i = 0; i < 7; i++)
        rh_sm_art_tree(cr, (RhRect){i * 61.0 - 8, 100.0 + i * 5 % 12, 32, 32}, theme, i % 3 != 1);
}

void rh_sm_draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const RhSmPalette *palette = rh_sm_palette(theme);
    const double scale = MAX(1e-3, MAX(width / 400, height / 200));
    const RhSmTrainLook train = {
        .id = rh_sm_train_id(8, FALSE),
        .livery = 0x1d569e,
        .cars = {rh_sm_usual_car(RH_SM_REEFER, TRUE),
                 rh_sm_usual_car(RH_SM_TANK, TRUE),
                 {rh_sm_car(RH_SM_HOPPER, TRUE, 0), RH_SM_CARGO_GRAIN},
                 rh_sm_usual_car(RH_SM_BOXCAR, TRUE)},
        .car_count = 4,
        .cars_west = 4,
    };

    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    cairo_translate(cr, (width - 400 * scale) / 2, (height - 200 * scale) * 0.7);
    cairo_scale(cr, scale, scale);
    draw_landscape(cr, theme);
    rh_sm_art_building(cr, (RhRect){20, 88, 96, 48}, theme, 3);
    rh_sm_art_station(cr, (RhRect){150, 72, 130, 65}, theme, 2);
    rh_sm_art_signal(cr, (RhRect){346, 96, 48, 76}, theme->dark ? 0xb8b4c0 : RH_SM_IRON, TRUE);
    cairo_rectangle(cr, 0, 174, 400, 15);
    rh_sm_pen_fill(cr, palette->ballast);
    for (int x = 2; x < 400; x += 13)
        rh_sm_pen_box(cr, x, 175, 7, 5, 1);
    rh_sm_pen_fill(cr, palette->tie);
    cairo_rectangle(cr, 0, 172, 400, 3);
    rh_sm_pen_fill(cr, palette->rail);
    for (int puff = 0; puff < 6; puff++) {
        rh_sm_pen_disc(cr, 316 - puff * puff * 2.2 - puff * 3, 119 - puff * 15.5, 6 + puff * 2.6);
        rh_sm_pen_wash(cr, 0xffffff, (theme->dark ? 0.55 : 0.92) - puff * 0.08);
    }
    rh_sm_art_train(cr, (RhRect){14, 120, 320, 53}, theme, &train);
    cairo_restore(cr);
}
