/* The solver's searches. Each takes a settled position in which every card is known, and adds a win
 * to `line`. Those with a test need it to hold. */
#pragma once

#include "games/patience/solver/effort.h"
#include "games/patience/solver/weights.h"

/* FreeCell, Spider, Yukon, Canfield and their like. */
gboolean rh_pt_is_column_game(const RhPtRules *rules);
RhVerdict rh_pt_search_columns(const RhPtRules *rules, const RhPtPosition *position,
                               const RhPtWeights *weights, RhPtEffort *effort, RhPtLine *line);

/* Golf, TriPeaks, Black Hole and their like. */
gboolean rh_pt_is_chain_game(const RhPtRules *rules, const RhPtPosition *position);
RhVerdict rh_pt_search_chain(const RhPtRules *rules, const RhPtPosition *position,
                             RhPtEffort *effort, RhPtLine *line);

/* Pyramid and its like. */
gboolean rh_pt_is_pairs_game(const RhPtRules *rules);
RhVerdict rh_pt_search_pairs(const RhPtRules *rules, const RhPtPosition *position,
                             RhPtEffort *effort, RhPtLine *line);

/* Any game, more slowly, on the engine's own positions. */
RhVerdict rh_pt_search_plainly(const RhPtRules *rules, const RhPtPosition *position,
                               const RhPtWeights *weights, RhPtEffort *effort, RhPtLine *line);
