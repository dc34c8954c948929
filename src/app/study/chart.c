#include "app/study/chart.h"

#include "draw/paint.h"
#include "log/cursor.h"
#include "log/variations.h"

#include <math.h>

enum { TOP = 10, MARK_RADIUS = 8, KEY_SPACING = 5, LABEL_GAP = 8 };

typedef struct {
    RhColour ink, line, tones[RH_TONE_BAD + 1], variation;
} Palette;

typedef struct {
    double low, high;
} Range;

static const Palette *palette_of(const RhChart *chart)
{
    static const Palette light = {
        0x241f31, 0x1c71d8, {0x77767b, 0x1b8553, 0xc56b00, 0xc01c28}, 0x9141ac};
    static const Palette dark = {
        0xffffff, 0x78aeed, {0x9a9996, 0x57e389, 0xf8b44c, 0xff7b63}, 0xdc8add};

    return chart->theme.dark ? &dark : &light;
}

static RhEventLog *log_of(const RhChart *chart)
{
    return rh_document_get_log(chart->document);
}

static guint span(const RhChart *chart)
{
    return MAX(MAX(1, rh_event_log_get_length(log_of(chart))),
               chart->ghost ? chart->ghost->line->events->len : 0);
}

double rh_chart_x(const RhChart *chart, guint position)
{
    return rh_mix(RH_CHART_MARGIN, chart->width - RH_CHART_MARGIN, (double)position / span(chart));
}

guint rh_chart_position(const RhChart *chart, double x, gboolean snap)
{
    const double share = (x - RH_CHART_MARGIN) / MAX(1, chart->width - 2 * RH_CHART_MARGIN);
    guint position = (guint)lround(CLAMP(share, 0, 1) * span(chart));
    double reach = MARK_RADIUS;

    for (guint i = 0; snap && chart->report && i < chart->report->findings->len; i++) {
        const RhFinding *finding = chart->report->findings->pdata[i];
        const double gap = fabs(rh_chart_x(chart, finding->first_event) - x);

        if (gap <= reach) {
            reach = gap;
            position = finding->first_event;
        }
    }
    return MIN(position, rh_event_log_get_length(log_of(chart)));
}

static const GArray *outlook_of(const RhReviewReport *report)
{
    return report->by_seat[rh_review_report_first_seat(report)].outlook;
}

static void widen(Range *range, const RhReviewReport *report)
{
    for (guint i = 0; report && i < outlook_of(report)->len; i++) {
        const double value = g_array_index(outlook_of(report), RhOutlookPoint, i).value;

        *range = (Range){MIN(range->low, value), MAX(range->high, value)};
    }
}

/* Never so narrow that noise looks like a swing. */
static Range range_of(const RhChart *chart)
{
    const RhEvaluator *evaluator = rh_document_get_game(chart->document)->evaluator;
    Range range = {INFINITY, -INFINITY};

    widen(&range, chart->report);
    widen(&range, chart->ghost);
    if (range.low > range.high || evaluator->chance)
        return (Range){0, 1};

    const double padding = MAX(0, 3 * evaluator->blunder - (range.high - range.low)) / 2;

    return (Range){range.low - padding - evaluator->inaccuracy, range.high + padding};
}

static double axis_y(const RhChart *chart)
{
    return chart->height - RH_CHART_FOOT;
}

static double value_y(const RhChart *chart, Range range, double value)
{
    return rh_mix(axis_y(chart) - MARK_RADIUS, TOP, (value - range.low) / (range.high - range.low));
}

static void trace(const RhChart *chart, cairo_t *cr, const GArray *points, Range range)
{
    for (guint i = 0; i < points->len; i++) {
        const RhOutlookPoint *point = &g_array_index(points, RhOutlookPoint, i);
        const double y = value_y(chart, range, point->value);

        if (i == 0)
            cairo_move_to(cr, rh_chart_x(chart, 0), y);
        cairo_line_to(cr, rh_chart_x(chart, point->position), y);
    }
}

static void draw_outlook(const RhChart *chart, cairo_t *cr, Range range)
{
    const Palette *palette = palette_of(chart);
    const RhColour colour = chart->ghost ? palette->variation : palette->line;

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 2);
    if (chart->ghost) {
        trace(chart, cr, outlook_of(chart->ghost), range);
        cairo_set_dash(cr, (double[]){4, 3}, 2, 0);
        rh_paint_colour(cr, palette->line, 0.8);
        cairo_stroke(cr);
        cairo_set_dash(cr, NULL, 0, 0);
    }
    if (!chart->report || outlook_of(chart->report)->len == 0)
        return;

    double end = 0, unused = 0;

    trace(chart, cr, outlook_of(chart->report), range);
    rh_paint_colour(cr, colour, 1);
    cairo_stroke_preserve(cr);
    cairo_get_current_point(cr, &end, &unused);
    cairo_line_to(cr, end, axis_y(chart));
    cairo_line_to(cr, rh_chart_x(chart, 0), axis_y(chart));
    rh_paint_colour(cr, colour, 0.15);
    cairo_fill(cr);
}

