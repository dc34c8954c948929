/* A finding's better line, played on to its pay-off. Any thread may call this. */
#pragma once

#include "review/report.h"

/* Adds the actions, which are legal in place of the finding's own, to an empty `actions`. Where the
 * evaluator deals in proofs, or the game was given up, they win. Otherwise the strongest bot plays
 * on for every seat, which takes a fraction of a second. That shows cards to come, so unless the
 * report `may_play_on`, and for a veiled finding, this gives only the finding's `better`. */
void rh_review_play_better(const RhReviewReport *report, const RhFinding *finding, RhSearch *search,
                           RhActions *actions);

/* Where a line that is not the real game takes a seat, as a sentence. */
char *rh_review_describe_pay_off(const RhLine *line, int seat);
