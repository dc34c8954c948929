#include "review/review.h"
#include "cli/command.h"
#include "cli/output.h"
#include "engine/language.h"
#include "log/head.h"
#include "review/lesson.h"

/* Text shows no more of a line than this. */
enum { ACTIONS_SHOWN = 12 };

static gboolean is_reviewed(const RhReviewReport *report, int seat)
{
    return (report->seats >> seat & 1) != 0;
}

/* ---- JSON ---- */

static JsonObject *finding_to_json(const RhFinding *finding)
{
    JsonObject *object = json_object_new();
    g_autofree char *reason = rh_remark_to_sentence(&finding->reason);

    json_object_set_int_member(object, "action", finding->action);
    json_object_set_string_member(object, "played", finding->played_texts[0]);
    json_object_set_array_member(object, "better", rh_json_from_strv(finding->better_texts));
    json_object_set_double_member(object, "cost", finding->cost);
    json_object_set_string_member(object, "reason", reason);
    json_object_set_string_member(object, "grade", rh_grade_name(finding->grade));
    json_object_set_boolean_member(object, "hindsight", finding->hindsight);
    json_object_set_boolean_member(object, "veiled", finding->veiled);
    json_object_set_double_member(object, "noise", finding->noise);
    json_object_set_int_member(object, "seat", finding->seat);
    json_object_set_string_member(object, "moment", finding->moment);
    json_object_set_int_member(object, "event", finding->first_event + 1);
    json_object_set_array_member(object, "played_line", rh_json_from_strv(finding->played_texts));
    json_object_set_string_member(object, "cause", finding->cause->id);
    json_object_set_string_member(object, "instead", finding->instead);
    json_object_set_boolean_member(object, "hinted", finding->hinted);
    json_object_set_boolean_member(object, "unproven", finding->unproven);
    json_object_set_boolean_member(object, "gave_up", finding->gave_up);
    return object;
}

static JsonObject *cause_to_json(const RhCauseTotal *total)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "id", total->cause->id);
    json_object_set_int_member(object, "count", total->count);
    json_object_set_double_member(object, "cost", total->cost);
    json_object_set_string_member(object, "text", total->text);
    json_object_set_string_member(object, "advice", _(total->cause->advice));
    return object;
}

static JsonObject *summary_to_json(const RhReviewReport *report, int seat)
{
    JsonObject *object = json_object_new();
    JsonObject *grades = json_object_new();
    JsonArray *causes = json_array_new();
    RhLesson lesson;

    rh_review_sum_up(report, seat, &lesson);

    g_autofree char *result = rh_remark_to_sentence(&lesson.result);

    for (RhGrade grade = RH_GRADE_INACCURACY; grade <= RH_GRADE_BLUNDER; grade++)
        json_object_set_int_member(grades, rh_grade_name(grade), lesson.by_grade[grade]);
    json_object_set_int_member(grades, "hindsight", lesson.in_hindsight);
    for (guint i = 0; i < lesson.cause_count; i++)
        json_array_add_object_element(causes, cause_to_json(&lesson.causes[i]));
    json_object_set_string_member(object, "result", result);
    json_object_set_object_member(object, "grades", grades);
    json_object_set_array_member(object, "causes", causes);
    return object;
}

static JsonObject *turning_point_to_json(const RhTurningPoint *point)
{
    JsonObject *object = json_object_new();
    g_autofree char *text = rh_remark_to_sentence(&point->remark);

    json_object_set_int_member(object, "event", point->event + 1);
    json_object_set_double_member(object, "change", point->change);
    json_object_set_string_member(object, "text", text);
    json_object_set_boolean_member(object, "luck", point->luck);
    return object;
}

static JsonObject *seat_to_json(const RhReviewReport *report, int seat)
{
    GArray *outlook = report->by_seat[seat].outlook;
    JsonObject *object = json_object_new();
    JsonArray *points = json_array_new();
    JsonArray *turning_points = json_array_new();

    for (guint i = 0; i < outlook->len; i++) {
        JsonArray *pair = json_array_new();

        json_array_add_int_element(pair, g_array_index(outlook, RhOutlookPoint, i).position);
        json_array_add_double_element(pair, g_array_index(outlook, RhOutlookPoint, i).value);
        json_array_add_array_element(points, pair);
    }
    for (guint i = 0; i < report->by_seat[seat].turning_point_count; i++)
        json_array_add_object_element(
            turning_points, turning_point_to_json(&report->by_seat[seat].turning_points[i]));
    json_object_set_int_member(object, "seat", seat);
    json_object_set_array_member(object, "outlook", points);
    json_object_set_array_member(object, "turning_points", turning_points);
    json_object_set_object_member(object, "summary", summary_to_json(report, seat));
    return object;
}

