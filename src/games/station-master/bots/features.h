/* Describes a seat's position to the value function. */
#pragma once

#include "games/station-master/bots/feature-set.h"

/* `layout` must be up to date. */
void rh_sm_features(const RhSmSurvey *survey, const RhSmLayout *layout, RhSmFeatures *features);
