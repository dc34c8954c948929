/* PCG32 (XSH-RR). A seed gives the same numbers on every machine and in every release. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state;
} RhRng;

RhRng rh_rng_seeded(guint64 seed);

/* A generator unrelated to rh_rng_seeded(seed), and to those of other purposes: for bots and
 * samples, which must not follow the game's own dice. */
RhRng rh_rng_derived(guint64 seed, guint64 purpose);

static inline guint32 rh_rng_next(RhRng *rng)
{
    const guint64 old = rng->state;
    const guint32 mixed = (guint32)(((old >> 18) ^ old) >> 27);
    const guint32 rotation = (guint32)(old >> 59);

    rng->state = old * G_GUINT64_CONSTANT(6364136223846793005) + (2 * 54 + 1);
    return (mixed >> rotation) | (mixed << (-rotation & 31));
}

/* Uniform in 0 to n − 1, for n ≥ 1. */
static inline guint32 rh_rng_below(RhRng *rng, guint32 n)
{
    guint32 value = rh_rng_next(rng);

    /* 2³² mod n is below n, so the division is nearly always spared. */
    while (value < n && value < -n % n)
        value = rh_rng_next(rng);
    return value % n;
}

/* Shuffles `count` one-byte items. */
void rh_rng_shuffle(RhRng *rng, void *items, guint count);
