/* From the server to this computer. Nothing that it sends is believed unchecked, and it never names
 * a file. */
#pragma once

#include "net/account/state.h"

/* Takes in every page of changes since the cursor. */
gboolean rh_sync_pull(RhSyncState *state, GError **error);

/* Fetches the server's copies that are still missing here, each at most once in a sync. */
gboolean rh_sync_fetch_missing(RhSyncState *state, GError **error);
