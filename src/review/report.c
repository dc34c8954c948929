#include "review/report.h"

#include "engine/language.h"

#include <math.h>

const RhCause rh_cause_gave_up = {
    "gave-up",
    N_("Giving up too soon"),
    N_("A game that looks stuck often is not. Ask for a hint before you give up."),
};
const RhCause rh_cause_other = {
    "other",
    N_("Other mistakes"),
    N_("Play the better line, and see where it differs from yours."),
};

const RhCause *rh_cause_find(const RhEvaluator *evaluator, const char *id)
{
    for (const RhCause *cause = evaluator->causes; cause && cause->id; cause++) {
        if (g_str_equal(cause->id, id))
            return cause;
    }
    if (g_str_equal(id, rh_cause_gave_up.id))
        return &rh_cause_gave_up;
    return g_str_equal(id, rh_cause_other.id) ? &rh_cause_other : NULL;
}

double rh_cost_round(const RhEvaluator *evaluator, double cost)
{
    return evaluator->chance ? round(100 * cost) / 100 : round(cost);
}

const char *rh_unit_after(const RhEvaluator *evaluator, double amount)
{
    const gulong count = (gulong)fabs(round(amount));

    if (!evaluator->unit)
        return "";
    if (g_str_equal(evaluator->unit, "points"))
        return ngettext("point", "points", count);
    if (g_str_equal(evaluator->unit, "cards"))
        return ngettext("card", "cards", count);
    return _(evaluator->unit);
}

RhGrade rh_grade_judgement(const RhEvaluator *evaluator, const RhJudgement *judgement)
{
    const double cost = rh_cost_round(evaluator, judgement->cost);

    if (!(judgement->cost > 2 * judgement->noise && cost >= evaluator->inaccuracy))
        return RH_GRADE_FINE;
    if (judgement->hindsight || cost < evaluator->mistake)
        return RH_GRADE_INACCURACY;
    return cost < evaluator->blunder ? RH_GRADE_MISTAKE : RH_GRADE_BLUNDER;
}

const char *rh_grade_name(RhGrade grade)
{
    static const char *const names[] = {"fine", "inaccuracy", "mistake", "blunder"};

    return names[grade];
}

const char *rh_grade_sign(RhGrade grade)
{
    static const char *const signs[] = {"", "?!", "?", "??"};

    return signs[grade];
}

RhReviewReport *rh_review_report_ref(RhReviewReport *report)
{
    return g_atomic_rc_box_acquire(report);
}

static void clear_report(gpointer data)
{
    RhReviewReport *report = data;

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        g_array_unref(report->by_seat[seat].outlook);
    g_ptr_array_unref(report->findings);
    report->release_owner(report->owner);
}

void rh_review_report_unref(RhReviewReport *report)
{
    g_atomic_rc_box_release_full(report, clear_report);
}

int rh_review_report_first_seat(const RhReviewReport *report)
{
    return MAX(0, g_bit_nth_lsf(report->seats, -1));
}

const RhFinding *rh_review_report_finding_at(const RhReviewReport *report, guint index)
{
    guint low = 0, high = report->findings->len;

    while (low < high) {
        const guint middle = low + (high - low) / 2;
        const RhFinding *finding = report->findings->pdata[middle];

        if (index < finding->first_event)
            high = middle;
        else if (index - finding->first_event >= MAX(1, finding->event_count))
            low = middle + 1;
        else
            return finding;
    }
    return NULL;
}

gboolean rh_review_report_outlook_at(const RhReviewReport *report, int seat, guint position,
                                     double *value)
{
    GArray *outlook = report->by_seat[seat].outlook;
    guint count = outlook->len;

    while (count > 0 && g_array_index(outlook, RhOutlookPoint, count - 1).position > position)
        count--;
    if (count > 0)
        *value = g_array_index(outlook, RhOutlookPoint, count - 1).value;
    return count > 0;
}

char *rh_review_report_describe_rival(const RhReviewReport *report, int seat)
{
    const RhSetup *setup = report->line->setup;
    const RhOutcome *outcome = &report->rival_outcome;
    const gboolean won = (outcome->winners >> seat & 1) != 0;

    /* A level is always the same, and its par says more. */
    if (!report->rival || rh_options_level(&setup->options) ||
        !rh_levels_use_seed(setup->game->levels))
        return NULL;
    if (report->evaluator->chance)
        return g_strdup(won ? _("With the same cards, the strongest bot won.")
                            : _("With the same cards, the strongest bot did not win."));

    g_autofree char *score = rh_outlook_format(report->evaluator, outcome->scores[seat]);

    if (outcome->seats > 1)
        /* Translators: as in “… made 350 points in this seat.” */
        return g_strdup_printf(_("Playing every seat with the same cards, the strongest bot made "
                                 "%1$s %2$s in this seat."),
                               score, rh_unit_after(report->evaluator, outcome->scores[seat]));
    /* Translators: these end as in “with 143 Revenue”. */
    return g_strdup_printf(won ? _("With the same cards, the strongest bot won with %1$s %2$s.")
                               : _("With the same cards, the strongest bot lost with %1$s %2$s."),
                           score, rh_unit_after(report->evaluator, outcome->scores[seat]));
}

const char *rh_outlook_explain(const RhEvaluator *evaluator)
{
    return evaluator->chance
               /* xgettext:no-c-format */
               ? _("The chances are how often the game can be won with perfect play, over the ways "
                   "that the unseen cards might lie. They are 0% once it is proven lost.")
               : _("A cost is how much less a move is expected to earn than the best one found, "
                   "averaged over what might come. The graph also moves with luck.");
}

static char *format_figure(const RhEvaluator *evaluator, double value, const char *plus)
{
    const double rounded = round(evaluator->chance ? 100 * value : value);
    const char *sign = rounded > 0 ? plus : "";

    return g_strdup_printf(evaluator->chance ? "%s%.0f%%" : "%s%.0f", rounded < 0 ? "−" : sign,
                           fabs(rounded));
}

char *rh_outlook_format(const RhEvaluator *evaluator, double value)
{
    return format_figure(evaluator, value, "");
}

char *rh_outlook_format_change(const RhEvaluator *evaluator, double change)
{
    return format_figure(evaluator, change, "+");
}

char *rh_turning_point_describe(const RhEvaluator *evaluator, const RhTurningPoint *point)
{
    g_autofree char *change = rh_outlook_format_change(evaluator, point->change);

    if (point->change == 0)
        return g_strdup(point->moment);
    if (!point->luck)
        return g_strdup_printf("%s (%s)", point->moment, change);
    return g_strdup_printf("%s · %s (%s)", point->moment,
                           point->change > 0 ? _("Good luck") : _("Bad luck"), change);
}
