/* What a review has found: the one classification that the graph, the summary, the drill, export
 * and the command line share. See line.h for indexes, positions and numbers. */
#pragma once

#include "log/line.h"
#include "review/rival.h"

typedef enum {
    RH_GRADE_FINE,
    RH_GRADE_INACCURACY,
    RH_GRADE_MISTAKE, /* this and the next are *serious* */
    RH_GRADE_BLUNDER,
} RhGrade;

/* A cost as people are told it: in whole units, or whole percent. Grades and totals go by this, so
 * that no two figures on a page disagree. */
double rh_cost_round(const RhEvaluator *evaluator, double cost);

/* The evaluator's unit, translated, in the form that follows `amount`. Empty if it has none. */
const char *rh_unit_after(const RhEvaluator *evaluator, double amount);

/* A cost within two standard errors is fine, and one that is only clear in hindsight is at worst an
 * inaccuracy. */
RhGrade rh_grade_judgement(const RhEvaluator *evaluator, const RhJudgement *judgement);

/* Stable and never translated, such as "blunder". */
const char *rh_grade_name(RhGrade grade);

/* Such as "??". */
const char *rh_grade_sign(RhGrade grade);

/* Any game's causes: for giving up, and for what its evaluator leaves unnamed. */
extern const RhCause rh_cause_gave_up, rh_cause_other;

/* One of those two or of an evaluator's own, or NULL. */
const RhCause *rh_cause_find(const RhEvaluator *evaluator, const char *id);

/* A turn that was not fine. It starts at the first action in which the better line differs.
 *
 * A card for it shows `headline`, and then two short lines: `reason.title` and `instead`. On
 * request it adds `reason.detail` and the cause's advice. */
typedef struct {
    int seat;
    guint action;      /* its number: try or preview a line after `action` − 1 */
    guint turn_action; /* the number of the first action of its turn */
    guint first_event; /* the index of the action's first event, and so the position before it */
    guint event_count; /* to the end of the turn */
    RhActions played;  /* from `action` to the end of the turn */
    RhActions better;  /* legal in place of `played`; never empty */
    GStrv played_texts;
    GStrv better_texts;
    double cost; /* rounded */
    double noise;
    RhGrade grade;
    const RhCause *cause; /* never NULL */
    gboolean hindsight;
    gboolean hinted;   /* a hint gave this move, so it is hindsight too */
    gboolean unproven; /* a win is known before it, and the search found none after; hindsight */
    /* The game could still be won. This finding lies at the end of the line: its `action` is one
     * past the last, it has no events, `played` is empty and `played_texts` is "give-up". */
    gboolean gave_up;
    gboolean veiled; /* the viewer gets only the first action of `better`, and no real reason */
    RhRemark reason;
    char instead[256];
    RhArrows arrows; /* for the board at `first_event`: see draw/arrows.h */
    char *moment;    /* such as "Day 2 · Stage 5" */
    char *headline;  /* such as "Mistake: cost about 7 Revenue" */
} RhFinding;

typedef struct {
    guint position;
    double value;
} RhOutlookPoint;

/* A turn in which a seat's outlook changed most. */
typedef struct {
    guint event;              /* the index of the event that tells it best */
    double change;            /* 0 for a key moment that stands in when the outlook was flat */
    const RhFinding *finding; /* or NULL */
    gboolean luck;            /* it came of a card, a roll or another seat's play */
    char moment[128];
    RhRemark remark; /* the finding's reason, or the event as the seat saw it */
} RhTurningPoint;

enum { RH_TURNING_POINTS = 3 };

/* A review so far. It never changes, and is counted atomically, so any thread may read it. */
typedef struct {
    gpointer owner; /* of the line and the findings */
    GDestroyNotify release_owner;

    const RhLine *line;
    const RhEvaluator *evaluator;
    const RhAudience *audience;
    gboolean complete;
    double progress; /* from 0 to 1 */
    /* A bit for each seat under review: of those whose review the viewer may see, the people, or
     * else all. */
    guint seats;
    /* Whether the game could be won at its start, where the evaluator deals in proofs. */
    RhVerdict at_first;
    gboolean may_play_on; /* the viewer may see lines that show cards to come */
    struct {
        GArray *outlook; /* RhOutlookPoint in order, at the seat's turns and the end; never NULL */
        guint turning_point_count;                        /* 0 until the review is complete */
        RhTurningPoint turning_points[RH_TURNING_POINTS]; /* in order of play */
    } by_seat[RH_MAX_SEATS];
    /* Every seat's RhFinding in order of play. Each lives as long as the review or any report. */
    GPtrArray *findings;
    /* The strongest bot, once it has played every seat on the same seed; NULL until then, or
     * if the viewer may not know. If `rival_outcome` is not over, it gave up. The scores have no
     * time bonus. */
    const RhBot *rival;
    RhOutcome rival_outcome;
    const RhActions *rival_line; /* its whole game, from the set-up; NULL with `rival` */
} RhReviewReport;

RhReviewReport *rh_review_report_ref(RhReviewReport *report);
void rh_review_report_unref(RhReviewReport *report);

/* The first seat under review, or 0. */
int rh_review_report_first_seat(const RhReviewReport *report);

/* The finding whose events include this one, or NULL. Giving up has the index past the last. */
const RhFinding *rh_review_report_finding_at(const RhReviewReport *report, guint index);

/* A seat's outlook at the last point at or before a position. FALSE if there is none yet. */
gboolean rh_review_report_outlook_at(const RhReviewReport *report, int seat, guint position,
                                     double *value);

/* A sentence on how the rival did in a seat, or NULL while it has not played or if
 * that tells nothing. */
char *rh_review_report_describe_rival(const RhReviewReport *report, int seat);

/* What the outlook and the costs measure, in two sentences. */
const char *rh_outlook_explain(const RhEvaluator *evaluator);

/* An outlook for people, such as "27" or "100%"; and a change in one, such as "−7" or "+4". */
char *rh_outlook_format(const RhEvaluator *evaluator, double value);
char *rh_outlook_format_change(const RhEvaluator *evaluator, double change);

/* A turning point's heading, such as "Day 2 · Stage 5 · Bad luck (−4)". */
char *rh_turning_point_describe(const RhEvaluator *evaluator, const RhTurningPoint *point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhReviewReport, rh_review_report_unref)
