/* Generators. One made from a seed is PCG32 (XSH-RR): quick, but its numbers give its state away.
 * One made from a key is HMAC-SHA-256 of a counter: no amount of its numbers tells the next. Both
 * give the same numbers on every machine and in every release. */
#pragma once

#include <glib.h>

enum { RH_KEY_SIZE = 32 };

/* A secret from the system's random source. */
typedef struct {
    guint8 bytes[RH_KEY_SIZE];
} RhKey;

/* Plain data without padding. A keyed one is as secret as its key. */
typedef struct {
    guint64 state; /* with a key, the counter */
    RhKey key;     /* zero in a seeded one; in a keyed one the first byte is never 0 */
} RhRng;

RhRng rh_rng_seeded(guint64 seed);
RhRng rh_rng_keyed(const RhKey *key);

/* A generator unrelated to rh_rng_seeded(seed), and to those of other purposes: for bots and
 * samples, which must not follow the game's own dice. */
RhRng rh_rng_derived(guint64 seed, guint64 purpose);

/* A number for each purpose, which tells nothing of the key, its generator or the other numbers. */
guint64 rh_key_derive(const RhKey *key, guint64 purpose);

/* Both as hex digits. Parsing takes any letter case. */
char *rh_key_format(const RhKey *key);
gboolean rh_key_parse(const char *text, RhKey *key);
char *rh_rng_format(const RhRng *rng);
gboolean rh_rng_parse(const char *text, RhRng *rng);

/* For rh_rng_next(). */
guint32 rh_rng_next_keyed(RhRng *rng);

static inline guint32 rh_rng_next(RhRng *rng)
{
    if (G_UNLIKELY(rng->key.bytes[0]))
        return rh_rng_next_keyed(rng);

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

/* In place of the seed of a game that has a key. */
#define RH_NO_SEED G_MAXUINT64

/* Where a game's shuffles and rolls come from. */
typedef struct {
    RhRng rng;
    guint64 seed; /* for a game whose deals have traditional numbers; or RH_NO_SEED */
} RhChance;

static inline RhChance rh_chance_seeded(guint64 seed)
{
    return (RhChance){rh_rng_seeded(seed), seed};
}
