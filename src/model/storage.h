/* A document's file; docs/file-format.md describes it.
 *
 * Opening takes no lock and writes nothing. The first change locks the file until the document is
 * dropped. If the file is damaged, locked by another writer, not writable, or no longer as it was
 * read, it is left alone and the game goes on in a copy: "path" then changes. */
#pragma once

#include "model/document.h"

#define RH_FILE_SUFFIX ".roundhouse"

enum { RH_FORMAT_VERSION = 1, RH_MAX_LOG_BYTES = 64 << 20 };

/* Opens a file as far as it is sound; it fails only if the first line is not. `games` ends with
 * NULL: pass rh_games(). Messages name the line but not the file. Any thread may call this. */
RhDocument *rh_document_open(const char *path, const RhGame *const *games, GError **error);

void rh_document_open_async(const char *path, const RhGame *const *games, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
RhDocument *rh_document_open_finish(GAsyncResult *result, GError **error);

/* What opening found. */
typedef struct {
    const char *damage; /* a sentence that names the first bad line and its fault, or NULL */
    guint damaged_line;
    guint torn_line;   /* a last line that was cut short and is left out, or 0 */
    int rules_version; /* the file's */
    guint actions;     /* on every branch */
    guint events;
    guint replayed; /* actions that were played again; those of other rules are only folded */
} RhFileReport;

const RhFileReport *rh_document_get_report(RhDocument *self);

/* Opens a file, and fails if any line is damaged. `report` may be NULL; its `damage` goes to
 * `error`. */
gboolean rh_document_verify(const char *path, const RhGame *const *games, RhFileReport *report,
                            GError **error);

/* Writes the game to `path` now, and goes on saving there. Fails with G_IO_ERROR_EXISTS rather
 * than replace anything but an empty file. */
gboolean rh_document_save_as(RhDocument *self, const char *path, GError **error);

/* Names the folder for a game that has no file yet, and for copies, which otherwise go beside the
 * original. The file is made once a person has acted or written something, or a bot has acted in a
 * game without people. */
void rh_document_save_in(RhDocument *self, const char *folder);

/* NULL while there is no file. */
const char *rh_document_get_path(RhDocument *self);

/* Why the latest changes are only in memory, as a sentence for a banner; or NULL. Saving is tried
 * again at every change, and every few seconds while a main loop runs. */
const char *rh_document_get_save_error(RhDocument *self);

/* Saves what is outstanding, the clock included, and waits for the disk. Restores a file that was
 * deleted or replaced. Dropping the document does the same, but cannot report failure. */
gboolean rh_document_flush(RhDocument *self, GError **error);
