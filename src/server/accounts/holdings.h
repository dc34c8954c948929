/* An account's results and games, and how more are merged in. All within a write transaction. */
#pragma once

#include "progress/copies.h"
#include "progress/ledger.h"
#include "server/accounts/call.h"

/* About what a row takes of the database beside its text, which counts towards `account-bytes`. */
enum { RH_ROW_BYTES = 128 };

void rh_holdings_add_results(RhCall *call, const RhLedger *ledger);

typedef struct {
    gint64 number;
    RhCopy copy;
} RhHeldCopy;

typedef enum { RH_FATE_UNKNOWN, RH_FATE_KEPT, RH_FATE_DELETED } RhFate;

/* What has become of a copy. If it is kept, `held` is it, or goes on from it. */
RhFate rh_holdings_find(RhCall *call, const RhCopy *copy, RhHeldCopy *held);

/* The text of a copy that is kept, or NULL. */
GString *rh_holdings_read(RhCall *call, const RhCopy *copy);

/* Merges in the text of a copy whose fate is unknown. */
RhHeldCopy rh_holdings_add_game(RhCall *call, const RhCopy *copy, const GString *text);

/* Deletes the copy with exactly this digest, if there is one, and keeps it from coming back. */
void rh_holdings_delete_game(RhCall *call, const RhDigest *digest);