static JsonNode *rival_to_json(const RhReviewReport *report)
{
    if (!report->rival)
        return json_node_new(JSON_NODE_NULL);

    g_autoptr(JsonObject) object = json_object_new();

    json_object_set_string_member(object, "bot", report->rival->name);
    rh_json_set_outcome(object, &report->rival_outcome);
    return json_node_init_object(json_node_alloc(), object);
}

static void print_json(RhDocument *document, const RhReviewReport *report)
{
    const RhOutcome outcome = rh_document_get_main_outcome(document);
    g_autoptr(JsonObject) object = json_object_new();
    JsonArray *mistakes = json_array_new();
    JsonArray *seats = json_array_new();

    for (guint i = 0; i < report->findings->len; i++)
        json_array_add_object_element(mistakes, finding_to_json(report->findings->pdata[i]));
    for (int seat = 0; seat < outcome.seats; seat++) {
        if (is_reviewed(report, seat))
            json_array_add_object_element(seats, seat_to_json(report, seat));
    }
    json_object_set_string_member(object, "game", rh_document_get_game(document)->id);
    json_object_set_int_member(object, "evaluator", report->evaluator->version);
    rh_json_set_outcome(object, &outcome);
    json_object_set_array_member(object, "mistakes", mistakes);
    json_object_set_array_member(object, "seats", seats);
    json_object_set_member(object, "rival", rival_to_json(report));
    rh_print_json(object);
}

/* ---- Text ---- */

static char *join_line(GStrv texts)
{
    GString *line = g_string_new(texts[0]);
    guint i = 1;

    for (; texts[i] && i < ACTIONS_SHOWN; i++)
        g_string_append_printf(line, "; %s", texts[i]);
    if (texts[i])
        g_string_append(line, "; …");
    return g_string_free(line, FALSE);
}

static void print_finding(const RhFinding *finding)
{
    g_autofree char *reason = rh_remark_to_sentence(&finding->reason);
    g_autofree char *played = join_line(finding->played_texts);
    g_autofree char *better = join_line(finding->better_texts);

    rh_print_blank_line();
    rh_print_line(_("Action %1$u (%2$s). %3$s"), finding->action, finding->moment,
                  finding->headline);
    rh_print_line("  %s", reason);
    /* Translators: %s is an instruction, such as “Draw from the stock”. */
    rh_print_line(_("  Instead: %s"), finding->instead);
    rh_print_line(_("  Played: %s"), played);
    rh_print_line(_("  Better: %s"), better);
}

static void print_turning_points(const RhReviewReport *report, int seat)
{
    for (guint i = 0; i < report->by_seat[seat].turning_point_count; i++) {
        const RhTurningPoint *point = &report->by_seat[seat].turning_points[i];
        g_autofree char *heading = rh_turning_point_describe(report->evaluator, point);

        if (i == 0)
            rh_print_line(_("Turning points:"));
        rh_print_line("  %s: %s", heading, point->remark.title);
    }
}

static void print_summary(const RhReviewReport *report, int seat)
{
    RhLesson lesson;

    rh_review_sum_up(report, seat, &lesson);

    g_autofree char *result = rh_remark_to_sentence(&lesson.result);

    rh_print_blank_line();
    rh_print_line("%s", result);
    rh_print_line("%s", lesson.tally);
    for (guint i = 0; i < MIN(lesson.cause_count, RH_CAUSES_SHOWN); i++) {
        rh_print_line("  %s", lesson.causes[i].text);
        rh_print_line("    %s", _(lesson.causes[i].cause->advice));
    }
}

