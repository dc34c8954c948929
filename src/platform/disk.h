/* What GLib does not wrap of a file system: identity, syncing, and a rename that replaces nothing.
 * Calls that can fail return 0 or an errno. */
#pragma once

#include <glib.h>

typedef enum { RH_FILE_ORDINARY, RH_FILE_FOLDER, RH_FILE_SPECIAL } RhFileKind;

/* Which file it is, and which state of it. */
typedef struct {
    RhFileKind kind;
    guint64 device;
    guint64 inode;
    guint64 size;
    guint permissions;
    gint64 modified_ns; /* its contents, since 1970 */
    gint64 changed_ns;  /* its contents, or anything else about it */
} RhFileStamp;

/* Follows links. */
int rh_disk_stamp(const char *path, RhFileStamp *stamp);
int rh_disk_stamp_descriptor(int descriptor, RhFileStamp *stamp);

static inline gboolean rh_stamp_is_same_file(const RhFileStamp *a, const RhFileStamp *b)
{
    return a->device == b->device && a->inode == b->inode;
}

static inline gboolean rh_stamp_is_unchanged(const RhFileStamp *a, const RhFileStamp *b)
{
    return rh_stamp_is_same_file(a, b) && a->size == b->size && a->modified_ns == b->modified_ns;
}

/* Whether anything has this name, even a link to nowhere. */
gboolean rh_disk_is_taken(const char *path);

/* The absolute path, with the links followed in as much of it as exists. */
char *rh_disk_resolve(const char *path);

/* Whether files can be made in a folder. */
int rh_disk_check_folder(const char *folder);

/* Makes a private folder and those above it. Their names are on the disk when it returns. */
int rh_disk_make_folder(const char *folder);

/* These wait until a file's contents, or the names in the folder that holds `path`, are on the
 * disk. A new name needs the first before it is given, and the second after. */
int rh_disk_sync_file(const char *path);
int rh_disk_sync_descriptor(int descriptor);
int rh_disk_sync_name(const char *path);

/* Renames a file, but never over another. */
int rh_disk_move(const char *from, const char *to);
