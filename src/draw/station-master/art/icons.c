/* Small things, drawn 40 by 40. */
#include "draw/station-master/art/art.h"
#include "draw/station-master/art/pen.h"

enum { SIZE = 40, WOOD_INK = 0x5e3d1a };

void rh_sm_art_person(cairo_t *cr, RhRect box, RhColour coat)
{
    const RhColour ink = rh_colour_mix(coat, 0x000000, 0.55);

    rh_sm_pen_begin(cr, box, 26, SIZE);
    cairo_move_to(cr, 2, 38.5);
    cairo_curve_to(cr, 1, 13, 25, 13, 24, 38.5);
    cairo_close_path(cr);
    rh_sm_pen_inked(cr, coat, ink, 2);
    rh_sm_pen_disc(cr, 13, 13, 7);
    rh_sm_pen_inked(cr, 0xe9bd94, ink, 2);
    rh_sm_pen_box(cr, 7, 1, 12, 8, 3);
    rh_sm_pen_box(cr, 3, 7, 20, 3, 1.5);
    rh_sm_pen_fill(cr, ink);
    cairo_restore(cr);
}

void rh_sm_art_laborer(cairo_t *cr, RhRect box)
{
    rh_sm_pen_begin(cr, box, 26, SIZE);
    rh_sm_art_person(cr, (RhRect){0, 0, 26, SIZE}, 0x3d6fa8);
    cairo_arc(cr, 13, 9, 8.5, G_PI, 0);
    rh_sm_pen_box(cr, 2, 8, 22, 3, 1.5);
    rh_sm_pen_inked(cr, RH_SM_BRASS, 0x7a5600, 1);
    cairo_restore(cr);
}

void rh_sm_art_tick(cairo_t *cr, RhRect box)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    rh_sm_pen_disc(cr, 20, 20, 18);
    rh_sm_pen_inked(cr, 0x168a50, 0xffffff, 3.5);
    RH_SM_LINE(cr, 11, 21, 18, 27, 29, 13);
    rh_sm_pen_stroke(cr, 0xffffff, 5.5);
    cairo_restore(cr);
}

void rh_sm_art_fedora(cairo_t *cr, RhRect box)
{
    rh_sm_pen_begin(cr, box, SIZE, 26);
    RH_SM_POLYGON(cr, 9, 19, 12, 4, 16, 2, 20, 5, 24, 2, 28, 4, 31, 19);
    rh_sm_pen_inked(cr, 0xc99c62, WOOD_INK, 1.5);
    RH_SM_POLYGON(cr, 9, 19, 10, 13.5, 30, 13.5, 31, 19);
    rh_sm_pen_fill(cr, 0x7a2a20);
    cairo_move_to(cr, 1, 16);
    cairo_curve_to(cr, 10, 20, 30, 20, 39, 16);
    cairo_curve_to(cr, 38, 27, 2, 27, 1, 16);
    rh_sm_pen_inked(cr, 0xc99c62, WOOD_INK, 1.5);
    cairo_restore(cr);
}

void rh_sm_art_coin(cairo_t *cr, RhRect box, const char *text)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    rh_sm_pen_disc(cr, 20, 20, 18.5);
    rh_sm_pen_inked(cr, RH_SM_BRASS, 0x9a6f08, 2.5);
    rh_sm_pen_bold(cr, (RhRect){3, 0, 34, SIZE}, 27, 0x4a3400, text);
    cairo_restore(cr);
}

void rh_sm_art_warning(cairo_t *cr, RhRect box, RhColour colour)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    RH_SM_POLYGON(cr, 20, 3, 38, 36, 2, 36);
    rh_sm_pen_inked(cr, colour, 0xffffff, 3);
    RH_SM_LINE(cr, 20, 15, 20, 24);
    RH_SM_LINE(cr, 20, 30.5, 20, 30.6);
    rh_sm_pen_stroke(cr, 0xffffff, 4.2);
    cairo_restore(cr);
}

void rh_sm_art_blast(cairo_t *cr, RhRect box)
{
    static const RhColour flames[] = {0xd92b1f, RH_SM_AMBER, 0xfff3b0};

    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    for (int ring = 0; ring < 3; ring++) {
        for (int i = 0; i < 22; i++) {
            const double reach = (i % 2 ? 11 : 17 + i * 7 % 4) * (1 - 0.29 * ring);
            const double angle = (i + ring * 0.6) * G_PI / 11;

            cairo_line_to(cr, 20 + reach * cos(angle), 20 + reach * sin(angle));
        }
        rh_sm_pen_fill(cr, flames[ring]);
    }
    cairo_restore(cr);
}

