/* The family's one solver. docs/patience-solver.md says how it works. */
#pragma once

#include "games/patience/solver/effort.h"
#include "games/patience/solver/weights.h"
#include "games/patience/state/state.h"

/* Searches a settled position with the search that suits its rules. A win is added to `line` as it
 * was found, detours and all. `weights` is NULL for the game's own. */
RhVerdict rh_pt_search(const RhPtRules *rules, const RhPtPosition *position,
                       const RhPtWeights *weights, RhPtEffort *effort, RhPtLine *line);

/* The same within a budget, for a verdict alone if `line` is NULL. Else that is replaced by a
 * shortened win. Only `search`'s `stop` is used. */
RhVerdict rh_pt_ask(const RhPtRules *rules, const RhPtPosition *position, const RhSearch *search,
                    guint64 budget, RhPtLine *line);

/* As in RhSolver. */
RhVerdict rh_pt_solve(const RhState *state, RhSearch *search, RhActions *line);
guint64 rh_pt_pick_seed(const RhRules *rules, guint64 start, RhSearch *search);
