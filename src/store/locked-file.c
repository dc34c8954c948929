#include "store/locked-file.h"

#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

struct RhLockedFile {
    int fd;
    char *folder; /* of a new file, whose name must reach the disk too */
    /* Shared with the syncing thread. */
    int queued;
    int folder_synced;
    int sync_failed;
};

static void clear_file(gpointer data)
{
    RhLockedFile *file = data;

    close(file->fd);
    g_free(file->folder);
}

int rh_locked_file_sync(RhLockedFile *file)
{
    /* EINVAL is a file system that has nothing to sync. */
    if (fdatasync(file->fd) != 0 && errno != EINVAL) {
        g_atomic_int_set(&file->sync_failed, TRUE);
        return errno;
    }
    if (file->folder && !g_atomic_int_get(&file->folder_synced)) {
        const int folder = open(file->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

        if (folder >= 0) {
            g_atomic_int_set(&file->folder_synced, fsync(folder) == 0);
            close(folder);
        }
    }
    return 0;
}

static void sync_in_thread(gpointer data, gpointer unused)
{
    RhLockedFile *file = data;

    g_atomic_int_set(&file->queued, FALSE);
    rh_locked_file_sync(file);
    g_atomic_rc_box_release_full(file, clear_file);
}

static void sync_soon(RhLockedFile *file)
{
    static GMutex mutex;
    static GThreadPool *pool;

    g_mutex_lock(&mutex);
    if (!pool)
        pool = g_thread_pool_new(sync_in_thread, NULL, 1, FALSE, NULL);
    g_mutex_unlock(&mutex);
    if (g_atomic_int_compare_and_exchange(&file->queued, FALSE, TRUE))
        g_thread_pool_push(pool, g_atomic_rc_box_acquire(file), NULL);
}

static RhLockedFile *lock_file(int fd, int *failure)
{
    if (fd < 0) {
        *failure = errno;
        return NULL;
    }
    /* Where the file system has no locks, the journal's own checks still notice another writer. */
    if (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(fd);
        *failure = EWOULDBLOCK;
        return NULL;
    }

    RhLockedFile *file = g_atomic_rc_box_new0(RhLockedFile);

    file->fd = fd;
    return file;
}

RhLockedFile *rh_locked_file_open(const char *path, int *failure)
{
    return lock_file(open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK), failure);
}

static int write_from(int fd, const GString *text, gsize offset)
{
    while (offset < text->len) {
        const gssize count = pwrite(fd, text->str + offset, text->len - offset, (off_t)offset);

        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return count < 0 ? errno : ENOSPC;
        offset += (gsize)count;
    }
    return 0;
}

RhLockedFile *rh_locked_file_create(const char *path, const GString *text, int *failure)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = g_build_filename(folder, ".roundhouse-XXXXXX", NULL);
    RhLockedFile *file = lock_file(g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, 0666), failure);

    if (!file)
        return NULL;
    *failure = write_from(file->fd, text, 0);
    if (*failure == 0)
        *failure = rh_file_move(draft, path);
    if (*failure != 0) {
        unlink(draft);
        rh_locked_file_close(file);
        return NULL;
    }
    file->folder = g_steal_pointer(&folder);
    sync_soon(file);
    return file;
}

void rh_locked_file_close(RhLockedFile *file)
{
    flock(file->fd, LOCK_UN);
    g_atomic_rc_box_release_full(file, clear_file);
}

int rh_locked_file_extend(RhLockedFile *file, const GString *text, gsize written)
{
    /* After a failed sync the system may have dropped any part, so all is written again. */
    const gboolean in_doubt = g_atomic_int_compare_and_exchange(&file->sync_failed, TRUE, FALSE);
    struct stat status;

    rh_locked_file_stat(file, &status);
    if ((gsize)status.st_size > written && ftruncate(file->fd, (off_t)written) != 0)
        return errno;

    const int failure = write_from(file->fd, text, in_doubt ? 0 : written);

    if (failure == 0) {
        sync_soon(file);
        return 0;
    }
    if (in_doubt)
        g_atomic_int_set(&file->sync_failed, TRUE);
    /* If this fails too, the torn line is mended at the next attempt. */
    return ftruncate(file->fd, (off_t)written) == 0 ? failure : errno;
}

void rh_locked_file_stat(RhLockedFile *file, struct stat *status)
{
    if (fstat(file->fd, status) != 0)
        *status = (struct stat){0};
}
