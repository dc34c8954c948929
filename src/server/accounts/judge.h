/* Replays the games of those who have joined the leaderboards, and enters what they come to. */
#pragma once

#include "server/accounts/database.h"

/* Judges the waiting games of one account, or with 0 of any, for about that long. TRUE if more may
 * be waiting. It is called outside a transaction, and leaves any failure in `db`. */
gboolean rh_judge_run(RhDb *db, gint64 account, GTimeSpan time);
