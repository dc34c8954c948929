/* What a result claims, which a replay must bear out. */
#pragma once

#include "progress/entry.h"

/* Half of a SHA-256. */
typedef struct {
    guint8 bytes[16];
} RhFingerprint;

RhFingerprint rh_fingerprint_of(const char *text);

/* Of the game, its ending, and all that a leaderboard shows. */
RhFingerprint rh_claim_of(const RhEntry *entry);

/* The name of a challenge's leaderboard. A game's own is its id. */
char *rh_daily_board(const char *game_id, const char *date);

/* Whether a day is over in every time zone. Its challenges' games are then open to all, and their
 * leaderboards take no more results. */
gboolean rh_daily_is_closed(RhDay day);

/* The leaderboard of the challenge whose result this is, or NULL. */
char *rh_claim_daily_board(const RhEntry *entry);
