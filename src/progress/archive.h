/* A whole profile in one file: its ledger and its games. docs/progress.md describes the file,
 * which holds no names of files. Both functions block, and any thread may call them. */
#pragma once

#include "progress/ledger.h"

#define RH_ARCHIVE_SUFFIX ".roundhouse-profile"
#define RH_ARCHIVE_MAGIC "roundhouse-profile"

enum { RH_ARCHIVE_VERSION = 1, RH_MAX_ARCHIVE_GIB = 16 };

typedef struct {
    guint results;  /* written, or new here */
    guint games;    /* written, or new here or further on */
    guint left_out; /* files in the folder that could not be read as games */
} RhTransfer;

/* Replaces `path` whole or not at all. */
gboolean rh_archive_export(const char *path, const RhLedger *ledger, const char *games_folder,
                           RhTransfer *transfer, GError **error);

/* Merges a file into a profile: appends to `ledger_path` what `known` lacks, and returns that. Of
 * two copies of a game, one that goes on from the other stands for both; if they part, both stay.
 * On failure nothing has changed. */
RhLedger *rh_archive_import(const char *path, const RhLedger *known, const char *ledger_path,
                            const char *games_folder, RhTransfer *transfer, GError **error);

/* ---- Shared by the two ---- */

/* The paths of the saved games in a folder, in order. */
GPtrArray *rh_archive_list_games(const char *folder);
