#include "review/lesson.h"

#include "engine/language.h"

#include <math.h>

/* How a line ends for a seat. */
typedef struct {
    RhOutcome outcome;
    gboolean has_goal;
    RhGoal goal;
    int leader; /* of the other seats, or RH_NO_SEAT */
} Ending;

static Ending ending_of(const RhReviewReport *report, int seat)
{
    const RhGame *game = report->line->setup->game;
    g_autoptr(RhState) end = rh_line_state_at(report->line, report->line->events->len);
    Ending ending = {rh_game_outcome(game, end), .leader = RH_NO_SEAT};
    const int *scores = ending.outcome.scores;

    ending.has_goal = report->evaluator->goal && report->evaluator->goal(end, seat, &ending.goal);
    for (int other = 0; other < ending.outcome.seats; other++) {
        if (other != seat && (ending.leader == RH_NO_SEAT || scores[other] > scores[ending.leader]))
            ending.leader = other;
    }
    return ending;
}

/* With a true minus sign. */
static char *format_amount(double amount)
{
    return rh_outlook_format(&(RhEvaluator){0}, amount);
}

static void tell_standing(const RhReviewReport *report, int seat, const Ending *ending,
                          const char *status, RhRemark *result)
{
    const int score = ending->outcome.scores[seat];
    const int lead = score - ending->outcome.scores[ending->leader];
    const char *name = rh_audience_name(report->audience, ending->leader);
    g_autofree char *amount = format_amount(score);

    if (lead == 0)
        /* Translators: as in “Won: 120 points, level with Ann”. */
        RH_FORMAT(result->title, _("%1$s: %2$s %3$s, level with %4$s"), status, amount,
                  rh_unit_after(report->evaluator, score), name);
    else
        RH_FORMAT(result->title,
                  /* Translators: as in “Won: 120 points, 30 ahead of Ann”. */
                  lead > 0 ? _("%1$s: %2$s %3$s, %4$d ahead of %5$s")
                           /* Translators: as in “Lost: 120 points, 30 behind Ann”. */
                           : _("%1$s: %2$s %3$s, %4$d behind %5$s"),
                  status, amount, rh_unit_after(report->evaluator, score), ABS(lead), name);
}

static void tell_result(const RhReviewReport *report, int seat, const Ending *ending,
                        RhRemark *result)
{
    const gboolean won = (ending->outcome.winners >> seat & 1) != 0;
    const char *status = won ? C_("result", "Won") : C_("result", "Lost");
    g_autofree char *reached = format_amount(ending->goal.reached);

    if (ending->outcome.over || report->line->given_up)
        result->tone = won ? RH_TONE_GOOD : RH_TONE_BAD;
    if (!ending->outcome.over)
        status = report->line->given_up ? C_("result", "Given up") : C_("result", "Unfinished");
    if (ending->has_goal && ending->goal.reached < ending->goal.needed)
        /* Translators: as in “Lost: reached 21 of the 30 Revenue needed”. */
        RH_FORMAT(result->title, _("%1$s: reached %2$s of the %3$d %4$s needed"), status, reached,
                  ending->goal.needed, rh_unit_after(report->evaluator, ending->goal.needed));
    else if (ending->has_goal && !report->evaluator->chance)
        /* Translators: as in “Won: 45 Revenue, with 30 needed”. */
        RH_FORMAT(result->title, _("%1$s: %2$s %3$s, with %4$d needed"), status, reached,
                  rh_unit_after(report->evaluator, ending->goal.reached), ending->goal.needed);
    else if (ending->leader != RH_NO_SEAT)
        tell_standing(report, seat, ending, status, result);
    else
        RH_FORMAT(result->title, "%s", status);
}

/* Where a game has one fault at most: when it was lost, or that nobody could have won it. */
static void tell_fate(const RhReviewReport *report, RhRemark *result)
{
    const RhFinding *loss = report->findings->len > 0 ? report->findings->pdata[0] : NULL;

    if (report->at_first == RH_VERDICT_UNWINNABLE)
        RH_FORMAT(result->detail, "%s",
                  _("Bad luck: this deal cannot be won, however it is played."));
    else if (loss && loss->gave_up)
        RH_FORMAT(result->detail, "%s", _("It could still be won."));
    else if (loss && loss->unproven)
        RH_FORMAT(result->detail, _("A win is known as far as %s."), loss->moment);
    else if (loss && loss->hindsight)
        RH_FORMAT(result->detail,
                  _("Bad luck: it could still be won at %s, and only hindsight shows that the next "
                    "move was wrong."),
                  loss->moment);
    else if (loss)
        RH_FORMAT(result->detail, _("It could still be won at %s, but the next move lost it."),
                  loss->moment);
    else if (result->tone == RH_TONE_BAD)
        RH_FORMAT(result->detail, "%s",
                  _("The search could not settle whether, or until when, it could be won."));
}

