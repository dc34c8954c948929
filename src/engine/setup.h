/* All that decides how a game starts. Immutable, and counted atomically. Every state points into
 * its `rules`, so whoever keeps a state keeps a reference to this. */
#pragma once

#include "engine/game.h"

typedef struct {
    const RhGame *game;
    /* With a key: a number that follows from it and tells games apart. It deals no game, and no
     * seat may see it. */
    guint64 seed;
    RhOptions options; /* settled: the content's defaults are filled in */
    JsonNode *content;
    RhRules *rules;
    RhKey *key; /* the source of its shuffles and rolls in place of a seed, or NULL */
} RhSetup;

/* `content_text` is the decoded text of a content file, or NULL for the game's default. */
RhSetup *rh_setup_new(const RhGame *game, guint64 seed, const RhOptions *options,
                      const char *content_text, GError **error);

/* From content as a game's file or a problem holds it. */
RhSetup *rh_setup_new_from_json(const RhGame *game, guint64 seed, const RhOptions *options,
                                JsonNode *content, GError **error);

/* The same options and content with another seed. */
RhSetup *rh_setup_with_seed(const RhSetup *setup, guint64 seed);

/* The same with a key in place of the seed, so that no seat can work out what is hidden. Fill the
 * key with rh_random_fill() of platform/random.h. */
RhSetup *rh_setup_with_key(const RhSetup *setup, const RhKey *key);

/* Whether its `seed` deals this game again, and so is worth showing. */
static inline gboolean rh_setup_has_seed(const RhSetup *setup)
{
    return !setup->key;
}

RhChance rh_setup_chance(const RhSetup *setup);

/* For a bot or a search: the same for the same game and purpose, and unrelated to the game's own
 * dice. With a key, it gives away neither the key nor the generator of any other purpose. */
RhRng rh_setup_rng(const RhSetup *setup, guint64 purpose);

/* The same with no seed or key, and no content that stands in for one: all that a seat may know of
 * it. */
RhSetup *rh_setup_without_chance(const RhSetup *setup);

RhSetup *rh_setup_ref(RhSetup *setup);
void rh_setup_unref(RhSetup *setup);

/* The state before the first event. */
RhState *rh_setup_blank(const RhSetup *setup);

/* The view before the first event, for a seat or RH_NO_SEAT. */
RhState *rh_setup_blank_view(const RhSetup *setup, int viewer);

/* The state at the first decision. `events` may be NULL. */
RhState *rh_setup_start(const RhSetup *setup, GArray *events);

/* As rh_setup_start() with another seed and no log, into a state that exists. */
void rh_setup_deal(const RhSetup *setup, guint64 seed, RhState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSetup, rh_setup_unref)
