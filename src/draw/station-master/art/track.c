#include "draw/station-master/art/art.h"
#include "draw/station-master/art/pen.h"

enum { LAST = RH_SM_CURVE_POINTS - 1, TIES_A_SQUARE = 14 };

/* A height, and the slope there. */
typedef struct {
    double y;
    double slope;
} Knot;

static Knot knot_at(const RhSmPlot *plot, RhSmPort port)
{
    const RhRect box = plot->box;
    const int outward = port >= RH_SM_PORT_NE ? 1 : -1;

    if (port == RH_SM_PORT_NW || port == RH_SM_PORT_NE)
        return (Knot){box.y, -outward * plot->slope};
    if (port == RH_SM_PORT_SW || port == RH_SM_PORT_SE)
        return (Knot){box.y + box.height, outward * plot->slope};
    return (Knot){box.y + box.height / 2, 0};
}

static double hermite(Knot from, Knot to, double width, double t)
{
    const double rest = 1 - t;

    return rest * rest * ((1 + 2 * t) * from.y + t * width * from.slope) +
           t * t * ((3 - 2 * t) * to.y - rest * width * to.slope);
}

RhSmCurve rh_sm_curve(const RhSmPlot *plot, int shape, RhSmPort west, RhSmPort east)
{
    const int corners = shape & ~RH_SM_STRAIGHT;
    /* With corners on both sides it is a junction, whose legs all meet in the middle. */
    const gboolean junction = (corners & RH_SM_WEST_PORTS) && (corners & RH_SM_EAST_PORTS);
    const Knot from = knot_at(plot, west), to = knot_at(plot, east);
    const Knot middle = knot_at(plot, RH_SM_PORT_W);
    const double width = plot->box.width;
    RhSmCurve curve;

    for (int i = 0; i <= LAST; i++) {
        const double t = (double)i / LAST;
        double y = hermite(from, to, width, t);

        if (junction)
            y = t < 0.5 ? hermite(from, middle, width / 2, 2 * t)
                        : hermite(middle, to, width / 2, 2 * t - 1);
        curve.points[i] = (RhPoint){plot->box.x + t * width, y};
    }
    return curve;
}

int rh_sm_curves(const RhSmPlot *plot, int shape, RhSmCurve curves[RH_SM_MAX_CURVES])
{
    /* The straight way comes last, so that it lies on top. */
    static const RhSmPort wests[] = {RH_SM_PORT_NW, RH_SM_PORT_SW, RH_SM_PORT_W};
    static const RhSmPort easts[] = {RH_SM_PORT_NE, RH_SM_PORT_SE, RH_SM_PORT_E};
    int count = 0;

    for (int i = 0; i < RH_SM_MAX_CURVES; i++) {
        if (rh_sm_has(shape, wests[i / 3]) && rh_sm_has(shape, easts[i % 3]))
            curves[count++] = rh_sm_curve(plot, shape, wests[i / 3], easts[i % 3]);
    }
    return count;
}

static double angle_at(const RhSmCurve *curve, int index)
{
    const RhPoint a = curve->points[MAX(0, index - 1)], b = curve->points[MIN(LAST, index + 1)];

    return atan2(b.y - a.y, b.x - a.x);
}

static void trace(cairo_t *cr, const RhSmCurve *curves, int count, double offset)
{
    for (const RhSmCurve *curve = curves; curve < curves + count; curve++) {
        cairo_new_sub_path(cr);
        for (int i = 0; i <= LAST; i++) {
            const double angle = angle_at(curve, i);

            cairo_line_to(cr, curve->points[i].x - offset * sin(angle),
                          curve->points[i].y + offset * cos(angle));
        }
    }
}

static void trace_ties(cairo_t *cr, const RhSmCurve *curve, double gauge)
{
    const double width = curve->points[LAST].x - curve->points[0].x;
    const int ties = CLAMP((int)lround(width / (gauge * 0.85)), 3, TIES_A_SQUARE);

    for (int tie = 0; tie < ties; tie++) {
        const double along = (tie + 0.5) * LAST / ties;
        const RhPoint a = curve->points[(int)along], b = curve->points[(int)along + 1];
        const double x = rh_mix(a.x, b.x, fmod(along, 1)), y = rh_mix(a.y, b.y, fmod(along, 1));
        const double angle = atan2(b.y - a.y, b.x - a.x);
        const double dx = -0.86 * gauge * sin(angle), dy = 0.86 * gauge * cos(angle);

        RH_SM_LINE(cr, x - dx, y - dy, x + dx, y + dy);
    }
}

static void stroke_butt(cairo_t *cr, RhColour colour, double alpha, double width)
{
    rh_paint_colour(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_stroke(cr);
}

void rh_sm_art_ballast(cairo_t *cr, const RhTheme *theme, const RhSmCurve *curves, int count,
                       double gauge)
{
    cairo_save(cr);
    trace(cr, curves, count, 0);
    rh_sm_pen_stroke(cr, rh_sm_palette(theme)->ballast, gauge * 2.3);
    cairo_restore(cr);
}

void rh_sm_art_track(cairo_t *cr, const RhTheme *theme, const RhSmCurve *curves, int count,
                     double gauge)
{
    const RhSmPalette *palette = rh_sm_palette(theme);

    cairo_save(cr);

    for (int i = 0; i < count; i++)
        trace_ties(cr, &curves[i], gauge);
    stroke_butt(cr, palette->tie, theme->high_contrast ? 1 : 0.7, gauge * 0.32);
    trace(cr, curves, count, -gauge / 2);
    trace(cr, curves, count, gauge / 2);
    rh_sm_pen_stroke(cr, palette->rail, MAX(1, gauge * 0.22));
    if (gauge > 11) {
        trace(cr, curves, count, -gauge * 0.53);
        trace(cr, curves, count, gauge * 0.47);
        stroke_butt(cr, palette->rail_shine, 0.8, gauge * 0.06);
    }
    cairo_restore(cr);
}

void rh_sm_art_buffer(cairo_t *cr, const RhSmCurve *curve, RhSmSide end, double gauge)
{
    const int index = end == RH_SM_WEST ? 0 : LAST;

    cairo_save(cr);
    cairo_translate(cr, curve->points[index].x, curve->points[index].y);
    cairo_rotate(cr, angle_at(curve, index) + (end == RH_SM_WEST ? G_PI : 0));
    cairo_scale(cr, gauge / 10, gauge / 10);

    rh_sm_pen_box(cr, -5, -10.5, 5.5, 21, 1.5);
    rh_sm_pen_inked(cr, 0xd0382e, 0x6d1510, 1);
    rh_sm_pen_box(cr, -4.5, -2.5, 4.5, 5, 0);
    rh_sm_pen_fill(cr, RH_SM_CREAM);
    cairo_restore(cr);
}

void rh_sm_art_shape(cairo_t *cr, RhRect box, const RhTheme *theme, int shape)
{
    const double slope = box.height / MAX(1, box.width);
    const RhSmPlot plot = {box, slope};
    const double gauge = MAX(1, MIN(box.width * 0.1, box.height * 0.17));
    RhSmCurve curves[RH_SM_MAX_CURVES];
    const int count = rh_sm_curves(&plot, shape, curves);

    cairo_save(cr);
    rh_paint_rounded(cr, box, box.width * 0.07);
    cairo_clip(cr);
    rh_paint_colour(cr, rh_sm_palette(theme)->field, 1);
    cairo_paint(cr);
    rh_sm_art_ballast(cr, theme, curves, count, gauge);
    rh_sm_art_track(cr, theme, curves, count, gauge);
    cairo_restore(cr);
}
