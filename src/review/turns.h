/* Private to the review: a line cut into turns, and the evaluator's answers about them. Any thread
 * may call these. The same question always gets the same answer. */
#pragma once

#include "review/report.h"

typedef struct {
    int seat;
    guint action; /* the number of its first */
    guint action_count;
    guint position;
    RhState *state; /* whole, at `position` */
} RhTurn;

/* An array of RhTurn that owns their states. The last entry is the end of the line: it has no seat
 * and no actions. */
GArray *rh_review_split_turns(const RhLine *line);

/* Adds the first `count` actions of a turn to `actions`. */
void rh_review_list_actions(const RhLine *line, const RhTurn *turn, guint count,
                            RhActions *actions);

/* Whether today's rules accept every action of a turn, and one of them was not forced. */
gboolean rh_review_turn_had_choice(const RhLine *line, const RhTurn *turn);

/* Plays as much of `actions` as is legal, and returns how much that was. `texts` may be NULL. */
guint rh_review_play(const RhGame *game, RhState *state, const RhActions *actions,
                     GStrvBuilder *texts);

/* Each of these sets the generator of `search`. */

double rh_review_evaluate(const RhSetup *setup, const RhState *state, int seat, RhSearch *search);

/* The better line is cut to what is legal in the whole state. Unless it differs from `played`, the
 * cost is 0. */
void rh_review_judge(const RhSetup *setup, const RhTurn *turn, const RhActions *played,
                     RhSearch *search, RhJudgement *judgement);

/* NULL if the turn was fine. */
RhFinding *rh_finding_new(const RhLine *line, const RhTurn *turn, const RhJudgement *judgement);
void rh_finding_free(RhFinding *finding);

/* Fills in a seat's turning points, from a report that lacks nothing else. */
void rh_review_find_turning_points(RhReviewReport *report, int seat, const RhAudience *audience);
