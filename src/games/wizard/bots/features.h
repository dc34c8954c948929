/* What the learned policy is told of a choice. It reads only the hand of the seat to choose. */
#pragma once

#include "games/wizard/state.h"

enum { RH_WZ_FEATURES = 32 };

typedef struct {
    float of[RH_WZ_FEATURES];
} RhWzFeatures;

RhWzFeatures rh_wz_bid_features(const RhWzRound *round, int bid);
RhWzFeatures rh_wz_card_features(const RhWzRound *round, int card);
