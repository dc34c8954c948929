/* Private to the review: turns that were not fine. */
#pragma once

#include "review/report.h"
#include "review/turns.h"

/* NULL if the turn was fine. A turn of no actions is the end of a line that was given up. An
 * `unproven` turn is the last before which a win is known. This may search, to learn whether a hint
 * gave the move. */
RhFinding *rh_finding_new(const RhLine *line, const RhTurn *turn, const RhJudgement *judgement,
                          gboolean unproven, const RhSearch *search);
void rh_finding_free(RhFinding *finding);

/* Takes out all that could name a hidden card, if there was any. What is left of the better line
 * could be seen to be legal at the time. */
void rh_finding_veil(RhFinding *finding, const RhLine *line);
