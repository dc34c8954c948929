/* Which game to open again at the next start. It is noted in a file of its own and not in the
 * settings, so that it is there at once, whatever becomes of the process. Main thread only. */
#pragma once

#include "log/document.h"

/* `document` is NULL for none. Call it again when the game's path changes. A file that a sandbox
 * was only lent may be out of reach after logging out, so while it is the last game, a hidden spare
 * of it is kept in the library's folder. */
void rh_last_game_remember(RhDocument *document, const char *games_folder);

/* The path of a file that still exists, or NULL. A spare that is needed joins the library. */
char *rh_last_game_recall(const char *games_folder);