static void print_seat(const RhReviewReport *report, int seat)
{
    g_autofree char *rival = rh_review_report_describe_rival(report, seat);

    print_summary(report, seat);
    for (guint i = 0; i < report->findings->len; i++) {
        const RhFinding *finding = report->findings->pdata[i];

        if (finding->seat == seat)
            print_finding(finding);
    }
    rh_print_blank_line();
    print_turning_points(report, seat);
    if (rival)
        rh_print_line("%s", rival);
}

static void print_text(RhDocument *document, const RhReviewReport *report)
{
    const RhGame *game = rh_document_get_game(document);
    const RhAudience *audience = rh_document_get_audience(document);
    const RhOutcome outcome = rh_document_get_main_outcome(document);
    g_autoptr(RhState) view = rh_game_view(
        rh_document_get_game(document), rh_head_get_state(rh_document_head(document)), RH_NO_SEAT);
    RhRemark result = {0};

    if (outcome.over)
        game->wording->result(view, audience, &result);
    else
        RH_FORMAT(result.title, "%s",
                  rh_head_is_given_up(rh_document_head(document)) ? _("The game was given up.")
                                                                  : _("The game is unfinished."));

    g_autofree char *sentence = rh_remark_to_sentence(&result);

    rh_print_line("%s: %s", _(game->name), sentence);
    for (int seat = 0; seat < outcome.seats; seat++) {
        if (!is_reviewed(report, seat))
            continue;
        if (outcome.seats > 1) {
            rh_print_blank_line();
            rh_print_line("== %s ==", rh_audience_name(audience, seat));
        }
        print_seat(report, seat);
    }
}

static void review_changed_cb(RhReview *review, gpointer data)
{
    rh_progress_show(_("Reviewing"), rh_review_get_report(review)->progress);
}

static RhReviewReport *review_main_line(RhDocument *document, const RhVisibility *visibility,
                                        int jobs)
{
    g_autoptr(RhReview) review = rh_review_new_within(document, RH_MAIN_LINE, visibility);

    if (!review)
        return NULL;
    g_signal_connect(review, "changed", G_CALLBACK(review_changed_cb), NULL);
    rh_review_set_thread_count(review, (guint)jobs);
    rh_review_wait(review);
    rh_progress_hide();
    return rh_review_report_ref(rh_review_get_report(review));
}

static gboolean withholds(const RhReviewReport *report)
{
    const RhFinding *first = report->findings->len > 0 ? report->findings->pdata[0] : NULL;

    return report->seats == 0 || (first && first->veiled);
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_autofree char *jobs_text = NULL;
    g_autofree char *seat = NULL;
    gboolean json = FALSE, reveal = FALSE;
    const GOptionEntry entries[] = {
        RH_FLAG_ENTRY("reveal", &reveal, N_("Tell what is hidden in an unfinished game too")),
        RH_ENTRY("seat", &seat, N_("Review only this seat, counting from 0"), "N"),
        RH_ENTRY("jobs", &jobs_text, N_("Threads to use (default: one for each core)"), "N"),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &json, error);
    int jobs = (int)g_get_num_processors();

    if (!operands || !rh_command_read_jobs(jobs_text, &jobs, error))
        return FALSE;

    g_autoptr(RhDocument) document = rh_command_open(operands[0], error);
    int viewer = RH_NO_SEAT;

    if (!document || !rh_command_read_viewer(document, reveal, seat, &viewer, error))
        return FALSE;

    RhVisibility visibility = rh_visibility_in_study(document, viewer);

    if (seat)
        visibility.reviews &= 1U << viewer;

    g_autoptr(RhReviewReport) report = review_main_line(document, &visibility, jobs);

    if (!report)
        return rh_fail(error, RH_ERROR_INVALID, _("%s cannot be reviewed."),
                       _(rh_document_get_game(document)->name));
    (json ? print_json : print_text)(document, report);
    if (withholds(report))
        rh_print_error(
            report->seats == 0
                ? _("A review of an unfinished game tells what each seat holds. Give --seat N for "
                    "your own, or --reveal for all.")
                : _("The reasons tell of cards that are still hidden. Give --reveal to see them."));
    return rh_command_check_sound(document, operands[0], error);
}

const RhCommand rh_review_command = {
    .name = "review",
    .operands = "FILE",
    .summary = N_("Find the mistakes in a saved game"),
    .run = run,
};
