/* Private to the review: turns that were not fine. */
#pragma once

#include "review/report.h"
#include "review/turns.h"

/* NULL if the turn was fine. */
RhFinding *rh_finding_new(const RhLine *line, const RhTurn *turn, const RhJudgement *judgement);
void rh_finding_free(RhFinding *finding);

/* Takes out all that could name a hidden card. What is left of the better line could be seen to be
 * legal at the time. */
void rh_finding_veil(RhFinding *finding);
