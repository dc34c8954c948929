#include "games/station-master/bots/fit/learner.h"

#include <math.h>

#define MOMENTUM 0.9f
#define MEMORY 0.995f
#define DECAY 0.02f
#define AVERAGING 0.003f
#define LARGEST_ERROR 12.0f

enum { WARM_UP_STEPS = 200 };

static void scatter(float *weights, gsize size, float spread, RhRng *rng)
{
    for (gsize i = 0; i < size / sizeof(float); i++)
        weights[i] = spread * ((float)rh_rng_below(rng, 2001) / 1000 - 1);
}

Learner *learner_new(const RhSmWeights *weights, RhRng *rng)
{
    Learner *learner = g_new0(Learner, 1);
    RhSmNetwork *network = &learner->weights.network;

    if (weights) {
        learner->weights = *weights;
    } else {
        scatter(learner->weights.all, sizeof learner->weights, 0.1f, rng);
        scatter(network->out, sizeof network->out, 0.02f, rng);
        memset(network->shortcut, 0, sizeof network->shortcut);
    }
    learner->average = learner->weights;
    return learner;
}

static float dot(const float *a, const float *b)
{
    float lanes[4] = {0};

    for (int i = 0; i < RH_SM_WIDTH; i += 4) {
        for (int lane = 0; lane < 4; lane++)
            lanes[lane] += a[i + lane] * b[i + lane];
    }
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

float learner_add(Learner *learner, const Sample *sample)
{
    const RhSmNetwork *network = &learner->weights.network;
    RhSmNetwork *gradient = &learner->gradient.network;
    RhSmActivity activity;
    const float error =
        rh_sm_network_run(network, sample->items, sample->item_count, sample->terms, &activity) -
        sample->target;
    const float slope = CLAMP(error, -LARGEST_ERROR, LARGEST_ERROR);
    float at_mixed[RH_SM_WIDTH];
    float at_pooled[RH_SM_POOLED] = {0};

    for (int i = 0; i < RH_SM_WIDTH; i++)
        at_mixed[i] = (float)(activity.mixed[i] > 0) * slope * network->out[i];
    rh_sm_add_scaled(gradient->out, activity.mixed, slope);
    rh_sm_add_scaled(gradient->mix_bias, at_mixed, 1);
    for (int i = 0; i < RH_SM_POOLED; i++) {
        if (activity.pooled[i] <= 0)
            continue;
        gradient->shortcut[i] += slope * activity.pooled[i];
        rh_sm_add_scaled(gradient->mix[i], at_mixed, activity.pooled[i]);
        at_pooled[i] = slope * network->shortcut[i] + dot(network->mix[i], at_mixed);
    }
    for (int n = 0, term = 0; n < sample->item_count; n++) {
        const float *at_sum = &at_pooled[sample->items[n].kind * RH_SM_WIDTH];
        float at_item[RH_SM_WIDTH];

        for (int i = 0; i < RH_SM_WIDTH; i++)
            at_item[i] = (float)(activity.items[n][i] > 0) * at_sum[i];
        for (; term < sample->items[n].end; term++)
            rh_sm_add_scaled(gradient->item[sample->terms[term].feature], at_item,
                             sample->terms[term].value);
    }
    return error * error;
}

void learner_step(Learner *learner, float rate)
{
    /* Keeps the moments of unused weights from decaying into slow, denormal numbers. */
    const float floor = 1e-12f;

    learner->steps++;
    rate *= (float)MIN(learner->steps, WARM_UP_STEPS) / WARM_UP_STEPS;
    for (int i = 0; i < RH_SM_WEIGHTS; i++) {
        const float slope = learner->gradient.all[i] + floor;
        const float momentum = MOMENTUM * learner->momentum.all[i] + (1 - MOMENTUM) * slope;
        const float variance = MEMORY * learner->variance.all[i] + (1 - MEMORY) * slope * slope;
        const float weight = learner->weights.all[i] * (1 - rate * DECAY) -
                             rate * momentum / (sqrtf(variance) + 1e-3f);

        learner->gradient.all[i] = 0;
        learner->momentum.all[i] = momentum;
        learner->variance.all[i] = variance;
        learner->weights.all[i] = weight;
        learner->average.all[i] += AVERAGING * (weight - learner->average.all[i]);
    }
}
