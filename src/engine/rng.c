#include "engine/rng.h"

RhRng rh_rng_seeded(guint64 seed)
{
    RhRng rng = {0};

    rh_rng_next(&rng);
    rng.state += seed;
    rh_rng_next(&rng);
    return rng;
}

static guint64 scramble(guint64 value)
{
    value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

RhRng rh_rng_derived(guint64 seed, guint64 purpose)
{
    return rh_rng_seeded(scramble(scramble(~seed) + purpose));
}

void rh_rng_shuffle(RhRng *rng, void *items, guint count)
{
    guint8 *bytes = items;

    for (guint i = count; i > 1; i--) {
        const guint32 other = rh_rng_below(rng, i);
        const guint8 item = bytes[i - 1];

        bytes[i - 1] = bytes[other];
        bytes[other] = item;
    }
}
