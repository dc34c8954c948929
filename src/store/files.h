/* Reading, writing and naming whole files. Messages give the cause, and leave naming the file to
 * the caller. In a sandbox they say what it cannot reach, and what would work: on the command line
 * that is a command, on a second line. So pass a user's path as it was typed. */
#pragma once

#include <gio/gio.h>

/* The decoded text of a content file (see rh_text_decode()), of at most 1 MiB. Pipes work too. */
char *rh_file_read_content(const char *path, GError **error);

/* The bytes of a file of at most `limit_mib` MiB. A larger one is refused without being read. */
GString *rh_file_read(const char *path, guint limit_mib, GError **error);

GInputStream *rh_file_open(const char *path, GError **error);

/* Whether a file can be written at `path`, and would last. Every write below asks this itself:
 * call it only to fail before long work. */
gboolean rh_file_check_target(const char *path, GError **error);

/* Writes to `out`, and leaves it open. */
typedef gboolean (*RhFileFiller)(GOutputStream *out, gpointer data, GError **error);

/* These make or replace a file whole or not at all. It is on the disk when they return. */
gboolean rh_file_write(const char *path, RhFileFiller fill, gpointer data, GError **error);
gboolean rh_file_replace(const char *path, const void *bytes, gsize length, GError **error);

/* The same for a file of Roundhouse's own, whose folder is made if need be. */
gboolean rh_file_keep(const char *path, const char *text, GError **error);

/* Moves a file into a folder, which is made if need be, under `name` or the next free one. The move
 * is on the disk when it returns the new path. */
char *rh_file_move_into(const char *path, const char *folder, const char *name, GError **error);

/* `path` if nothing is there, or else the first free one of NAME-2.EXT, NAME-3.EXT and so on. */
char *rh_file_find_free_path(const char *path);

/* Whether both paths lead to one file that exists. */
gboolean rh_file_is_same(const char *a, const char *b);

/* Whether a file that is there could not be read, so that nothing is known of what it holds.
 * `error` may be NULL. */
static inline gboolean rh_file_is_disk_fault(const GError *error)
{
    return error && error->domain == G_IO_ERROR && error->code != G_IO_ERROR_NOT_FOUND;
}

/* Sets `error` from an errno, in the G_IO_ERROR domain, and is FALSE. */
gboolean rh_file_fail(int number, GError **error);

/* The same, but TRUE for 0. */
static inline gboolean rh_file_succeeded(int number, GError **error)
{
    return number == 0 || rh_file_fail(number, error);
}
