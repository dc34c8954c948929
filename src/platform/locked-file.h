/* A file that one writer at a time appends to: a game, or the ledger. It is synced on another
 * thread, so that input does not wait for the disk. Calls that can fail return or give an errno.
 *
 * The lock covers none of the contents. So even where locks are mandatory, as on SMB, it keeps out
 * other writers but no reader. */
#pragma once

#include "platform/disk.h"

typedef struct RhLockedFile RhLockedFile;

/* Opens a file that exists, for rh_locked_file_extend(). EWOULDBLOCK: another writer has it. */
RhLockedFile *rh_locked_file_open(const char *path, int *failure);

/* The same for a new file, which never takes the place of another. It waits for the disk once, so
 * that it appears whole or not at all. */
RhLockedFile *rh_locked_file_create(const char *path, const GString *text, int *failure);

/* Opens or makes a private file that writers take turns at, for rh_locked_file_add_lines(). */
RhLockedFile *rh_locked_file_take_turn(const char *path, int *failure);

/* Unlocks at once. A sync that has been asked for still finishes. */
void rh_locked_file_close(RhLockedFile *file);

/* Makes the file equal to `text`, given that its first `written` bytes are so already. On failure
 * it is cut back to those. */
int rh_locked_file_extend(RhLockedFile *file, const GString *text, gsize written);

/* Adds all the lines or none, after ending any torn one. */
int rh_locked_file_add_lines(RhLockedFile *file, const GString *lines);

/* Finds out whether the file is exactly these bytes. */
int rh_locked_file_compare(RhLockedFile *file, const char *bytes, gsize length, gboolean *equal);

/* Waits until all that was written is on the disk. */
int rh_locked_file_sync(RhLockedFile *file);

int rh_locked_file_stamp(RhLockedFile *file, RhFileStamp *stamp);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhLockedFile, rh_locked_file_close)