/* What the result is above the first outlook less the mistakes, where that outlook is of the
 * result.
 */
static int find_remainder(const RhReviewReport *report, int seat, const Ending *ending, int lost)
{
    const GArray *outlook = report->by_seat[seat].outlook;

    if (!ending->outcome.over || !ending->has_goal || ending->leader != RH_NO_SEAT ||
        outlook->len == 0)
        return 0;
    return ending->goal.reached + lost -
           (int)lround(g_array_index(outlook, RhOutlookPoint, 0).value);
}

static void tell_total(const RhReviewReport *report, int seat, const Ending *ending,
                       RhLesson *lesson)
{
    int total = 0;

    /* What giving up costs is only the rest of the game. */
    for (guint i = 0; i < lesson->cause_count; i++)
        total += lesson->causes[i].cause == &rh_cause_gave_up ? 0 : (int)lesson->causes[i].cost;
    if (total == 0)
        return;

    const int rest = find_remainder(report, seat, ending, total);
    const char *unit = rh_unit_after(report->evaluator, total);

    if (ABS(rest) < report->evaluator->mistake)
        /* Translators: as in “Mistakes cost about 24 Revenue in all.” */
        RH_FORMAT(lesson->result.detail, _("Mistakes cost about %1$d %2$s in all."), total, unit);
    else
        RH_FORMAT(lesson->result.detail,
                  rest > 0 ? _("Mistakes cost about %1$d %2$s in all. The rest went about %3$d "
                               "better than expected.")
                           : _("Mistakes cost about %1$d %2$s in all. The rest went about %3$d "
                               "worse than expected."),
                  total, unit, ABS(rest));
}

static void count_finding(RhLesson *lesson, const RhFinding *finding)
{
    RhCauseTotal *total = lesson->causes;

    if (finding->hindsight) {
        lesson->in_hindsight++;
        return;
    }
    lesson->by_grade[finding->grade]++;
    if (finding->veiled && !finding->gave_up)
        return;
    while (total < lesson->causes + lesson->cause_count && total->cause != finding->cause)
        total++;
    g_return_if_fail(total < lesson->causes + RH_MAX_CAUSES);
    lesson->cause_count += total->count++ == 0;
    total->cause = finding->cause;
    total->cost += finding->cost;
    if (!total->worst || finding->cost > total->worst->cost)
        total->worst = finding;
}

static int compare_costs(const void *first, const void *second)
{
    const RhCauseTotal *a = first, *b = second;

    if (a->cost != b->cost)
        return a->cost > b->cost ? -1 : 1;
    return strcmp(a->cause->id, b->cause->id);
}

static void tell_cause(const RhReviewReport *report, RhCauseTotal *total)
{
    if (report->evaluator->chance)
        /* Translators: %s is a kind of mistake, such as “Filling a free cell”. */
        RH_FORMAT(total->text, _("%s lost the game"), _(total->cause->label));
    else if (total->cause == &rh_cause_gave_up)
        /* Translators: as in “Giving up too soon: the strongest bot won from there, with 40 Revenue
         * more”. */
        RH_FORMAT(total->text, _("%1$s: the strongest bot won from there, with %2$d %3$s more"),
                  _(total->cause->label), (int)total->cost,
                  rh_unit_after(report->evaluator, total->cost));
    else
        RH_FORMAT(total->text,
                  /* Translators: as in “Cars left undelivered: 14 Revenue lost in 3 turns”. */
                  ngettext("%1$s: %2$d %3$s lost in %4$u turn",
                           "%1$s: %2$d %3$s lost in %4$u turns", total->count),
                  _(total->cause->label), (int)total->cost,
                  rh_unit_after(report->evaluator, total->cost), total->count);
}

