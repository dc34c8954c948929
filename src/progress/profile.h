/* The player's progress on this computer: it keeps the ledger, and counts games into it.
 *
 * Signals:
 *   "changed" ()               there is a new standing, or a new trouble.
 *   "earned" (GArray *news)    RhRemark for what play or study has just earned; never for games
 *                              that were found in the library or imported. */
#pragma once

#include "progress/archive.h"
#include "progress/standing.h"
#include "store/library.h"

#define RH_TYPE_PROFILE (rh_profile_get_type())
G_DECLARE_FINAL_TYPE(RhProfile, rh_profile, RH, PROFILE, GObject)

/* Touches no file. `games` ends with NULL. The files go beside the library's folder. */
RhProfile *rh_profile_new(const RhGame *const *games, RhLibrary *library);

/* For the first line of a new game. It needs no ledger. */
const char *rh_profile_get_id(RhProfile *self);

/* Reads the ledger on another thread, and then counts any of the player's games in the library
 * that it lacks. Only the first call does anything. */
void rh_profile_load(RhProfile *self);

/* NULL until the ledger is read. Good until the next "changed". */
const RhStanding *rh_profile_get_standing(RhProfile *self);

/* A sentence on a ledger that cannot be read or written, or has damaged lines; or NULL. */
char *rh_profile_describe_trouble(RhProfile *self);

/* Counts the game when it first ends, if it is the player's, and notes a lost one that is won in a
 * variation. Keeps no reference. */
void rh_profile_watch(RhProfile *self, RhDocument *document);

/* Notes RH_ENTRY_REVIEW, RH_ENTRY_STUDIED or RH_ENTRY_DRILL, once, if the game has been counted. */
void rh_profile_note(RhProfile *self, RhDocument *document, RhEntryKind kind, int value);

/* The saved game behind a result, or NULL if the library does not list it. */
RhSummary *rh_profile_find_game(RhProfile *self, const RhEntry *result);

/* Adds entries that are already in the file. The ledger must have been read. */
void rh_profile_absorb(RhProfile *self, const RhLedger *entries);

typedef enum {
    RH_TRANSFER_EXPORT,
    RH_TRANSFER_IMPORT,
    RH_TRANSFER_CSV,
} RhTransferKind;

/* Writes or reads `path` on another thread. The ledger must have been read. */
void rh_profile_transfer_async(RhProfile *self, RhTransferKind kind, const char *path,
                               GAsyncReadyCallback callback, gpointer data);
gboolean rh_profile_transfer_finish(GAsyncResult *result, RhTransfer *transfer, GError **error);
