#include "export/overview.h"

#include "engine/language.h"
#include "review/lesson.h"

#include <math.h>

/* ---- The graph ---- */

static GArray *list_scores(const RhFilm *film)
{
    const RhExportSource *source = film->source;
    g_autoptr(RhState) state = rh_setup_blank(source->setup);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(RhOutlookPoint));
    RhOutlookPoint point = {0};

    g_array_append_val(points, point);
    for (guint i = 0; i < source->line->events->len; i++) {
        source->game->fold(state, rh_events_get(source->line->events, i));

        g_autoptr(RhState) view = rh_game_view(source->game, state, source->request.viewer);
        const RhOutlookPoint next = {i + 1, rh_game_outcome(source->game, view).scores[film->seat]};

        if (next.value != point.value)
            g_array_append_vals(points, (RhOutlookPoint[]){point, next}, 2);
        point = next;
    }
    return points;
}

static RhScale scale_scores(const GArray *points)
{
    RhScale scale = {.low = 0, .high = 1};

    for (guint i = 0; i < points->len; i++) {
        scale.low = fmin(scale.low, g_array_index(points, RhOutlookPoint, i).value);
        scale.high = fmax(scale.high, g_array_index(points, RhOutlookPoint, i).value);
    }
    scale.step = fmax(scale.high, -scale.low);
    return scale;
}

static void jot_level(GString *json, const char *key, double value, const char *label)
{
    rh_jot_list(json, key);
    rh_jot_real(json, NULL, value);
    rh_jot_text(json, NULL, label);
    rh_jot_end_list(json);
}

static void jot_scale(GString *json, const RhScale *scale, const RhEvaluator *evaluator)
{
    rh_jot_real(json, "low", scale->low);
    rh_jot_real(json, "high", scale->high);
    rh_jot_list(json, "levels");
    for (long i = lround(ceil(scale->low / scale->step)); (double)i * scale->step <= scale->high;
         i++) {
        g_autofree char *label = rh_outlook_format(evaluator, (double)i * scale->step);

        jot_level(json, NULL, (double)i * scale->step, label);
    }
    rh_jot_end_list(json);
    if (scale->has_target)
        jot_level(json, "target", scale->target, scale->target_label);
}

static void jot_graph(GString *json, const RhFilm *film)
{
    const RhExportSource *source = film->source;
    const RhReviewReport *report = film->report;
    g_autoptr(GArray) points =
        report ? g_array_ref(report->by_seat[film->seat].outlook) : list_scores(film);
    const RhScale scale = report ? rh_review_scale(report, NULL, film->seat) : scale_scores(points);
    g_autofree char *label =
        g_strjoin(" · ", _(report ? report->evaluator->label : source->game->wording->score_label),
                  rh_options_seats(&source->setup->options) > 1
                      ? rh_audience_name(&source->audience, film->seat)
                      : NULL,
                  NULL);

    rh_jot_object(json, "graph");
    rh_jot_text(json, "label", label);
    jot_scale(json, &scale, report ? report->evaluator : &(RhEvaluator){0});
    rh_jot_curve(json, points);
    rh_jot_end_object(json);
}

/* ---- The review ---- */

static void jot_findings(GString *json, const RhFilm *film, gboolean on_demand)
{
    rh_jot_list(json, "findings");
    for (guint i = 0; i < film->findings->len; i++) {
        const RhFinding *finding = film->findings->pdata[i];
        const guint take = rh_film_number_better(film, i);

        rh_jot_object(json, NULL);
        rh_jot_int(json, "from", (int)finding->first_event);
        rh_jot_int(json, "to", (int)(finding->first_event + finding->event_count));
        rh_jot_real(json, "cost", finding->cost);
        rh_jot_text(json, "grade", rh_grade_name(finding->grade));
        rh_jot_text(json, "sign", rh_grade_sign(finding->grade));
        rh_jot_text(json, "headline", finding->headline);
        rh_jot_text(
            json, "reason",
            finding->veiled
                ? _("The reason tells of what was hidden. Export with Reveal to include it.")
                : finding->reason.title);
        if (!finding->veiled) {
            rh_jot_text(json, "instead", finding->instead);
            rh_jot_text(json, "detail", finding->reason.detail);
            rh_jot_text(json, "advice", finding->cause->advice ? _(finding->cause->advice) : NULL);
        }
        if (on_demand ? !finding->veiled : film->takes->pdata[take] != NULL)
            rh_jot_int(json, "take", (int)take);
        rh_jot_end_object(json);
    }
    rh_jot_end_list(json);
}

static void jot_link(GString *json, guint position, const char *title, const char *detail)
{
    rh_jot_object(json, NULL);
    rh_jot_int(json, "position", (int)position);
    rh_jot_text(json, "title", title);
    rh_jot_text(json, "detail", detail);
    rh_jot_end_object(json);
}

static void jot_lesson(GString *json, const RhFilm *film)
{
    RhLesson lesson;

    rh_review_sum_up(film->report, film->seat, &lesson);
    rh_jot_text(json, "result", lesson.result.title);
    rh_jot_text(json, "tone", rh_tone_name(lesson.result.tone));
    rh_jot_text(json, "detail", lesson.result.detail);
    rh_jot_text(json, "tally", lesson.tally);
    rh_jot_list(json, "causes");
    for (guint i = 0; i < MIN(lesson.cause_count, RH_CAUSES_SHOWN); i++) {
        const RhCauseTotal *total = &lesson.causes[i];

        jot_link(json, total->worst->first_event, total->text,
                 total->cause->advice ? _(total->cause->advice) : NULL);
    }
    rh_jot_end_list(json);
}

static void jot_turning_points(GString *json, const RhFilm *film)
{
    const RhReviewReport *report = film->report;

    rh_jot_list(json, "turningPoints");
    for (guint i = 0; i < report->by_seat[film->seat].turning_point_count; i++) {
        const RhTurningPoint *point = &report->by_seat[film->seat].turning_points[i];
        const RhFinding *finding = point->finding;
        g_autofree char *heading = rh_turning_point_describe(report->evaluator, point);

        jot_link(json, finding ? finding->first_event : point->event + 1,
                 finding && finding->veiled ? finding->headline : point->remark.title, heading);
    }
    rh_jot_end_list(json);
}

static void jot_rival(GString *json, const RhFilm *film, gboolean on_demand)
{
    const RhReviewReport *report = film->report;
    const guint take = rh_film_number_better(film, film->findings->len);
    g_autofree char *text = rh_review_report_describe_rival(report, film->seat);

    rh_jot_text(json, "rival", text);
    if (on_demand ? report->rival_line && report->may_play_on : film->takes->pdata[take] != NULL)
        rh_jot_int(json, "rivalTake", (int)take);
}

void rh_jot_overview(GString *json, const char *key, const RhFilm *film, gboolean on_demand)
{
    const RhExportSource *source = film->source;

    rh_jot_object(json, key);
    rh_jot_ints(json, "opening", (int[]){(int)source->opening_variation, (int)source->opening}, 2);
    jot_graph(json, film);
    jot_findings(json, film, on_demand);
    rh_jot_list(json, "variations");
    for (guint i = 0; i < source->variations->len; i++)
        rh_jot_text(json, NULL, g_array_index(source->variations, RhExportVariation, i).name);
    rh_jot_end_list(json);
    if (film->report) {
        jot_lesson(json, film);
        jot_turning_points(json, film);
        jot_rival(json, film, on_demand);
    } else {
        rh_jot_text(json, "result", source->result);
    }
    rh_jot_end_object(json);
}
