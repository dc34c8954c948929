/* Private to the review: answers kept on disk, one file for each set-up. Reviews that run at once
 * share them as they come. Any thread may call these, and a cache that fails is merely empty. */
#pragma once

#include "engine/setup.h"

typedef struct RhReviewCache RhReviewCache;

/* Text that changes with all that answers depend on, the line and the language aside: the set-up
 * and the versions. `rules_version` is the log's. Only for the set-up's own thread. */
char *rh_review_cache_id(const RhSetup *setup, int rules_version);

/* The name of its file, for answers in the language that is being spoken. */
char *rh_review_cache_name(const char *id);

RhReviewCache *rh_review_cache_open(const char *path);

/* Saves what is new. */
void rh_review_cache_close(RhReviewCache *cache);

/* A new reference, or NULL. */
GVariant *rh_review_cache_get(RhReviewCache *cache, const char *key);
void rh_review_cache_put(RhReviewCache *cache, const char *key, GVariant *answer);
