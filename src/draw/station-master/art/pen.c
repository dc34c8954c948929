#include "draw/station-master/art/pen.h"

void rh_sm_pen_begin(cairo_t *cr, RhRect box, double width, double height)
{
    const double scale = MAX(1e-3, MIN(box.width / width, box.height / height));

    cairo_save(cr);
    cairo_translate(cr, box.x + (box.width - width * scale) / 2,
                    box.y + box.height - height * scale);
    cairo_scale(cr, scale, scale);
}

void rh_sm_pen_points(cairo_t *cr, const double *xy, gsize count, gboolean closed)
{
    cairo_new_sub_path(cr);
    for (gsize i = 0; i < count; i++)
        cairo_line_to(cr, xy[2 * i], xy[2 * i + 1]);
    if (closed)
        cairo_close_path(cr);
}

void rh_sm_pen_box(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    if (radius > 0)
        rh_paint_rounded(cr, (RhRect){x, y, width, height}, radius);
    else
        cairo_rectangle(cr, x, y, width, height);
}

void rh_sm_pen_disc(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, MAX(0, radius), 0, 2 * G_PI);
    cairo_close_path(cr);
}

void rh_sm_pen_fill(cairo_t *cr, RhColour colour)
{
    rh_sm_pen_wash(cr, colour, 1);
}

void rh_sm_pen_wash(cairo_t *cr, RhColour colour, double alpha)
{
    rh_paint_colour(cr, colour, alpha);
    cairo_fill(cr);
}

void rh_sm_pen_stroke(cairo_t *cr, RhColour colour, double width)
{
    rh_paint_colour(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

void rh_sm_pen_inked(cairo_t *cr, RhColour fill, RhColour ink, double width)
{
    rh_paint_colour(cr, fill, 1);
    cairo_fill_preserve(cr);
    rh_sm_pen_stroke(cr, ink, width);
}

void rh_sm_pen_dashed(cairo_t *cr, RhColour colour, double width, double dash)
{
    const double length = MAX(0.5, dash);

    cairo_set_dash(cr, (const double[]){length, length + width}, 2, 0);
    rh_sm_pen_stroke(cr, colour, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

static double centred(cairo_t *cr, RhRect box, double size, gboolean bold, const char *text)
{
    const RhFont font = {
        .size = size, .min_size = size * 0.62, .bold = bold, .align = PANGO_ALIGN_CENTER};

    return rh_paint_text(cr, box, font, text);
}

double rh_sm_pen_text(cairo_t *cr, RhRect box, double size, RhColour colour, const char *text)
{
    rh_paint_colour(cr, colour, 1);
    return centred(cr, box, size, FALSE, text);
}

double rh_sm_pen_bold(cairo_t *cr, RhRect box, double size, RhColour colour, const char *text)
{
    rh_paint_colour(cr, colour, 1);
    return centred(cr, box, size, TRUE, text);
}

void rh_sm_pen_pointer(cairo_t *cr, RhPoint centre, double size, int direction)
{
    const double reach = direction * size * 0.42;

    RH_SM_POLYGON(cr, centre.x + reach, centre.y, centre.x - reach, centre.y - size / 2,
                  centre.x - reach, centre.y + size / 2);
}
