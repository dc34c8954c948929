#include "platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static gint64 nanoseconds(struct timespec time)
{
    return (gint64)((guint64)time.tv_sec * 1000000000 + (guint64)time.tv_nsec);
}

static RhFileStamp stamp_of(const struct stat *status)
{
    const RhFileKind other = S_ISDIR(status->st_mode) ? RH_FILE_FOLDER : RH_FILE_SPECIAL;

    return (RhFileStamp){
        .kind = S_ISREG(status->st_mode) ? RH_FILE_ORDINARY : other,
        .device = status->st_dev,
        .inode = status->st_ino,
        .size = (guint64)status->st_size,
        .permissions = status->st_mode & 0777,
        .modified_ns = nanoseconds(status->st_mtim),
        .changed_ns = nanoseconds(status->st_ctim),
    };
}

int rh_disk_stamp(const char *path, RhFileStamp *stamp)
{
    struct stat status = {0};
    const int failure = stat(path, &status) == 0 ? 0 : errno;

    *stamp = stamp_of(&status);
    return failure;
}

int rh_disk_stamp_descriptor(int descriptor, RhFileStamp *stamp)
{
    struct stat status = {0};
    const int failure = fstat(descriptor, &status) == 0 ? 0 : errno;

    *stamp = stamp_of(&status);
    return failure;
}

gboolean rh_disk_is_taken(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0;
}

char *rh_disk_resolve(const char *path)
{
    char real[PATH_MAX];

    if (realpath(path, real))
        return g_strdup(real);

    g_autofree char *folder = g_path_get_dirname(path);

    if (g_str_equal(folder, path) || strlen(path) >= PATH_MAX)
        return g_canonicalize_filename(path, NULL);

    g_autofree char *real_folder = rh_disk_resolve(folder);
    g_autofree char *name = g_path_get_basename(path);

    return g_build_filename(real_folder, name, NULL);
}

int rh_disk_check_folder(const char *folder)
{
    return access(folder, W_OK) == 0 ? 0 : errno;
}

int rh_disk_make_folder(const char *folder)
{
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return 0;

    g_autofree char *parent = g_path_get_dirname(folder);
    const int failure = rh_disk_is_taken(parent) ? 0 : rh_disk_make_folder(parent);

    if (failure != 0)
        return failure;
    return g_mkdir_with_parents(folder, 0700) == 0 ? rh_disk_sync_name(folder) : errno;
}

int rh_disk_sync_descriptor(int descriptor)
{
    /* These come from a file system that has nothing to sync. */
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOSYS || errno == ENOTSUP ? 0
                                                                                            : errno;
}

static int sync_path(const char *path, int flags)
{
    const int descriptor = open(path, flags | O_CLOEXEC);

    if (descriptor < 0)
        return errno;

    const int failure = rh_disk_sync_descriptor(descriptor);

    close(descriptor);
    return failure;
}

int rh_disk_sync_file(const char *path)
{
    return sync_path(path, O_WRONLY);
}

int rh_disk_sync_name(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const int failure = sync_path(folder, O_RDONLY | O_DIRECTORY);

    /* A folder may take files and yet not be readable, and then nobody can sync it. */
    return failure == EACCES ? 0 : failure;
}

int rh_disk_move(const char *from, const char *to)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return 0;
    if (errno != EINVAL && errno != ENOSYS)
        return errno;

    /* Some network and FUSE file systems lack the flag. */
    if (rh_disk_is_taken(to))
        return EEXIST;
    return rename(from, to) == 0 ? 0 : errno;
}
