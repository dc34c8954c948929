/* The value function: the Revenue that a seat can still expect, from its features. Each item goes
 * through one layer, items of a kind are summed, and the sums go through another. */
#pragma once

#include "games/station-master/bots/features.h"

enum {
    RH_SM_WIDTH = 32,
    RH_SM_POOLED = RH_SM_ITEM_KINDS * RH_SM_WIDTH,
    RH_SM_REVENUE_UNIT = 4, /* of the output */
};

/* Nothing but floats, so that fitting can treat it as one array. */
typedef struct {
    float item[RH_SM_FEATURES][RH_SM_WIDTH];
    float mix[RH_SM_POOLED][RH_SM_WIDTH];
    float mix_bias[RH_SM_WIDTH];
    float out[RH_SM_WIDTH];
    float shortcut[RH_SM_POOLED]; /* from the sums straight to the output */
} RhSmNetwork;

enum { RH_SM_WEIGHTS = sizeof(RhSmNetwork) / sizeof(float) };

typedef union {
    float all[RH_SM_WEIGHTS];
    RhSmNetwork network;
} RhSmWeights;

/* In weights.c, which the fitting program writes. */
extern const RhSmWeights rh_sm_fitted;

typedef struct {
    float items[RH_SM_MAX_ITEMS][RH_SM_WIDTH];
    float pooled[RH_SM_POOLED];
    float mixed[RH_SM_WIDTH];
} RhSmActivity;

/* What to add to the features' `guess`. It adds in a fixed order, so that every processor gets the
 * same answer. */
float rh_sm_network_run(const RhSmNetwork *network, const RhSmItem *items, int item_count,
                        const RhSmTerm *terms, RhSmActivity *activity);

static inline void rh_sm_add_scaled(float *restrict sum, const float *restrict row, float scale)
{
#pragma GCC unroll 32
    for (int i = 0; i < RH_SM_WIDTH; i++)
        sum[i] += scale * row[i];
}
