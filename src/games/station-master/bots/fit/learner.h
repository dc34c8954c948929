/* Gradient descent on the network, by Adam with weight decay. */
#pragma once

#include "games/station-master/bots/fit/episode.h"

typedef struct {
    RhSmWeights weights;
    RhSmWeights average; /* of the recent weights: steadier, so it is what plays and is saved */
    RhSmWeights gradient;
    RhSmWeights momentum;
    RhSmWeights variance;
    int steps;
} Learner;

/* Starts from `weights`, or from random ones if it is NULL. */
Learner *learner_new(const RhSmWeights *weights, RhRng *rng);

/* Adds one sample's gradient, and returns its squared error. */
float learner_add(Learner *learner, const Sample *sample);

void learner_step(Learner *learner, float rate);
