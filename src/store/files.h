/* Reading and naming files. Messages give the cause, and leave naming the file to the caller. */
#pragma once

#include <glib.h>

/* The decoded text of a content file (see rh_text_decode()), of at most 1 MiB. Pipes work too. */
char *rh_file_read_content(const char *path, GError **error);

/* The bytes of a file of at most `limit_mib` MiB. A larger one is refused without being read. */
GString *rh_file_read(const char *path, guint limit_mib, GError **error);

/* `path` if nothing is there, or else the first free one of NAME-2.EXT, NAME-3.EXT and so on. */
char *rh_file_find_free_path(const char *path);

/* Whether the folder that would hold `path` can be written to. Returns 0, or the errno. */
int rh_file_check_folder(const char *path);

/* Renames a file, but never over another. Returns 0, or the errno. */
int rh_file_move(const char *from, const char *to);

/* Sets `error` from an errno, in the G_IO_ERROR domain, and is FALSE. */
gboolean rh_file_fail(int number, GError **error);
