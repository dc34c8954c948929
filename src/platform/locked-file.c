#include "platform/locked-file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

/* Past the end of any file within the limits, and within what old file servers can lock. */
enum { LOCKED_BYTE = G_MAXINT32 - 1 };

struct RhLockedFile {
    int fd;
    char *new_name; /* the path of a new file, whose name must reach the disk too */
    /* Shared with the syncing thread. */
    int queued;
    int name_synced;
    int sync_failed;
};

static void clear_file(gpointer data)
{
    RhLockedFile *file = data;

    close(file->fd);
    g_free(file->new_name);
}

int rh_locked_file_sync(RhLockedFile *file)
{
    int failure = rh_disk_sync_descriptor(file->fd);

    if (failure != 0) {
        g_atomic_int_set(&file->sync_failed, TRUE);
    } else if (file->new_name && !g_atomic_int_get(&file->name_synced)) {
        failure = rh_disk_sync_name(file->new_name);
        g_atomic_int_set(&file->name_synced, failure == 0);
    }
    return failure;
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
    static GThreadPool *pool;

    if (g_once_init_enter(&pool))
        g_once_init_leave(&pool, g_thread_pool_new(sync_in_thread, NULL, 1, FALSE, NULL));
    if (g_atomic_int_compare_and_exchange(&file->queued, FALSE, TRUE))
        g_thread_pool_push(pool, g_atomic_rc_box_acquire(file), NULL);
}

static int set_lock(int fd, int command, short type)
{
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = LOCKED_BYTE, .l_len = 1};

    return TEMP_FAILURE_RETRY(fcntl(fd, command, &range)) == 0 ? 0 : errno;
}

/* Whether another writer has the file. Where the file system has no locks, nobody has: the callers'
 * own checks must then notice one. */
static gboolean is_held(int fd, gboolean wait)
{
    /* A program may also claim a file with flock(). That lock covers the contents, so it is only
     * looked for, and never kept. */
    if (TEMP_FAILURE_RETRY(flock(fd, wait ? LOCK_SH : LOCK_SH | LOCK_NB)) == 0)
        flock(fd, LOCK_UN);
    else if (errno == EWOULDBLOCK || errno == EACCES)
        return TRUE;

    const int failure = set_lock(fd, wait ? F_OFD_SETLKW : F_OFD_SETLK, F_WRLCK);

    return failure == EAGAIN || failure == EACCES;
}

static RhLockedFile *lock_file(int fd, gboolean wait, int *failure)
{
    if (fd < 0) {
        *failure = errno;
        return NULL;
    }
    if (is_held(fd, wait)) {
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
    return lock_file(open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK), FALSE, failure);
}

RhLockedFile *rh_locked_file_take_turn(const char *path, int *failure)
{
    const gboolean is_new = !rh_disk_is_taken(path);
    /* Where a file system has no locks, O_APPEND alone must keep writers apart. */
    RhLockedFile *file =
        lock_file(open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0600), TRUE, failure);

    if (file && is_new)
        file->new_name = g_strdup(path);
    return file;
}

static int write_at(int fd, const char *bytes, gsize length, guint64 offset)
{
    for (gsize done = 0; done < length;) {
        const gssize count =
            TEMP_FAILURE_RETRY(pwrite(fd, bytes + done, length - done, (off_t)(offset + done)));

        if (count <= 0)
            return count < 0 ? errno : ENOSPC;
        done += (gsize)count;
    }
    return 0;
}

RhLockedFile *rh_locked_file_create(const char *path, const GString *text, int *failure)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = g_build_filename(folder, ".roundhouse-XXXXXX", NULL);
    g_autoptr(RhLockedFile) file =
        lock_file(g_mkstemp_full(draft, O_RDWR | O_CLOEXEC, 0666), FALSE, failure);

    if (!file)
        return NULL;
    *failure = write_at(file->fd, text->str, text->len, 0);
    if (*failure == 0)
        *failure = rh_disk_sync_descriptor(file->fd);
    if (*failure == 0)
        *failure = rh_disk_move(draft, path);
    if (*failure != 0) {
        unlink(draft);
        return NULL;
    }
    file->new_name = g_strdup(path);
    sync_soon(file);
    return g_steal_pointer(&file);
}

void rh_locked_file_close(RhLockedFile *file)
{
    set_lock(file->fd, F_OFD_SETLK, F_UNLCK);
    g_atomic_rc_box_release_full(file, clear_file);
}

/* After a write, which ended with `failure`: has it synced, or else cuts the file back. */
static int settle(RhLockedFile *file, int failure, guint64 sound_size)
{
    if (failure == 0) {
        sync_soon(file);
        return 0;
    }
    /* If this fails too, the torn line is mended at the next attempt. */
    return ftruncate(file->fd, (off_t)sound_size) == 0 ? failure : errno;
}

int rh_locked_file_extend(RhLockedFile *file, const GString *text, gsize written)
{
    RhFileStamp stamp;
    int failure = rh_locked_file_stamp(file, &stamp);

    if (failure != 0)
        return failure;
    if (stamp.size > written && ftruncate(file->fd, (off_t)written) != 0)
        return errno;

    /* After a failed sync the system may have dropped any part, so all is written again. */
    const gboolean in_doubt = g_atomic_int_compare_and_exchange(&file->sync_failed, TRUE, FALSE);
    const gsize from = in_doubt ? 0 : written;

    failure = write_at(file->fd, text->str + from, text->len - from, from);
    if (failure != 0 && in_doubt)
        g_atomic_int_set(&file->sync_failed, TRUE);
    return settle(file, failure, written);
}

int rh_locked_file_add_lines(RhLockedFile *file, const GString *lines)
{
    RhFileStamp stamp;
    int failure = rh_locked_file_stamp(file, &stamp);
    char last = '\n';

    if (failure != 0)
        return failure;
    if (stamp.size > 0 && pread(file->fd, &last, 1, (off_t)stamp.size - 1) < 0)
        return errno;

    const gsize missing_ends = last != '\n';

    failure = write_at(file->fd, "\n", missing_ends, stamp.size);
    if (failure == 0)
        failure = write_at(file->fd, lines->str, lines->len, stamp.size + missing_ends);
    return settle(file, failure, stamp.size);
}

int rh_locked_file_compare(RhLockedFile *file, const char *bytes, gsize length, gboolean *equal)
{
    char chunk[16384];

    for (gsize done = 0;;) {
        const gssize count = TEMP_FAILURE_RETRY(pread(file->fd, chunk, sizeof chunk, (off_t)done));

        if (count < 0)
            return errno;
        if (count == 0 || (gsize)count > length - done ||
            memcmp(chunk, bytes + done, (gsize)count) != 0) {
            *equal = count == 0 && done == length;
            return 0;
        }
        done += (gsize)count;
    }
}

int rh_locked_file_stamp(RhLockedFile *file, RhFileStamp *stamp)
{
    return rh_disk_stamp_descriptor(file->fd, stamp);
}
