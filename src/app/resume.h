/* Which game to open again at the next start. It is kept in a file of its own and not in the
 * settings, so that it is on disk at once, whatever becomes of the process. */
#pragma once

#include <glib.h>

/* NULL for none. */
void rh_resume_remember(const char *path);

/* The path of a file that still exists, or NULL. */
char *rh_resume_recall(void);
