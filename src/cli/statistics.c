#include "cli/statistics.h"

#include <math.h>

/* The 97.5th percentile of the normal distribution. */
static const double Z = 1.959964;

static double student_t(double freedom)
{
    static const double few[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};

    if ((gsize)freedom <= G_N_ELEMENTS(few))
        return few[(gsize)freedom - 1];
    /* The Cornish-Fisher expansion, good to 0.003 from here on. */
    return Z + (pow(Z, 3) + Z) / (4 * freedom) +
           (5 * pow(Z, 5) + 16 * pow(Z, 3) + 3 * Z) / (96 * freedom * freedom);
}

void rh_sample_merge(RhSample *sample, const RhSample *more)
{
    sample->count += more->count;
    sample->sum += more->sum;
    sample->squares += more->squares;
}

RhEstimate rh_sample_mean(const RhSample *sample)
{
    const double n = sample->count, mean = sample->sum / n;

    if (n < 2)
        return (RhEstimate){.mean = mean};

    const double variance = fmax(0, (sample->squares - sample->sum * mean) / (n - 1));
    const double margin = student_t(n - 1) * sqrt(variance / n);

    return (RhEstimate){mean, TRUE, mean - margin, mean + margin};
}

RhEstimate rh_sample_rate(const RhSample *sample)
{
    const double n = sample->count, rate = sample->sum / n;
    const double centre = (sample->sum + Z * Z / 2) / (n + Z * Z);
    const double margin = Z * sqrt(fmax(0, n * rate * (1 - rate)) + Z * Z / 4) / (n + Z * Z);

    return (RhEstimate){rate, TRUE, rate > 0 ? centre - margin : 0, rate < 1 ? centre + margin : 1};
}
