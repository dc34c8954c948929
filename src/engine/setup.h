/* All that decides how a game starts. Immutable, and counted atomically. Every state points into
 * its `rules`, so whoever keeps a state keeps a reference to this. */
#pragma once

#include "engine/game.h"

typedef struct {
    const RhGame *game;
    guint64 seed;
    RhOptions options; /* settled: the content's defaults are filled in */
    JsonNode *content;
    RhRules *rules;
} RhSetup;

/* `content_text` is the decoded text of a content file, or NULL for the game's default. */
RhSetup *rh_setup_new(const RhGame *game, guint64 seed, const RhOptions *options,
                      const char *content_text, GError **error);

/* From content as a game's file or a problem holds it. */
RhSetup *rh_setup_new_from_json(const RhGame *game, guint64 seed, const RhOptions *options,
                                JsonNode *content, GError **error);

/* The same options and content with another seed. */
RhSetup *rh_setup_with_seed(const RhSetup *setup, guint64 seed);

/* The same with no seed, and no content that stands in for one: all that a seat may know of it. */
RhSetup *rh_setup_without_chance(const RhSetup *setup);

RhSetup *rh_setup_ref(RhSetup *setup);
void rh_setup_unref(RhSetup *setup);

/* The state before the first event. */
RhState *rh_setup_blank(const RhSetup *setup);

/* The state at the first decision. `events` may be NULL. */
RhState *rh_setup_start(const RhSetup *setup, GArray *events);

/* As rh_setup_start() with another seed and no log, into a state that exists. */
void rh_setup_deal(const RhSetup *setup, guint64 seed, RhState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSetup, rh_setup_unref)
