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

/* A cost within two standard errors is fine, and one that is only clear in hindsight is at worst an
 * inaccuracy. */
RhGrade rh_grade_judgement(const RhEvaluator *evaluator, const RhJudgement *judgement);

/* Stable and never translated, such as "blunder". */
const char *rh_grade_name(RhGrade grade);

/* A turn that was not fine. It starts at the first action in which the better line differs. */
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
    double cost;
    double noise;
    RhGrade grade;
    gboolean hindsight;
    gboolean veiled; /* the viewer gets only the first action of `better`, and no real reason */
    RhRemark reason;
    char *moment;   /* such as "Day 2 · Stage 5" */
    char *headline; /* such as "Mistake: about −7 Revenue" */
} RhFinding;

typedef struct {
    guint position;
    double value;
} RhOutlookPoint;

/* A turn in which a seat's outlook changed most. */
typedef struct {
    guint event;              /* the index of the event that tells it best */
    double change;            /* 0 for a key moment that stands in when the outlook was flat */
    const RhFinding *finding; /* or NULL, if it was luck or good play */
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
    gboolean complete;
    double progress; /* from 0 to 1 */
    /* A bit for each seat under review: of those whose review the viewer may see, the people, or
     * else all. */
    guint seats;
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
} RhReviewReport;

RhReviewReport *rh_review_report_ref(RhReviewReport *report);
void rh_review_report_unref(RhReviewReport *report);

/* The first seat under review, or 0. */
int rh_review_report_first_seat(const RhReviewReport *report);

/* The finding whose events include this one, or NULL. */
const RhFinding *rh_review_report_finding_at(const RhReviewReport *report, guint index);

/* A seat's outlook at the last point at or before a position. FALSE if there is none yet. */
gboolean rh_review_report_outlook_at(const RhReviewReport *report, int seat, guint position,
                                     double *value);

/* A sentence on how the rival did in a seat, or NULL while it has not played or if
 * that tells nothing. */
char *rh_review_report_describe_rival(const RhReviewReport *report, int seat);

/* An outlook for people, such as "27" or "100%"; and a change in one, such as "−7" or "+4". */
char *rh_outlook_format(const RhEvaluator *evaluator, double value);
char *rh_outlook_format_change(const RhEvaluator *evaluator, double change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhReviewReport, rh_review_report_unref)
