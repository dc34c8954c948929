/* The game to open again at the next start: store/last-game.h, for the application's library. */
#pragma once

#include <glib.h>

/* The path of a game that is open, or NULL for none. */
void rh_resume_remember(const char *path);

/* The path of a file that still exists, or NULL. */
char *rh_resume_recall(void);
