/* Help with an `attempt` at a finding of a line: the legal actions that have been played so far in
 * place of its `played`. A game that has no tutor gets none. */
#pragma once

#include "review/report.h"

/* `wrong` is the turn that the aims are to rule out: the finding's `played`, or an earlier attempt.
 */
void rh_tutoring_list_aims(const RhLine *line, const RhFinding *finding, const RhActions *wrong,
                           const RhActions *attempt, RhTurnAims *aims);

/* The first that is not met, or NULL. */
const RhTurnAim *rh_tutoring_open_aim(const RhTurnAims *aims);

/* Adds the next step of the better turn to `step`, and tells it in zeroed `words`. Its steps may
 * have been taken in any order that comes to the same. FALSE if the attempt has left it. */
gboolean rh_tutoring_next_step(const RhLine *line, const RhFinding *finding,
                               const RhActions *attempt, RhActions *step, RhRemark *words);
