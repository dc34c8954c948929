#include "draw/spellgrid/art/pen.h"

#include "draw/cards/art.h"

/* How far each outline reaches beyond its shape. */
static const double PART_OUTLINE = 1.8, SILHOUETTE = 2.9, STRONG_SILHOUETTE = 4, RIM = 1.8;

static const RhColour SUNLIGHT = 0xfffbe8, SHADE = 0x43286b, MOONLIGHT = 0x6d7599;

RhColour rh_sg_pen_ink(const RhTheme *theme)
{
    if (theme->high_contrast)
        return 0x000000;
    return theme->dark ? 0x181226 : RH_SG_INK;
}

/* Leaves the mark's path in place. */
static void outline(cairo_t *cr, const RhSgMark *mark, RhColour colour, double reach)
{
    rh_paint_colour(cr, colour, 1);
    cairo_set_line_width(cr, mark->size + 2 * reach);
    cairo_stroke_preserve(cr);
}

static void draw_silhouette(cairo_t *cr, const RhSgMark *marks, RhColour colour, double reach)
{
    for (const RhSgMark *mark = marks; mark->kind != RH_SG_MARK_END; mark++) {
        if (mark->kind == RH_SG_MARK_BODY || mark->kind == RH_SG_MARK_BAND) {
            rh_art_path(cr, mark->path);
            outline(cr, mark, colour, reach);
            cairo_new_path(cr);
        }
    }
}

/* The lit colour is the same shape moved towards the light, which leaves a crescent of shade. */
static void fill_shaded(cairo_t *cr, const RhSgMark *mark)
{
    double left = 0, top = 0, right = 0, bottom = 0;

    cairo_path_extents(cr, &left, &top, &right, &bottom);

    const RhRect box = {left, top, right - left, bottom - top};
    const double depth = MIN(5, 0.13 * MIN(box.width, box.height));

    cairo_save(cr);
    cairo_clip(cr);
    rh_paint_colour(cr, rh_colour_mix(mark->colour, SHADE, 0.24), 1);
    cairo_paint(cr);
    cairo_translate(cr, -0.5 * depth, -depth);
    rh_art_path(cr, mark->path);
    rh_paint_gradient(cr, box, rh_colour_mix(mark->colour, SUNLIGHT, 0.24), mark->colour);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void fill(cairo_t *cr, const char *path, RhColour colour, double opacity)
{
    rh_art_path(cr, path);
    rh_paint_colour(cr, colour, opacity);
    cairo_fill(cr);
}

/* Rings stand in for a blur. */
static void draw_glow(cairo_t *cr, RhColour colour)
{
    fill(cr, "O 0 0 1", colour, 0.12);
    fill(cr, "O 0 0 .86", colour, 0.12);
    fill(cr, "O 0 0 .72", colour, 0.14);
}

static void draw_round_mark(cairo_t *cr, const RhSgMark *mark, const RhTheme *theme)
{
    cairo_save(cr);
    cairo_translate(cr, mark->centre.x, mark->centre.y);
    cairo_scale(cr, mark->size, mark->size);
    switch (mark->kind) {
    case RH_SG_MARK_EYE:
        cairo_scale(cr, 1, 1.18);
        fill(cr, "O 0 0 1", rh_sg_pen_ink(theme), 1);
        fill(cr, "O -.28 -.38 .36 O .38 .4 .15", 0xffffff, 1);
        break;
    case RH_SG_MARK_TWINKLE:
        fill(cr, "M 0 -1 Q .2 -.2 1 0 Q .2 .2 0 1 Q -.2 .2 -1 0 Q -.2 -.2 0 -1 Z", mark->colour, 1);
        break;
    case RH_SG_MARK_SHADOW:
        cairo_scale(cr, 1, 7 / mark->size);
        fill(cr, "O 0 0 1", mark->colour, theme->dark ? 0.3 : 0.16);
        break;
    default:
        if (!theme->high_contrast)
            draw_glow(cr, mark->colour);
    }
    cairo_restore(cr);
}

static void draw_path_mark(cairo_t *cr, const RhSgMark *mark, const RhTheme *theme)
{
    const RhColour edge =
        rh_colour_mix(rh_sg_pen_ink(theme), mark->colour, theme->high_contrast ? 0 : 0.12);

    if (mark->kind == RH_SG_MARK_WASH || mark->kind == RH_SG_MARK_TINT) {
        fill(cr, mark->path, mark->colour, mark->size);
        return;
    }
    rh_art_path(cr, mark->path);
    /* The outline goes underneath, so that the pieces of one path merge. */
    if (mark->kind != RH_SG_MARK_LINE)
        outline(cr, mark, edge, PART_OUTLINE);
    if (mark->kind == RH_SG_MARK_BODY)
        fill_shaded(cr, mark);
    else
        outline(cr, mark, mark->colour, 0);
    cairo_new_path(cr);
}

static gboolean lies_behind(const RhSgMark *mark)
{
    return mark->kind == RH_SG_MARK_GLOW || mark->kind == RH_SG_MARK_SHADOW;
}

void rh_sg_pen_draw(cairo_t *cr, const RhSgMark *marks, const RhTheme *theme)
{
    const double reach = theme->high_contrast && !theme->dark ? STRONG_SILHOUETTE : SILHOUETTE;

    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (const RhSgMark *mark = marks; mark->kind != RH_SG_MARK_END; mark++)
        if (lies_behind(mark))
            draw_round_mark(cr, mark, theme);
    /* Ink alone would be lost on the dark ground. */
    if (theme->dark && theme->high_contrast)
        draw_silhouette(cr, marks, 0xffffff, reach + 1.5 * RIM);
    else if (theme->dark)
        draw_silhouette(cr, marks, MOONLIGHT, reach + RIM);
    draw_silhouette(cr, marks, rh_sg_pen_ink(theme), reach);
    for (const RhSgMark *mark = marks; mark->kind != RH_SG_MARK_END; mark++) {
        if (mark->path)
            draw_path_mark(cr, mark, theme);
        else if (!lies_behind(mark))
            draw_round_mark(cr, mark, theme);
    }
    cairo_restore(cr);
}
