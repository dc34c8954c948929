/* A document's file, which docs/file-format.md describes. Every change to the document is appended
 * before the call that made it returns.
 *
 * Opening takes no lock and writes nothing. The first change locks the file until the document is
 * dropped. If the file is damaged, locked by another writer, not writable, or no longer as it was
 * read, it is left alone and the game goes on in a copy.
 *
 * Signals:
 *   "changed" ()                   the path or the save error has.
 *   "copied" (const char *reason)  the game has just gone on in a copy; the reason is a sentence.
 */
#pragma once

#include "log/document.h"
#include "store/format/format.h"

#include <gio/gio.h>

#define RH_TYPE_GAME_FILE (rh_game_file_get_type())
G_DECLARE_FINAL_TYPE(RhGameFile, rh_game_file, RH, GAME_FILE, GObject)

/* As rh_document_new(), with a file that stays in memory until it is given a place. Fails too for
 * content that is too large for a file. */
RhDocument *rh_store_new_game(RhSetup *setup, const RhSeat *seats, const char *profile,
                              const char *occasion, GError **error);

/* Opens a file as far as it is sound; it fails only if the first line is not. `games` ends with
 * NULL: pass rh_games(). Messages name the line but not the file. Any thread may call this. */
RhDocument *rh_store_open(const char *path, const RhGame *const *games, GError **error);

/* The same for a file's text. The document has no file. */
RhDocument *rh_store_open_text(const GString *text, const RhGame *const *games, GError **error);

void rh_store_open_async(const char *path, const RhGame *const *games, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data);
RhDocument *rh_store_open_finish(GAsyncResult *result, GError **error);

/* Of a document from one of the calls above. It lives as long as the document. */
RhGameFile *rh_game_file_of(RhDocument *document);

const RhFileReport *rh_game_file_get_report(RhGameFile *self);

/* Writes the game to `path` now, and goes on saving there. Fails with G_IO_ERROR_EXISTS rather
 * than replace anything but an empty file. */
gboolean rh_game_file_save_as(RhGameFile *self, const char *path, GError **error);

/* Names the folder for a game that has no file yet, and for copies, which otherwise go beside the
 * original. The file is made once a person has acted or written something, or a bot has acted in a
 * game without people. */
void rh_game_file_save_in(RhGameFile *self, const char *folder);

/* Keeps a second, current copy at `path`, which must be free, for a file that may go out of reach.
 * NULL stops that, and leaves the copy. Failures are not reported: the game has its own file. */
void rh_game_file_keep_spare(RhGameFile *self, const char *path);

/* How many seconds ahead of UTC the player's clock was at a moment of the game, which is in
 * milliseconds since 1970. */
int rh_game_file_get_offset_at(RhGameFile *self, gint64 moment);

/* NULL while there is no file. */
const char *rh_game_file_get_path(RhGameFile *self);

/* Why the latest changes are only in memory, as a sentence for a banner; or NULL. Saving is tried
 * again at every change, and every few seconds while a main loop runs. */
const char *rh_game_file_get_save_error(RhGameFile *self);

/* Saves what is outstanding, the clock included, and waits for the disk. Restores a file that was
 * deleted or replaced. Dropping the document does the same, but cannot report failure. */
gboolean rh_game_file_flush(RhGameFile *self, GError **error);
