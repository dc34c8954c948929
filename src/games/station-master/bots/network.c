#include "games/station-master/bots/network.h"

#include <math.h>

/* Compilers keep these in registers, which they will not do for an array of floats. */
typedef float Lanes __attribute__((vector_size(16), aligned(4), may_alias));

enum { GROUPS = RH_SM_WIDTH * sizeof(float) / sizeof(Lanes) };

/* Sums the rows that the terms name, each scaled by its value. */
static void weigh(const float (*rows)[RH_SM_WIDTH], const RhSmTerm *terms, int count, float *out)
{
    Lanes sum[GROUPS] = {0};

    for (int t = 0; t < count; t++) {
        const Lanes *row = (const Lanes *)rows[terms[t].feature];

#pragma GCC unroll 8
        for (int i = 0; i < GROUPS; i++)
            sum[i] += row[i] * terms[t].value;
    }
#pragma GCC unroll 8
    for (int i = 0; i < GROUPS; i++)
        ((Lanes *)out)[i] = sum[i];
}

/* The larger of x and 0, without a branch. */
static float rectify(float x)
{
    return 0.5f * (x + fabsf(x));
}

float rh_sm_network_run(const RhSmNetwork *network, const RhSmItem *items, int item_count,
                        const RhSmTerm *terms, RhSmActivity *activity)
{
    RhSmTerm active[RH_SM_POOLED];
    float sum[RH_SM_WIDTH];
    float shares[RH_SM_WIDTH];
    int active_count = 0;
    float total = 0;

    memset(activity->pooled, 0, sizeof activity->pooled);
    for (int n = 0, start = 0; n < item_count; start = items[n++].end) {
        weigh(network->item, terms + start, items[n].end - start, sum);
        for (int i = 0; i < RH_SM_WIDTH; i++)
            sum[i] = rectify(sum[i]);
        memcpy(activity->items[n], sum, sizeof sum);
        rh_sm_add_scaled(&activity->pooled[items[n].kind * RH_SM_WIDTH], sum, 1);
    }
    for (guint32 i = 0; i < RH_SM_POOLED; i++) {
        active[active_count] = (RhSmTerm){i, activity->pooled[i]};
        active_count += activity->pooled[i] > 0;
    }
    weigh(network->mix, active, active_count, sum);
    for (int i = 0; i < RH_SM_WIDTH; i++) {
        sum[i] = rectify(sum[i] + network->mix_bias[i]);
        shares[i] = sum[i] * network->out[i];
    }
    memcpy(activity->mixed, sum, sizeof sum);
    for (int first = 0; first < RH_SM_POOLED; first += RH_SM_WIDTH) {
        for (int i = 0; i < RH_SM_WIDTH; i++)
            shares[i] += activity->pooled[first + i] * network->shortcut[first + i];
    }
    for (int i = 0; i < RH_SM_WIDTH; i++)
        total += shares[i];
    return total * RH_SM_REVENUE_UNIT;
}
