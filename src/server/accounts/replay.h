/* Replays a stranger's log, within bounds. One action of a game with content of its own can call
 * for a gigabyte of events, so only games with the built-in content are played, and only those
 * whose every event is written out. */
#pragma once

#include "progress/ledger.h"

enum { RH_MAX_REPLAY_MIB = 4 };

/* The log as others may see it: without its profile, names, title, star or notes. NULL if it is not
 * within the bounds. */
GString *rh_replay_publish(const GString *log, GError **error);

/* What a player had that their result does not tell of. */
typedef struct {
    gboolean saw_all; /* they gave up, which shows every card, and then played on */
    int bot_actions;  /* that a bot chose for them */
} RhAid;

/* Plays every action again by this release's rules. Gives the one line that the game earns in a
 * ledger, or NULL if it earns none. `seat` must be the player's, or RH_NO_SEAT. `aid` may be NULL.
 */
RhLedger *rh_replay_count(const GString *log, int seat, RhAid *aid, GError **error);
