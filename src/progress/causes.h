/* The causes of the player's mistakes, game by game, and which of them recur. They follow from
 * reviews, so they have a file of their own beside the ledger and are not part of a profile's
 * export; docs/study.md describes it. */
#pragma once

#include "review/lesson.h"

/* How many of a game's latest reviews are looked at. */
enum { RH_RECENT_REVIEWS = 10 };

/* Notes the causes of one played game under its key in the ledger. A damaged file is begun again.
 */
gboolean rh_causes_keep(const char *path, const RhGame *game, const char *key,
                        const RhLesson *lesson, GError **error);

typedef enum {
    RH_DRIFT_UNKNOWN, /* there are too few games to tell */
    RH_DRIFT_FALLING,
    RH_DRIFT_STEADY,
    RH_DRIFT_RISING,
} RhDrift;

typedef struct {
    const RhCause *cause;
    guint games; /* in which it came up: at least two */
    double cost; /* in them all */
    /* How often it came up in a game, on average, in the earlier and the later half. */
    double earlier, later;
    RhDrift drift;
} RhRecurring;

/* An array of RhRecurring, the dearest first. `keys` are those of the games played, oldest first,
 * and end with NULL. `reviewed` gets how many of the latest it went by. */
GArray *rh_causes_find_recurring(const char *path, const RhGame *game, const char *const *keys,
                                 guint *reviewed);
