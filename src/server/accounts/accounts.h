/* The server's accounts, sync and leaderboards. The main thread only hands requests to others,
 * where the database, bcrypt and replays take their time. */
#pragma once

#include "server/context.h"

typedef struct RhAccounts RhAccounts;

/* Opens the database in the data folder, migrates it, and adds the routes. */
RhAccounts *rh_accounts_new(const RhServerContext *context, GError **error);

/* After the port has closed. Waits for the requests that have begun. */
void rh_accounts_free(RhAccounts *self);
