/* Stands in for the C library's calls on files, in any test that is linked with it. It knows what a
 * power cut would leave, and makes locks mandatory as SMB does: flock() locks the whole contents,
 * and a locked byte cannot be read through another descriptor.
 *
 * It fails the test at once if a file is renamed before all that it holds has been synced. */
#pragma once

#include <glib.h>

/* For the start of a test, whose files may get the numbers of earlier ones. */
void rh_spy_forget(void);

/* Whether a power cut now would leave the file whole and under this name. For a folder, only the
 * name counts. */
gboolean rh_spy_would_last(const char *path);

/* Waits a while for that, since it may be another thread's work. */
void rh_spy_assert_lasts_soon(const char *path);

/* How often the main thread has waited for the disk. */
guint rh_spy_count_waits(void);

/* Makes each read of one file fail with EIO, or each sync. NULL or FALSE ends that. */
void rh_spy_fail_reads(const char *path);
void rh_spy_fail_syncs(gboolean fail);