char *rh_grade_count(RhGrade grade, guint count)
{
    if (grade == RH_GRADE_BLUNDER)
        return g_strdup_printf(ngettext("%u blunder", "%u blunders", count), count);
    if (grade == RH_GRADE_MISTAKE)
        return g_strdup_printf(ngettext("%u mistake", "%u mistakes", count), count);
    return g_strdup_printf(ngettext("%u inaccuracy", "%u inaccuracies", count), count);
}

char *rh_hindsight_count(guint count)
{
    return g_strdup_printf(
        ngettext("%u slip that only hindsight shows", "%u slips that only hindsight shows", count),
        count);
}

static void tell_tally(RhLesson *lesson)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (RhGrade grade = RH_GRADE_BLUNDER; grade > RH_GRADE_FINE; grade--) {
        g_autofree char *count = rh_grade_count(grade, lesson->by_grade[grade]);

        if (lesson->by_grade[grade] > 0)
            g_string_append_printf(text, "%s%s", text->len ? " · " : "", count);
    }
    if (lesson->in_hindsight > 0) {
        g_autofree char *count = rh_hindsight_count(lesson->in_hindsight);

        g_string_append_printf(text, "%s%s", text->len ? " · " : "", count);
    }
    RH_FORMAT(lesson->tally, "%s", text->len ? text->str : _("No mistakes were found."));
}

void rh_review_sum_up(const RhReviewReport *report, int seat, RhLesson *lesson)
{
    const Ending ending = ending_of(report, seat);

    *lesson = (RhLesson){0};
    for (guint i = 0; i < report->findings->len; i++) {
        const RhFinding *finding = report->findings->pdata[i];

        if (finding->seat == seat)
            count_finding(lesson, finding);
    }
    qsort(lesson->causes, lesson->cause_count, sizeof lesson->causes[0], compare_costs);
    for (guint i = 0; i < lesson->cause_count; i++)
        tell_cause(report, &lesson->causes[i]);
    tell_tally(lesson);
    tell_result(report, seat, &ending, &lesson->result);
    if (report->complete && report->evaluator->proof_budget)
        tell_fate(report, &lesson->result);
    else if (report->complete)
        tell_total(report, seat, &ending, lesson);
}

/* ---- The graph ---- */

static void widen(RhScale *scale, double value)
{
    scale->low = fmin(scale->low, value);
    scale->high = fmax(scale->high, value);
}

static void widen_for(RhScale *scale, const RhReviewReport *report, int seat)
{
    const GArray *outlook = report->by_seat[seat].outlook;

    for (guint i = 0; i < outlook->len; i++)
        widen(scale, g_array_index(outlook, RhOutlookPoint, i).value);
}

static void set_target(RhScale *scale, const RhReviewReport *report, int seat)
{
    const Ending ending = ending_of(report, seat);

    if (ending.has_goal && ending.leader == RH_NO_SEAT) {
        scale->target = ending.goal.needed;
        /* Translators: on a graph, the score that wins the game. */
        RH_FORMAT(scale->target_label, _("%d to win"), ending.goal.needed);
    } else if (!ending.has_goal && ending.leader != RH_NO_SEAT && ending.outcome.over) {
        g_autofree char *score = format_amount(ending.outcome.scores[ending.leader]);

        scale->target = ending.outcome.scores[ending.leader];
        /* Translators: on a graph, the best final score of the other seats. */
        RH_FORMAT(scale->target_label, _("%s to beat"), score);
    } else {
        return;
    }
    scale->has_target = TRUE;
    widen(scale, scale->target);
}

RhScale rh_review_scale(const RhReviewReport *report, const RhReviewReport *other, int seat)
{
    static const double steps[] = {1, 2, 5, 10};
    const RhEvaluator *evaluator = report->evaluator;
    RhScale scale = {INFINITY, -INFINITY};

    if (evaluator->chance)
        return (RhScale){0, 1, 0.5};
    widen_for(&scale, report, seat);
    if (other)
        widen_for(&scale, other, seat);
    set_target(&scale, report, seat);
    if (scale.low > scale.high)
        widen(&scale, 0);

    /* Never so narrow that noise looks like a swing. */
    const double padding = fmax(0, 3 * evaluator->blunder - (scale.high - scale.low)) / 2;
    const double least = fmax(1, (scale.high - scale.low + 2 * padding) / 5);
    const double magnitude = pow(10, floor(log10(least)));

    scale.low -= padding;
    scale.high += padding;
    for (gsize i = 0; i < G_N_ELEMENTS(steps) && scale.step < least; i++)
        scale.step = steps[i] * magnitude;
    return scale;
}
