/* The server's data folder. */
#pragma once

#include "platform/locked-file.h"

/* Makes the folder if need be, and keeps other servers out until the result is closed. */
RhLockedFile *rh_folder_claim(const char *folder, GError **error);

/* Has whatever this process caches, such as reviews, go into the folder. Call it before any thread
 * starts. */
void rh_folder_take_caches(const char *folder);

/* The value of an environment variable; or else of a private file, made at the first call. */
char *rh_folder_get_secret(const char *folder, const char *variable, const char *file,
                           GError **error);
