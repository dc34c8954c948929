/* Means with their 95% confidence intervals. */
#pragma once

#include <glib.h>

/* Start from {0}. */
typedef struct {
    double count;
    double sum;
    double squares;
} RhSample;

typedef struct {
    double mean;
    gboolean bounded; /* FALSE if the sample is too small to say */
    double low;
    double high;
} RhEstimate;

static inline void rh_sample_add(RhSample *sample, double value)
{
    sample->count++;
    sample->sum += value;
    sample->squares += value * value;
}

void rh_sample_merge(RhSample *sample, const RhSample *more);

/* By Student's t. */
RhEstimate rh_sample_mean(const RhSample *sample);

/* Of values from 0 to 1, by Wilson's interval, which holds near either end too. */
RhEstimate rh_sample_rate(const RhSample *sample);
