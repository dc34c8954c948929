/* Best-first search over a model of a game. It tries every position unless it finds a win, so
 * running out of positions is a proof. A position is made only when its turn comes: until then it
 * is a move, with a guess at its cost. */
#pragma once

#include "games/patience/solver/model.h"

/* A win is added to `line`. When its memory is full it goes on depth first. */
RhVerdict rh_pt_best_first(RhPtModel *model, const RhPtWeights *weights, RhPtEffort *effort,
                           RhPtLine *line);
