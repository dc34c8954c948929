/* From this computer to the server, in pages that fit its limit. */
#pragma once

#include "net/account/state.h"

gboolean rh_sync_push_deletions(RhSyncState *state, GError **error);
gboolean rh_sync_push_results(RhSyncState *state, GError **error);

/* Offers each game that the server is not known to have, at most once in a sync, and moves those
 * that it calls deleted to the trash. `offered` says whether there were any. */
gboolean rh_sync_push_games(RhSyncState *state, gboolean *offered, GError **error);
