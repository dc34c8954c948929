/* Private to the review: the questions that it asks about a line. Answers are GVariants, and are
 * read in one way whether they are fresh or cached. */
#pragma once

#include "review/findings.h"
#include "review/proof.h"

typedef enum {
    RH_TASK_OUTLOOK,
    RH_TASK_JUDGE, /* a turn; or, at the end of the line, giving up */
    RH_TASK_RIVAL,
} RhTaskKind;

typedef struct {
    RhTaskKind kind;
    int seat;
    const RhTurn *turn; /* NULL for the rival */
    RhVerdict before;   /* what is proven of the position at the turn */
    RhVerdict after;    /* and of the one after a turn that is judged */
    char key[48];       /* in the cache; it covers the line up to the last action that matters */
} RhTask;

typedef struct {
    double outlook;
    RhFinding *finding;
    RhOutcome outcome;
    RhActions rival_line;
} RhTaskResult;

void rh_task_result_clear(RhTaskResult *result);

typedef struct {
    guint seats;        /* a bit for each seat under review */
    gboolean judge;     /* and do not only draw the graph */
    gboolean judge_all; /* and not only the turns with an action that a person chose */
    gboolean rival;     /* it may be seen what a bot makes of the cards to come */
    gboolean veiled;    /* see rh_finding_veil() */
} RhReviewScope;

/* An array of RhTask, in order of play and with any rival last. */
GArray *rh_review_list_tasks(const RhLine *line, GArray *turns, const RhProof *proof,
                             const RhReviewScope *scope);

/* The indexes of the tasks, as guint, in the order to do them: the graph from coarse to fine, then
 * the turns. The rival is long, so it comes early only if `threads` leaves one for the rest. */
GArray *rh_review_order_tasks(GArray *tasks, guint threads);

GVariant *rh_task_answer(const RhTask *task, const RhLine *line, RhSearch *search);

/* FALSE if the answer is not of the task's kind. */
gboolean rh_task_read_answer(const RhTask *task, const RhLine *line, GVariant *answer,
                             const RhSearch *search, RhTaskResult *result);
