/* Keeps a profile in sync while its account is signed in: at once, soon after each game, and every
 * quarter of an hour. Main thread only, and nothing here waits.
 *
 * Signals:
 *   "changed" ()                      the status has.
 *   "synced" (RhSyncReport *report)   a sync has ended, well or not, and the profile knows of it.
 */
#pragma once

#include "net/account/account.h"
#include "net/account/sync.h"
#include "progress/profile.h"

#define RH_TYPE_SYNCER (rh_syncer_get_type())
G_DECLARE_FINAL_TYPE(RhSyncer, rh_syncer, RH, SYNCER, GObject)

/* It resumes the account once the profile's ledger has been read. */
RhSyncer *rh_syncer_new(RhAccount *account, RhProfile *profile, RhLibrary *library);

typedef struct {
    gboolean is_running;
    gboolean has_unsent; /* something has changed here since the last good sync began */
    gint64 synced_at;    /* of that one, in seconds since 1970; or 0 */
    const char *trouble; /* a sentence on the latest sync, or NULL */
    gboolean has_failed; /* if not, `trouble` is on games that were left out */
    guint retry_seconds; /* after a failure: until the next try */
    gboolean must_wait;  /* the server has asked to be left alone until then */
} RhSyncStatus;

/* Good until the next "changed". */
RhSyncStatus rh_syncer_get_status(RhSyncer *self);

/* For a player who comes back to the computer: syncs, unless that was tried a moment ago. */
void rh_syncer_freshen(RhSyncer *self);

/* Without backing off, though not before the server's Retry-After. */
void rh_syncer_sync_now(RhSyncer *self);
