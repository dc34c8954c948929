/* The saved games, as a GListModel of RhSummary with the last played first. Its boolean property
 * "loading" is TRUE from rh_library_load() until every file is listed. Its signal "closed" ()
 * says that an added document is being dropped. */
#pragma once

#include "store/summary.h"

#define RH_TYPE_LIBRARY (rh_library_get_type())
G_DECLARE_FINAL_TYPE(RhLibrary, rh_library, RH, LIBRARY, GObject)

/* Touches no file. `games` ends with NULL: pass rh_games(). The folders are Roundhouse's own, or
 * NULL for the ones under the XDG data and cache folders. */
RhLibrary *rh_library_new(const RhGame *const *games, const char *data_folder,
                          const char *cache_folder);

/* Where the games are. */
const char *rh_library_get_folder(RhLibrary *self);

/* Lists the folder on another thread. Games that the index lacks arrive in batches, newest first.
 * Call it again to pick up what other programs have done. */
void rh_library_load(RhLibrary *self);
gboolean rh_library_is_loading(RhLibrary *self);

/* Makes a document save here (see rh_game_file_save_in()), and keeps its summary current. Give it
 * every document: new, restarted or opened. One opened from elsewhere stays where it is, unlisted,
 * unless it has to be copied. The library keeps no reference. */
void rh_library_add(RhLibrary *self, RhDocument *document);

/* The added document that has this file open, or else a newly opened and added one. Sharing it
 * spares the copy that a second writer would make. Returns a new reference. */
RhDocument *rh_library_open(RhLibrary *self, const char *path, GError **error);

/* Unlocks a file that an added document has been writing, until its next change. FALSE if none has.
 */
gboolean rh_library_let_go(RhLibrary *self, const char *path);

/* These fail, and make no copy, if the file is damaged or another program is writing it. They
 * leave the game's place in the list as it is. */
gboolean rh_library_rename(RhLibrary *self, RhSummary *summary, const char *title, GError **error);
gboolean rh_library_star(RhLibrary *self, RhSummary *summary, gboolean starred, GError **error);

/* Moves a game to the library's own trash folder. Keep the summary to restore it with. If the game
 * is open and is played on, it is saved anew. */
gboolean rh_library_delete(RhLibrary *self, RhSummary *summary, GError **error);
gboolean rh_library_restore(RhLibrary *self, RhSummary *summary, GError **error);
