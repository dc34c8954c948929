#include "draw/cards/art.h"

#include <math.h>

static const double OUTLINE = 1.15;

static double read_number(const char **text)
{
    char *end = NULL;
    const double number = g_ascii_strtod(*text, &end);

    g_assert(end != *text);
    *text = end;
    return number;
}

static RhPoint read_point(const char **text, double side)
{
    const double x = side * read_number(text);

    return (RhPoint){x, read_number(text)};
}

static void quadratic_to(cairo_t *cr, RhPoint control, RhPoint to)
{
    RhPoint from = {0};

    cairo_get_current_point(cr, &from.x, &from.y);
    cairo_curve_to(cr, rh_mix(from.x, control.x, 2.0 / 3), rh_mix(from.y, control.y, 2.0 / 3),
                   rh_mix(to.x, control.x, 2.0 / 3), rh_mix(to.y, control.y, 2.0 / 3), to.x, to.y);
}

static void add_segment(cairo_t *cr, char command, const char **text, double side)
{
    const RhPoint first = read_point(text, side);

    if (command == 'M') {
        cairo_move_to(cr, first.x, first.y);
    } else if (command == 'L') {
        cairo_line_to(cr, first.x, first.y);
    } else if (command == 'Q') {
        quadratic_to(cr, first, read_point(text, side));
    } else if (command == 'O') {
        cairo_new_sub_path(cr);
        cairo_arc(cr, first.x, first.y, read_number(text), 0, 2 * G_PI);
        cairo_close_path(cr);
    } else {
        const RhPoint second = read_point(text, side), to = read_point(text, side);

        cairo_curve_to(cr, first.x, first.y, second.x, second.y, to.x, to.y);
    }
}

static void add_side(cairo_t *cr, const char *text, double side)
{
    char command = 'M';

    while (*text) {
        if (*text == ' ' || *text == '=') {
            text++;
        } else if (*text == 'Z') {
            cairo_close_path(cr);
            text++;
        } else if (g_ascii_isupper(*text)) {
            command = *text++;
        } else {
            add_segment(cr, command, &text, side);
        }
    }
}

void rh_art_path(cairo_t *cr, const char *path)
{
    add_side(cr, path, 1);
    if (path[0] == '=')
        add_side(cr, path, -1);
}

static void stroke(cairo_t *cr, RhColour colour, double width)
{
    rh_paint_colour(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
}

/* One repeat of a pattern, in a cell of side 1. */
static const char *motif(RhMarkKind kind)
{
    switch (kind) {
    case RH_MARK_LATTICE:
        return "M -.5 0 L 0 -.5 .5 0";
    case RH_MARK_STRIPES:
        return "M 0 -.5 L 0 .5";
    case RH_MARK_SCALES:
        return "M -.5 0 C -.45 .62 .45 .62 .5 0";
    case RH_MARK_ERMINE:
        return "M 0 -.2 Q .04 .05 .13 .2 L 0 .15 -.13 .2 Q -.04 .05 0 -.2 Z O 0 -.26 .05";
    default:
        return "M 0 -.24 Q .04 -.04 .2 0 Q .04 .04 0 .24 Q -.04 .04 -.2 0 Q -.04 -.04 0 -.24 Z";
    }
}

static void fill_with_pattern(cairo_t *cr, const RhMark *mark)
{
    const gboolean solid = mark->kind == RH_MARK_ERMINE || mark->kind == RH_MARK_SPRIGS;
    double left = 0, top = 0, right = 0, bottom = 0;

    cairo_clip(cr);
    cairo_scale(cr, mark->size, mark->size);
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    for (int row = (int)floor(2 * top) - 1; row <= 2 * bottom + 1; row++) {
        for (int column = (int)floor(left) - 1; column <= right + 1; column++) {
            cairo_save(cr);
            cairo_translate(cr, column + (row & 1) / 2.0, row / 2.0);
            rh_art_path(cr, motif(mark->kind));
            cairo_restore(cr);
        }
    }
    cairo_set_line_width(cr, mark->kind == RH_MARK_STRIPES ? 0.17 : 0.09);
    if (solid)
        cairo_fill(cr);
    else
        cairo_stroke(cr);
}

static void draw_mark(cairo_t *cr, const RhMark *mark, const RhPalette *palette)
{
    const RhColour colour = palette->inks[mark->ink], line = palette->inks[RH_INK_LINE];
    const double dashes[] = {0, mark->size * (mark->kind == RH_MARK_DOTS ? 2.2 : 1.15)};

    rh_art_path(cr, mark->path);
    rh_paint_colour(cr, colour, 1);
    if (mark->kind == RH_MARK_BEADS || mark->kind == RH_MARK_DOTS)
        cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
    switch (mark->kind) {
    case RH_MARK_SHAPE:
        cairo_fill_preserve(cr);
        stroke(cr, line, mark->size > 0 ? mark->size : OUTLINE);
        break;
    case RH_MARK_WASH:
        cairo_fill(cr);
        break;
    case RH_MARK_BAND:
    case RH_MARK_BEADS:
        stroke(cr, line, mark->size + 1.6 * OUTLINE);
        stroke(cr, colour, mark->size);
        break;
    case RH_MARK_LINE:
    case RH_MARK_DOTS:
        stroke(cr, colour, mark->size);
        break;
    default:
        fill_with_pattern(cr, mark);
    }
    cairo_new_path(cr);
}

void rh_art_draw(cairo_t *cr, const RhMark *marks, const RhPalette *palette)
{
    for (const RhMark *mark = marks; mark && mark->path; mark++) {
        cairo_save(cr);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
        draw_mark(cr, mark, palette);
        cairo_restore(cr);
    }
}
