/* A guess at how far a position is from a win: the pushes that would spell the missing sentences,
 * and the way from YOU to WIN. It orders a search, and proves nothing. */
#pragma once

#include "games/spellgrid/seams/state.h"
#include "games/spellgrid/solver/tiles.h"

/* In steps, roughly. A position for which it sees no plan gets the highest. */
enum { RH_SG_MAX_ESTIMATE = 1023 };

typedef struct RhSgEstimator RhSgEstimator;

/* For the positions that follow from `root`, whose solid tiles are given. */
RhSgEstimator *rh_sg_estimator_new(const RhSgState *root, const RhSgTiles *solid);
void rh_sg_estimator_free(RhSgEstimator *estimator);

int rh_sg_estimate(RhSgEstimator *estimator, const RhSgState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSgEstimator, rh_sg_estimator_free)
