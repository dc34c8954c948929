/* A whole data folder in one file: a copy of the database, with the other files in a table. */
#pragma once

#include <glib.h>

/* While a server runs, or not. The file appears whole or not at all, and replaces nothing. */
gboolean rh_backup_write(const char *folder, const char *path, GError **error);

/* Into a folder that no server is using. What that held is moved into a folder inside it, which
 * `aside` then names; it stays NULL if there was nothing. */
gboolean rh_backup_restore(const char *path, const char *folder, char **aside, GError **error);
