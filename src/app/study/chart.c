#include "app/study/chart.h"

#include "app/study/grades.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/variations.h"
#include "review/lesson.h"

#include <math.h>

enum {
    MARGIN = 10,
    SCALE_WIDTH = 40,
    LABEL_HEIGHT = 13,
    TOP = 9,
    MARK_RADIUS = 8,
    KEY_SPACING = 5,
    LABEL_GAP = 8
};

typedef struct {
    RhColour ink, line, tones[RH_TONE_BAD + 1], variation;
} Palette;

static const RhFont small = {.size = 11};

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

static double left_of(const RhChart *chart)
{
    return chart->report ? SCALE_WIDTH : MARGIN;
}

double rh_chart_x(const RhChart *chart, guint position)
{
    return rh_mix(left_of(chart), chart->width - MARGIN, (double)position / span(chart));
}

guint rh_chart_position(const RhChart *chart, double x, gboolean snap)
{
    const double share = (x - left_of(chart)) / MAX(1, chart->width - left_of(chart) - MARGIN);
    guint position = (guint)lround(CLAMP(share, 0, 1) * span(chart));
    double reach = MARK_RADIUS;

    for (guint i = 0; snap && chart->report && i < chart->report->findings->len; i++) {
        const RhFinding *finding = chart->report->findings->pdata[i];
        const double gap = fabs(rh_chart_x(chart, finding->first_event) - x);

        if (gap <= reach && finding->seat == chart->seat) {
            reach = gap;
            position = finding->first_event;
        }
    }
    return MIN(position, rh_event_log_get_length(log_of(chart)));
}

static double axis_y(const RhChart *chart)
{
    return chart->height - RH_CHART_FOOT;
}

static double value_y(const RhChart *chart, const RhScale *scale, double value)
{
    return rh_mix(axis_y(chart) - MARK_RADIUS, TOP,
                  (value - scale->low) / (scale->high - scale->low));
}

static void rule(const RhChart *chart, cairo_t *cr, double y)
{
    cairo_move_to(cr, left_of(chart), round(y) + 0.5);
    cairo_line_to(cr, chart->width - MARGIN, round(y) + 0.5);
    cairo_stroke(cr);
}

static void draw_scale(const RhChart *chart, cairo_t *cr, const RhScale *scale)
{
    const RhFont font = {.size = small.size, .min_size = 8, .align = PANGO_ALIGN_RIGHT};
    const int last = (int)floor(scale->high / scale->step);
    double labelled = INFINITY;

    cairo_set_line_width(cr, 1);
    for (int line = (int)ceil(scale->low / scale->step); line <= last; line++) {
        g_autofree char *label = rh_outlook_format(chart->report->evaluator, line * scale->step);
        const double y = value_y(chart, scale, line * scale->step);

        if (labelled - y < LABEL_HEIGHT)
            continue;
        labelled = y;
        rh_paint_colour(cr, palette_of(chart)->ink, chart->theme.high_contrast ? 0.4 : 0.1);
        rule(chart, cr, y);
        rh_paint_colour(cr, palette_of(chart)->ink, 0.7);
        rh_paint_text(cr, (RhRect){0, y - LABEL_HEIGHT / 2.0, SCALE_WIDTH - 9, LABEL_HEIGHT}, font,
                      label);
    }
}

/* Writes over a line at `y`, or under it where there is no room, ending at `right`. */
static void annotate(cairo_t *cr, double right, double y, const char *text)
{
    const RhFont font = {.size = small.size, .bold = TRUE};
    const double width = rh_text_width(font, text) + 2;

    rh_paint_text(cr,
                  (RhRect){MAX(SCALE_WIDTH, right - width),
                           y > LABEL_HEIGHT + 1 ? y - LABEL_HEIGHT - 1 : y + 2, width,
                           LABEL_HEIGHT},
                  font, text);
}

static void draw_target(const RhChart *chart, cairo_t *cr, const RhScale *scale)
{
    const double y = value_y(chart, scale, scale->target);

    rh_paint_colour(cr, palette_of(chart)->tones[RH_TONE_GOOD], 1);
    cairo_set_line_width(cr, 1);
    rule(chart, cr, y);
    annotate(cr, chart->width - MARGIN, y, scale->target_label);
}

