#include "store/files.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

gboolean rh_file_fail(int number, GError **error)
{
    /* Translators: ends the system's own message, such as “Permission denied”. */
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(number), _("%s."), g_strerror(number));
    return FALSE;
}

static GString *refuse_size(guint limit_mib, GError **error)
{
    rh_fail(error, RH_ERROR_LIMIT, _("The file is larger than the limit of %u MiB."), limit_mib);
    return NULL;
}

static GString *read_all(int fd, guint limit_mib, GError **error)
{
    const gsize limit = (gsize)limit_mib << 20;
    struct stat status;
    const gsize expected = fstat(fd, &status) == 0 ? (gsize)status.st_size : 0;
    char chunk[16384];

    if (expected > limit)
        return refuse_size(limit_mib, error);

    g_autoptr(GString) bytes = g_string_sized_new(expected);

    for (gssize count; (count = read(fd, chunk, sizeof chunk)) != 0;) {
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0) {
            rh_file_fail(errno, error);
            return NULL;
        }
        if (bytes->len + (gsize)count > limit)
            return refuse_size(limit_mib, error);
        g_string_append_len(bytes, chunk, count);
    }
    return g_steal_pointer(&bytes);
}

GString *rh_file_read(const char *path, guint limit_mib, GError **error)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);

    if (fd < 0) {
        rh_file_fail(errno, error);
        return NULL;
    }

    GString *bytes = read_all(fd, limit_mib, error);

    close(fd);
    return bytes;
}

char *rh_file_read_content(const char *path, GError **error)
{
    g_autoptr(GString) bytes = rh_file_read(path, RH_JSON_MAX_BYTES >> 20, error);

    return bytes ? rh_text_decode(bytes->str, bytes->len, error) : NULL;
}

/* A link to nowhere takes a name too. */
static gboolean is_taken(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0;
}

char *rh_file_find_free_path(const char *path)
{
    const char *slash = strrchr(path, G_DIR_SEPARATOR);
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    const char *suffix = dot && dot != name ? dot : name + strlen(name);
    char *candidate = g_strdup(path);

    for (guint number = 2; is_taken(candidate); number++) {
        g_free(candidate);
        candidate = g_strdup_printf("%.*s-%u%s", (int)(suffix - path), path, number, suffix);
    }
    return candidate;
}

int rh_file_check_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);

    return access(folder, W_OK) == 0 ? 0 : errno;
}

int rh_file_move(const char *from, const char *to)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return 0;
    if (errno != EINVAL && errno != ENOSYS)
        return errno;

    /* Some network and FUSE file systems lack the flag. */
    if (is_taken(to))
        return EEXIST;
    return rename(from, to) == 0 ? 0 : errno;
}
