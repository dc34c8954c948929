/* A seat's review in brief, in words: what Study, the command line and a shared page open with. */
#pragma once

#include "review/report.h"

/* What one kind of mistake cost. Hindsight and veiled reasons are left out. */
typedef struct {
    const RhCause *cause;
    guint count;
    double cost;
    const RhFinding *worst;
    char text[256]; /* such as "Cars left undelivered: 14 Revenue lost in 3 turns" */
} RhCauseTotal;

enum { RH_MAX_CAUSES = 24, RH_CAUSES_SHOWN = 2 };

typedef struct {
    /* Such as "Lost: reached 21 of the 30 Revenue needed". Its detail waits for the review to be
     * complete, and may be empty. */
    RhRemark result;
    guint by_grade[RH_GRADE_BLUNDER + 1]; /* how many findings, hindsight aside */
    guint in_hindsight;
    char tally[256]; /* such as "1 blunder · 3 mistakes", or "No mistakes were found." */
    guint cause_count;
    RhCauseTotal causes[RH_MAX_CAUSES]; /* the dearest first */
} RhLesson;

/* The findings that it points to live as long as the report. */
void rh_review_sum_up(const RhReviewReport *report, int seat, RhLesson *lesson);

/* Such as "3 mistakes". */
char *rh_grade_count(RhGrade grade, guint count);
char *rh_hindsight_count(guint count);

/* The vertical scale of a seat's graph. */
typedef struct {
    double low, high;
    double step; /* between labelled lines, which lie at its multiples */
    gboolean has_target;
    double target;         /* the winning threshold, within the scale */
    char target_label[96]; /* such as "30 to win" */
} RhScale;

/* Holds the seat's outlook in both reports. `other` may be NULL. */
RhScale rh_review_scale(const RhReviewReport *report, const RhReviewReport *other, int seat);
