/* Depth-first search over a model. It keeps only the keys of the boards that it has left, so it can
 * try some fifteen times as many as a best-first search, but its wins wander. */
#pragma once

#include "games/patience/solver/model.h"

/* A win is added to `line`. */
RhVerdict rh_pt_depth_first(RhPtModel *model, RhPtEffort *effort, RhPtLine *line);