/* Returns where it ends, or the origin if the report has no points yet. */
static RhPoint trace(const RhChart *chart, cairo_t *cr, const RhReviewReport *report,
                     const RhScale *scale)
{
    const GArray *points = report->by_seat[chart->seat].outlook;
    RhPoint at = {0};

    for (guint i = 0; i < points->len; i++) {
        const RhOutlookPoint *point = &g_array_index(points, RhOutlookPoint, i);

        /* Chances do not slide: they fall at one move. */
        if (i > 0 && report->evaluator->chance && point->value == 0)
            cairo_line_to(cr, at.x, value_y(chart, scale, 0));
        at = (RhPoint){rh_chart_x(chart, point->position), value_y(chart, scale, point->value)};
        if (i == 0)
            cairo_move_to(cr, rh_chart_x(chart, 0), at.y);
        cairo_line_to(cr, at.x, at.y);
    }
    return at;
}

static void draw_outlook(const RhChart *chart, cairo_t *cr, const RhScale *scale)
{
    const Palette *palette = palette_of(chart);
    const RhColour colour = chart->ghost ? palette->variation : palette->line;

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 2);
    if (chart->ghost) {
        const RhPoint last = trace(chart, cr, chart->ghost, scale);

        cairo_set_dash(cr, (double[]){4, 3}, 2, 0);
        rh_paint_colour(cr, palette->line, 0.9);
        cairo_stroke(cr);
        cairo_set_dash(cr, NULL, 0, 0);
        annotate(cr, last.x, last.y, _("Real game"));
    }

    const RhPoint end = trace(chart, cr, chart->report, scale);

    if (!cairo_has_current_point(cr))
        return;
    rh_paint_colour(cr, colour, 1);
    cairo_stroke_preserve(cr);
    cairo_line_to(cr, end.x, axis_y(chart));
    cairo_line_to(cr, rh_chart_x(chart, 0), axis_y(chart));
    rh_paint_colour(cr, colour, 0.15);
    cairo_fill(cr);
}

/* Where marks would crowd each other, all but the blunders are dots, sized by their grade. */
static void draw_findings(const RhChart *chart, cairo_t *cr, const RhScale *scale, RhGrade grade)
{
    const GPtrArray *findings = chart->report->findings;
    const gboolean dot =
        grade < RH_GRADE_BLUNDER && 3.0 * MARK_RADIUS * findings->len > chart->width;
    const double radius = dot ? 1.0 + 1.5 * grade : MARK_RADIUS - 0.75 * (RH_GRADE_BLUNDER - grade);

    for (guint i = 0; i < findings->len; i++) {
        const RhFinding *finding = findings->pdata[i];
        double value = scale->low;

        if (finding->seat != chart->seat || finding->grade != grade)
            continue;
        rh_review_report_outlook_at(chart->report, chart->seat, finding->first_event, &value);

        const RhPoint at = {rh_chart_x(chart, finding->first_event), value_y(chart, scale, value)};

        cairo_new_path(cr);
        cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
        rh_paint_colour(cr, rh_grade_colour(grade), 1);
        cairo_fill(cr);
        rh_paint_colour(cr, rh_grade_ink(grade), 1);
        if (!dot)
            rh_paint_text(
                cr, rh_rect_around(at, 3 * radius, 2 * radius),
                (RhFont){.size = 1.35 * radius, .bold = TRUE, .align = PANGO_ALIGN_CENTER},
                rh_grade_sign(grade));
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
    const double x = round(rh_chart_x(chart, index));
    g_autoptr(RhState) view = rh_event_log_view_at(log_of(chart), index + 1, RH_NO_SEAT);
    RhRemark moment = {0};

    rh_document_get_game(chart->document)->wording->moment(view, &moment);

    const double width = rh_text_width(small, moment.title);

    rh_paint_colour(cr, palette_of(chart)->ink, 0.7);
    cairo_rectangle(cr, x, axis_y(chart), 1, RH_CHART_FOOT - 6);
    cairo_fill(cr);
    if (x + 4 + width <= chart->width)
        rh_paint_text(cr, (RhRect){x + 4, axis_y(chart) + 8, width + 2, RH_CHART_FOOT - 8}, small,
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
    const RhScale scale =
        chart->report ? rh_review_scale(chart->report, chart->ghost, chart->seat) : (RhScale){0};

    if (chart->report) {
        draw_scale(chart, cr, &scale);
        draw_outlook(chart, cr, &scale);
    }
    if (scale.has_target)
        draw_target(chart, cr, &scale);
    draw_axis(chart, cr);
    draw_events(chart, cr);
    draw_variations(chart, cr);
    for (RhGrade grade = RH_GRADE_INACCURACY; chart->report && grade <= RH_GRADE_BLUNDER; grade++)
        draw_findings(chart, cr, &scale, grade);
}