void rh_sm_art_die(cairo_t *cr, RhRect box, int roll)
{
    char text[8];

    g_snprintf(text, sizeof text, "%d", roll);
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    for (int corners = 10; corners >= 5; corners -= 5) {
        for (int i = 0; i < corners; i++) {
            const double reach = corners == 10 ? 19 : 14.5, angle = 2 * G_PI * i / corners;

            cairo_line_to(cr, 20 + reach * sin(angle), 20 - reach * cos(angle));
        }
        cairo_close_path(cr);
        rh_sm_pen_inked(cr, corners == 10 ? 0xe0d6ba : RH_SM_CREAM, 0x6f6655, 1);
    }
    rh_sm_pen_bold(cr, (RhRect){8, 1, 24, SIZE}, 17, RH_SM_IRON, text);
    cairo_restore(cr);
}

void rh_sm_art_tree(cairo_t *cr, RhRect box, const RhTheme *theme, gboolean conifer)
{
    const RhColour field = rh_sm_palette(theme)->field;
    const RhColour leaves =
        rh_colour_mix(conifer ? 0x4d8560 : 0x79a756, field, theme->dark ? 0.62 : 0.3);

    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    rh_sm_pen_box(cr, 10, 36, 24, 4, 2);
    rh_sm_pen_wash(cr, 0x000000, 0.08);
    rh_sm_pen_box(cr, 18, 26, 4, 12, 1);
    rh_sm_pen_fill(cr, rh_colour_mix(0x7a5a3a, field, 0.3));
    if (conifer) {
        RH_SM_POLYGON(cr, 20, 0, 29, 15, 25, 15, 33, 31, 7, 31, 15, 15, 11, 15);
    } else {
        rh_sm_pen_disc(cr, 20, 13, 10);
        rh_sm_pen_disc(cr, 13, 22, 8.5);
        rh_sm_pen_disc(cr, 27, 22, 8.5);
    }
    rh_paint_gradient(cr, (RhRect){0, 0, SIZE, 31}, rh_colour_mix(leaves, 0xffffff, 0.1),
                      rh_colour_mix(leaves, 0x000000, 0.1));
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_lantern(cairo_t *cr)
{
    cairo_arc(cr, 20, 11, 8.5, G_PI, 0);
    rh_sm_pen_stroke(cr, 0x77738a, 2);
    rh_sm_pen_box(cr, 11, 13, 18, 21, 7);
    rh_sm_pen_inked(cr, 0xffd76a, RH_SM_IRON, 1.5);
    rh_sm_pen_box(cr, 12, 9, 16, 6, 2);
    rh_sm_pen_box(cr, 9, 32, 22, 6, 2);
    rh_sm_pen_inked(cr, 0xd0382e, RH_SM_IRON, 1.5);
}

static void draw_telegraph(cairo_t *cr)
{
    rh_sm_pen_box(cr, 18, 2, 4, 37, 1);
    rh_sm_pen_box(cr, 4, 10, 32, 3.5, 1);
    rh_sm_pen_box(cr, 8, 21, 24, 3.5, 1);
    rh_sm_pen_inked(cr, RH_SM_TIMBER, WOOD_INK, 1.2);
    for (int i = 0; i < 4; i++)
        rh_sm_pen_disc(cr, i < 2 ? 7 + 26 * i : 11 + 18 * (i - 2), i < 2 ? 7 : 18, 2.6);
    rh_sm_pen_inked(cr, 0x7fd6c8, 0x1f5a52, 1);
}

void rh_sm_art_figure(cairo_t *cr, RhRect box, RhSmFigure figure)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    switch (figure) {
    case RH_SM_FIGURE_CREW:
        rh_sm_art_load(cr, (RhRect){18, 18, 22, 22}, RH_SM_CARGO_CRATES);
        rh_sm_art_laborer(cr, (RhRect){0, 4, 24, 36});
        break;
    case RH_SM_FIGURE_BOX:
        for (int i = 0; i < 3; i++)
            rh_sm_art_load(cr, (RhRect){10.0 * i, i == 1 ? 2 : 20, 20, 20}, RH_SM_CARGO_CRATES);
        break;
    case RH_SM_FIGURE_PAY:
        rh_sm_pen_box(cr, 5, 2, 26, 34, 2);
        rh_sm_pen_inked(cr, 0xffffff, 0x6f6655, 1.5);
        for (int y = 9; y < 28; y += 6)
            RH_SM_LINE(cr, 10, y, 26, y);
        rh_sm_pen_stroke(cr, 0x9a917e, 1.5);
        rh_sm_art_coin(cr, (RhRect){20, 21, 19, 19}, "");
        break;
    case RH_SM_FIGURE_MOVES:
        draw_lantern(cr);
        break;
    case RH_SM_FIGURE_LABORERS:
        rh_sm_art_laborer(cr, (RhRect){17, 2, 23, 34});
        rh_sm_art_laborer(cr, (RhRect){0, 4, 24, 36});
        break;
    default:
        draw_telegraph(cr);
    }
    cairo_restore(cr);
}

