/* What a sync did, also if it then failed. */
#pragma once

#include "progress/ledger.h"

/* Each list holds paths. */
typedef struct {
    RhLedger *fresh; /* the entries that it added to the ledger */
    guint results_sent;
    guint games_sent;
    guint games_received; /* new here, or further on */
    guint deletions_sent;
    guint trashed;         /* games that were deleted elsewhere */
    guint left_out;        /* files here, or games there, that cannot be read as games */
    GPtrArray *brought_on; /* files that were replaced by a copy that goes on from them */
    GPtrArray *parted;     /* new files, each beside a copy from which it parts */
    GPtrArray *in_use;     /* files that were left as they were, as they are being written */
} RhSyncReport;

RhSyncReport *rh_sync_report_new(void);
void rh_sync_report_free(RhSyncReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSyncReport, rh_sync_report_free)

/* A sentence on the copies that parted or were left out, or NULL if there were none. */
char *rh_sync_report_describe_parted(const RhSyncReport *self);
char *rh_sync_report_describe_left_out(const RhSyncReport *self);
