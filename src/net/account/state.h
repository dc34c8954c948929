/* One sync under way: what is here, and what the server is known to have. All of that is kept in
 * the folder "sync", which may be lost without harm. */
#pragma once

#include "net/account/login.h"
#include "net/account/report.h"
#include "net/account/shelf.h"
#include "platform/locked-file.h"

/* Of a page or a piece: a line of 1 MiB must fit, however it is escaped. */
enum { RH_SYNC_MOST_ANSWER_BYTES = 8 << 20 };

#define RH_SYNC_STAGING ".sync-"

/* A copy that the server has. */
typedef struct {
    gint64 number;
    RhCopy copy;
    char *holder; /* the name of the file in the library that last covered it, or NULL */
} RhRemoteCopy;

typedef struct {
    RhLogin *login;
    GCancellable *cancellable;
    RhSyncReport *report;
    RhShelf *games;
    RhShelf *trash;

    char *cursor; /* "" for none */
    gsize page_bytes;
    guint64 received_bytes; /* of games, in this sync */
    GHashTable *remote;     /* RhRemoteCopy, by its number */
    GHashTable *buried;     /* the digests of copies that have been seen deleted here */
    GHashTable *tried;      /* digests that this sync has fetched or offered, well or not */

    /* Private. */
    char *folder;
    RhLockedFile *lock;
    gboolean is_same_library; /* its folder has the mark that the last sync left in it */
    RhLedger *ledger;         /* these two are NULL until they are needed */
    RhLedger *known;
    RhFileStamp ledger_stamp; /* as it was before it was read */
    RhFileStamp ledger_sent;  /* as it was when the server last had all of it */
    GVariant *saved;
    gint64 saved_at;
} RhSyncState;

/* Scans the folder. Fails if another sync is using it. */
RhSyncState *rh_sync_state_open(const char *folder, GCancellable *cancellable, GError **error);
void rh_sync_state_free(RhSyncState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhSyncState, rh_sync_state_free)

gboolean rh_sync_state_save(RhSyncState *self, GError **error);

/* After each page. It saves only now and then, as a page that comes twice does no harm. */
gboolean rh_sync_state_checkpoint(RhSyncState *self, GError **error);

/* Notes as buried what the trash has and the library does not. */
void rh_sync_state_bury_trash(RhSyncState *self);

/* For a server that does not know the cursor: all that it was thought to have is forgotten. */
gboolean rh_sync_state_forget_server(RhSyncState *self, GError **error);

gboolean rh_sync_state_take_cursor(RhSyncState *self, JsonObject *answer, GError **error);

/* Notes the copy that an item of the server's describes. NULL if the item is no good. */
RhRemoteCopy *rh_sync_state_take_copy(RhSyncState *self, JsonObject *item, GError **error);

typedef enum {
    RH_REMOTE_HELD,    /* the library has it, or goes on from it */
    RH_REMOTE_DELETED, /* the player has deleted it here */
    RH_REMOTE_MISSING,
    RH_REMOTE_UNKNOWN, /* the file that had it cannot be read */
} RhRemoteStanding;

RhRemoteStanding rh_sync_state_weigh(RhSyncState *self, RhRemoteCopy *remote);

/* Adds entries that the server has to the ledger, as far as it lacks them. */
gboolean rh_sync_state_take_results(RhSyncState *self, const RhLedger *results, GError **error);

/* The entries of the ledger that the server lacks. Call the second once it has them all. */
RhLedger *rh_sync_state_find_unsent(RhSyncState *self, GError **error);
void rh_sync_state_note_all_sent(RhSyncState *self);
