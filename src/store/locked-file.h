/* A file that only this writer may change, synced on another thread so that
 * input never waits for the disk. Calls that can fail return or give an errno. */
#pragma once

#include <glib.h>
#include <sys/stat.h>

typedef struct RhLockedFile RhLockedFile;

/* Opens a file that exists. EWOULDBLOCK means that another writer has it. */
RhLockedFile *rh_locked_file_open(const char *path, int *failure);

/* Makes a file that appears whole or not at all, and never in place of another. */
RhLockedFile *rh_locked_file_create(const char *path, const GString *text, int *failure);

/* Unlocks at once. A sync that has been asked for still finishes. */
void rh_locked_file_close(RhLockedFile *file);

/* Makes the file equal to `text`, given that its first `written` bytes are so already. On failure
 * it is cut back to those. */
int rh_locked_file_extend(RhLockedFile *file, const GString *text, gsize written);

/* Waits until all that was written is on the disk. */
int rh_locked_file_sync(RhLockedFile *file);

void rh_locked_file_stat(RhLockedFile *file, struct stat *status);