void rh_sm_art_signal(cairo_t *cr, RhRect box, RhColour mast, gboolean clear)
{
    const RhColour lamp = clear ? RH_SM_GO : RH_SM_STOP;

    rh_sm_pen_begin(cr, box, 26, SIZE);
    RH_SM_LINE(cr, 7, 16, 7, 39);
    RH_SM_LINE(cr, 3, 39, 11, 39);
    rh_sm_pen_stroke(cr, mast, 2);
    cairo_translate(cr, 7, 18);
    cairo_rotate(cr, clear ? -G_PI / 2.7 : 0);
    rh_sm_pen_box(cr, 0, -2.8, 18, 5.6, 1);
    rh_sm_pen_inked(cr, clear ? 0x2aa862 : 0xd0382e, mast, 0.8);
    rh_sm_pen_box(cr, 12, -2.4, 2.6, 4.8, 0);
    rh_sm_pen_fill(cr, 0xffffff);
    rh_sm_pen_disc(cr, 0, 0, 7);
    rh_sm_pen_wash(cr, lamp, 0.25);
    rh_sm_pen_disc(cr, 0, 0, 4.6);
    rh_sm_pen_inked(cr, lamp, RH_SM_IRON, 1.2);
    cairo_restore(cr);
}

void rh_sm_art_flag(cairo_t *cr, RhRect box, const RhTheme *theme, RhColour colour)
{
    rh_sm_pen_begin(cr, box, 28, SIZE);
    RH_SM_LINE(cr, 3, 2, 3, 39);
    rh_sm_pen_stroke(cr, theme->dark ? 0xc8c4d0 : RH_SM_IRON, 2.5);
    RH_SM_POLYGON(cr, 4, 2, 26, 3, 26, 19, 4, 18);
    rh_sm_pen_inked(cr, colour, 0xffffff, 1.5);
    cairo_restore(cr);
}

void rh_sm_art_puff(cairo_t *cr, RhRect box)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    for (int pass = 0; pass < 2; pass++) {
        rh_sm_pen_disc(cr, 13, 24, 11 - pass);
        rh_sm_pen_disc(cr, 27, 24, 11 - pass);
        rh_sm_pen_disc(cr, 20, 14, 12 - pass);
        rh_sm_pen_fill(cr, pass == 0 ? 0xb9b6b0 : 0xf7f5f0);
    }
    cairo_restore(cr);
}

void rh_sm_art_spark(cairo_t *cr, RhRect box)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    RH_SM_POLYGON(cr, 20, 1, 24, 16, 39, 20, 24, 24, 20, 39, 16, 24, 1, 20, 16, 16);
    rh_sm_pen_inked(cr, 0xfff3b0, RH_SM_AMBER, 2);
    cairo_restore(cr);
}

void rh_sm_art_cut(cairo_t *cr, RhRect box, RhColour fill, RhColour ink)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    rh_sm_pen_disc(cr, 20, 20, 19);
    rh_sm_pen_inked(cr, fill, ink, 1.5);
    rh_sm_pen_disc(cr, 14, 12.5, 4);
    rh_sm_pen_disc(cr, 26, 12.5, 4);
    RH_SM_LINE(cr, 16.5, 16, 25, 32);
    RH_SM_LINE(cr, 23.5, 16, 15, 32);
    rh_sm_pen_stroke(cr, ink, 2.8);
    cairo_restore(cr);
}

void rh_sm_art_fork(cairo_t *cr, RhRect box, RhColour fill, RhColour ink)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    rh_sm_pen_disc(cr, 20, 20, 18.5);
    rh_sm_pen_inked(cr, fill, ink, 2.5);
    RH_SM_LINE(cr, 8, 20, 16, 20, 24, 13);
    RH_SM_LINE(cr, 16, 20, 24, 27);
    rh_sm_pen_stroke(cr, ink, 3.5);
    rh_sm_pen_pointer(cr, (RhPoint){28, 13}, 10, 1);
    rh_sm_pen_pointer(cr, (RhPoint){28, 27}, 10, 1);
    rh_sm_pen_fill(cr, ink);
    cairo_restore(cr);
}

void rh_sm_art_star(cairo_t *cr, RhRect box)
{
    rh_sm_pen_begin(cr, box, SIZE, SIZE);
    for (int i = 0; i < 10; i++) {
        const double reach = i % 2 ? 9 : 19;

        cairo_line_to(cr, 20 + reach * sin(i * G_PI / 5), 21 - reach * cos(i * G_PI / 5));
    }
    cairo_close_path(cr);
    rh_sm_pen_inked(cr, RH_SM_BRASS, 0x7a5600, 2.5);
    cairo_restore(cr);
}
