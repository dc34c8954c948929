/* Private to the review: the questions that it asks about a line. Answers are GVariants, and are
 * read in one way whether they are fresh or cached. */
#pragma once

#include "review/turns.h"

typedef enum {
    RH_TASK_OUTLOOK,
    RH_TASK_JUDGE,
    RH_TASK_RIVAL,
} RhTaskKind;

typedef struct {
    RhTaskKind kind;
    int seat;
    const RhTurn *turn; /* NULL for the rival */
    char key[40];       /* in the cache; it covers the line up to the last action that matters */
} RhTask;

typedef struct {
    double outlook;
    RhFinding *finding;
    RhOutcome outcome;
} RhTaskResult;

/* An array of RhTask for the seats under review, in order of play and with the rival last. Only
 * turns with an action that a person chose are judged, unless `judge_all` is set. */
GArray *rh_review_list_tasks(const RhLine *line, GArray *turns, guint seats, gboolean judge_all);

/* The indexes of the tasks, as guint, in the order to do them: the graph from coarse to fine, then
 * the turns. The rival is long, so it comes early only if `threads` leaves one for the rest. */
GArray *rh_review_order_tasks(GArray *tasks, guint threads);

GVariant *rh_task_answer(const RhTask *task, const RhLine *line, RhSearch *search);

/* FALSE if the answer is not of the task's kind. */
gboolean rh_task_read_answer(const RhTask *task, const RhLine *line, GVariant *answer,
                             RhTaskResult *result);
