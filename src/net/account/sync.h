/* Brings a data folder and an account level with each other. docs/accounts.md gives the rules. */
#pragma once

#include "net/account/login.h"
#include "net/account/report.h"

/* Waits until it is done, on any thread. It may be cut off at any moment, and the next goes on from
 * there. `folder` holds the ledger, the games and the trash. */
gboolean rh_sync(RhLogin *login, const char *folder, RhSyncReport *report,
                 GCancellable *cancellable, GError **error);
