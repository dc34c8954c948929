/* Its inline wrappers would clash with the definitions here. */
#undef _FORTIFY_SOURCE

#include "store/disk-spy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static GMutex mutex;
static GHashTable *on_disk; /* facts, as the two functions below word them */
static int waits;
static int failing_syncs;
static gsize unreadable_inode;

static char *contents_fact(const struct stat *file)
{
    return g_strdup_printf("%ju holds %jd of %jd.%ld", (uintmax_t)file->st_ino,
                           (intmax_t)file->st_size, (intmax_t)file->st_mtim.tv_sec,
                           file->st_mtim.tv_nsec);
}

static char *name_fact(const struct stat *folder, const char *name, const struct stat *file)
{
    return g_strdup_printf("%ju/%s is %ju", (uintmax_t)folder->st_ino, name,
                           (uintmax_t)file->st_ino);
}

/* These two take the fact. */
static void learn(char *fact)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    if (!on_disk)
        on_disk = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(on_disk, fact);
}

static gboolean knows(char *fact)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    g_autofree char *taken = fact;

    return on_disk && g_hash_table_contains(on_disk, taken);
}

static void learn_names(int fd, const struct stat *folder)
{
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", fd);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    struct stat file;

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (fstatat(fd, name, &file, 0) == 0)
            learn(name_fact(folder, name, &file));
    }
}

int fsync(int fd)
{
    struct stat status;

    g_atomic_int_add(&waits, gettid() == getpid());
    if (g_atomic_int_get(&failing_syncs)) {
        errno = EIO;
        return -1;
    }
    g_assert_cmpint(fstat(fd, &status), ==, 0);
    if (S_ISDIR(status.st_mode))
        learn_names(fd, &status);
    else
        learn(contents_fact(&status));
    return 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

int renameat2(int oldfd, const char *old, int newfd, const char *new, unsigned flags)
{
    struct stat status;

    if (fstatat(oldfd, old, &status, 0) == 0 && !knows(contents_fact(&status)))
        g_error("%s got its name before it was synced", new);
    return (int)syscall(SYS_renameat2, oldfd, old, newfd, new, flags);
}

int rename(const char *old, const char *new)
{
    return renameat2(AT_FDCWD, old, AT_FDCWD, new, 0);
}

int flock(int fd, int operation)
{
    const short kept = operation & LOCK_EX ? F_WRLCK : F_RDLCK;
    struct flock whole = {.l_type = operation & LOCK_UN ? F_UNLCK : kept};

    return fcntl(fd, operation & LOCK_NB ? F_OFD_SETLK : F_OFD_SETLKW, &whole);
}

static gboolean may_read(int fd, off_t offset, size_t count)
{
    struct flock range = {.l_type = F_RDLCK, .l_start = offset, .l_len = (off_t)count};
    struct stat status;

    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return TRUE;
    if (status.st_ino == g_atomic_pointer_get(&unreadable_inode))
        errno = EIO;
    else if (fcntl(fd, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK)
        errno = EACCES;
    else
        return TRUE;
    return FALSE;
}

ssize_t read(int fd, void *buf, size_t nbytes)
{
    return may_read(fd, lseek(fd, 0, SEEK_CUR), nbytes) ? syscall(SYS_read, fd, buf, nbytes) : -1;
}

ssize_t pread(int fd, void *buf, size_t nbytes, off_t offset)
{
    return may_read(fd, offset, nbytes) ? syscall(SYS_pread64, fd, buf, nbytes, offset) : -1;
}

void rh_spy_forget(void)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    g_clear_pointer(&on_disk, g_hash_table_unref);
}

gboolean rh_spy_would_last(const char *path)
{
    g_autofree char *folder_path = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    struct stat folder, file;

    if (g_str_equal(path, g_get_home_dir()))
        return TRUE;
    return stat(folder_path, &folder) == 0 && stat(path, &file) == 0 &&
           (S_ISDIR(file.st_mode) || knows(contents_fact(&file))) &&
           knows(name_fact(&folder, name, &file)) && rh_spy_would_last(folder_path);
}

void rh_spy_assert_lasts_soon(const char *path)
{
    for (guint ms = 0; !rh_spy_would_last(path); ms++) {
        if (ms == 30000)
            g_error("%s never reached the disk", path);
        g_usleep(1000);
    }
}

guint rh_spy_count_waits(void)
{
    return (guint)g_atomic_int_get(&waits);
}

void rh_spy_fail_reads(const char *path)
{
    struct stat status = {0};

    g_assert_true(!path || stat(path, &status) == 0);
    g_atomic_pointer_set(&unreadable_inode, (gsize)status.st_ino);
}

void rh_spy_fail_syncs(gboolean fail)
{
    g_atomic_int_set(&failing_syncs, fail);
}