static void draw_findings(const RhChart *chart, cairo_t *cr, Range range)
{
    static const char *const signs[] = {
        [RH_GRADE_INACCURACY] = "?!", [RH_GRADE_MISTAKE] = "?", [RH_GRADE_BLUNDER] = "??"};
    const int seat = rh_review_report_first_seat(chart->report);

    for (guint i = 0; i < chart->report->findings->len; i++) {
        const RhFinding *finding = chart->report->findings->pdata[i];
        const gboolean serious = finding->grade >= RH_GRADE_MISTAKE;
        const double radius = serious ? MARK_RADIUS : MARK_RADIUS - 1.5;
        double value = range.low;

        rh_review_report_outlook_at(chart->report, seat, finding->first_event, &value);

        const RhPoint at = {rh_chart_x(chart, finding->first_event), value_y(chart, range, value)};

        cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
        rh_paint_colour(cr, serious ? 0xd91a26 : 0xf5c211, 1);
        cairo_fill(cr);
        rh_paint_colour(cr, serious ? 0xffffff : 0x241f31, 1);
        rh_paint_text(cr, rh_rect_around(at, 3 * radius, 2 * radius),
                      (RhFont){.size = 1.35 * radius, .bold = TRUE, .align = PANGO_ALIGN_CENTER},
                      signs[finding->grade]);
    }
}

static void draw_axis(const RhChart *chart, cairo_t *cr)
{
    const double start = rh_chart_x(chart, 0);
    const double end = rh_chart_x(chart, rh_event_log_get_length(log_of(chart)));

    rh_paint_rounded(cr, (RhRect){start, axis_y(chart) - 2, end - start, 4}, 2);
    rh_paint_colour(cr, palette_of(chart)->ink, chart->theme.high_contrast ? 0.6 : 0.18);
    cairo_fill(cr);
}

/* Returns where its name ends. */
static double draw_chapter(const RhChart *chart, cairo_t *cr, guint index)
{
    const RhFont font = {.size = 11.5};
    const double x = round(rh_chart_x(chart, index));
    g_autoptr(RhState) view = rh_event_log_view_at(log_of(chart), index + 1, RH_NO_SEAT);
    RhRemark moment = {0};

    rh_document_get_game(chart->document)->wording->moment(view, &moment);

    const double width = rh_text_width(font, moment.title);

    rh_paint_colour(cr, palette_of(chart)->ink, 0.7);
    cairo_rectangle(cr, x, axis_y(chart), 1, RH_CHART_FOOT - 6);
    cairo_fill(cr);
    if (x + 4 + width <= chart->width)
        rh_paint_text(cr, (RhRect){x + 4, axis_y(chart) + 8, width + 2, RH_CHART_FOOT - 8}, font,
                      moment.title);
    return x + width;
}

/* Good events point up and bad ones down, so that colour is not all that tells them apart. */
static void draw_key_event(const RhChart *chart, cairo_t *cr, guint index, RhTone tone)
{
    const double x = rh_chart_x(chart, index + 1), y = axis_y(chart);
    const double rise = tone == RH_TONE_GOOD ? 4.5 : -4.5;

    if (tone == RH_TONE_PLAIN) {
        cairo_arc(cr, x, y, 2.5, 0, 2 * G_PI);
    } else {
        cairo_move_to(cr, x, y - rise);
        cairo_line_to(cr, x + 4, y + rise * 0.7);
        cairo_line_to(cr, x - 4, y + rise * 0.7);
    }
    rh_paint_colour(cr, palette_of(chart)->tones[tone], 1);
    cairo_fill(cr);
}

static void draw_note(const RhChart *chart, cairo_t *cr, guint index)
{
    const RhRect page = {rh_chart_x(chart, index + 1) - 4, axis_y(chart) - 16, 8, 10};

    rh_paint_rounded(cr, page, 1.5);
    rh_paint_colour(cr, 0xf9e27d, 1);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, 0x63452c, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void draw_events(const RhChart *chart, cairo_t *cr)
{
    RhEventLog *log = log_of(chart);
    double label_end = -INFINITY, last_key = -INFINITY;
    /* Crowded marks are thinned out, but a setback among them is still looked for. */
    const gboolean few = rh_event_log_get_length(log) < 20 * chart->width;

    for (guint index = 0; index < rh_event_log_get_length(log); index++) {
        const RhEventFlags flags = rh_event_log_get_flags(log, index);
        const double x = rh_chart_x(chart, index);
        const gboolean room = x >= last_key + KEY_SPACING;
        RhRemark remark;

        if (flags & RH_EVENT_CHAPTER && x >= label_end + LABEL_GAP)
            label_end = draw_chapter(chart, cr, index);
        if (rh_event_log_get_note(log, index))
            draw_note(chart, cr, index);
        if (!(flags & RH_EVENT_KEY) || !(room || few))
            continue;
        rh_event_log_narrate(log, index, rh_event_log_get_viewer(log), &remark);
        if (room || remark.tone == RH_TONE_BAD) {
            draw_key_event(chart, cr, index, remark.tone);
            last_key = x;
        }
    }
}

static void draw_variations(const RhChart *chart, cairo_t *cr)
{
    g_autoptr(GArray) variations = rh_document_list_variations(chart->document);

    rh_paint_colour(cr, palette_of(chart)->variation, 1);
    cairo_set_line_width(cr, 2.5);
    for (guint i = 0; i < variations->len; i++) {
        const RhVariation *variation = &g_array_index(variations, RhVariation, i);
        const double x = rh_chart_x(chart, variation->shared_position), y = axis_y(chart);

        if (variation->hidden)
            continue;
        cairo_move_to(cr, x, y);
        cairo_curve_to(cr, x + 7, y, x + 4, y - 12, x + 12, y - 12);
        cairo_stroke(cr);
        cairo_arc(cr, x + 13, y - 12, 3.5, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

void rh_chart_draw(const RhChart *chart, cairo_t *cr)
{
    const Range range = range_of(chart);

    draw_outlook(chart, cr, range);
    draw_axis(chart, cr);
    draw_events(chart, cr);
    draw_variations(chart, cr);
    if (chart->report)
        draw_findings(chart, cr, range);
}
