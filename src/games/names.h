/* How well a game's names suit what a player typed. Letter case, accents, spaces and punctuation
 * count for nothing. */
#pragma once

#include "games/listing.h"

/* The best first. */
typedef enum {
    RH_MATCH_WHOLE,
    RH_MATCH_START,
    RH_MATCH_PART,
    RH_MATCH_ALIAS,
    RH_MATCH_GROUP,
    RH_MATCH_MISSPELT,
    RH_MATCH_NONE,
} RhMatch;

/* `words` are valid UTF-8. */
RhMatch rh_names_match(const RhGame *game, const RhListing *listing, const char *words);
