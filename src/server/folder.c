#include "server/folder.h"

#include "engine/error.h"
#include "engine/language.h"
#include "engine/text.h"
#include "platform/random.h"

#include <errno.h>

enum { SECRET_BYTES = 32 };

static gboolean write_private(const char *path, const char *text, GError **error)
{
    return g_file_set_contents_full(
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

RhLockedFile *rh_folder_claim(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "lock", NULL);
    g_autofree char *name = g_filename_display_name(folder);
    g_autoptr(GString) nothing = g_string_new(NULL);
    int failure = rh_disk_make_folder(folder);
    RhLockedFile *lock = NULL;

    if (!failure)
        lock = rh_disk_is_taken(path) ? rh_locked_file_open(path, &failure)
                                      : rh_locked_file_create(path, nothing, &failure);
    if (lock)
        return lock;
    if (failure == EWOULDBLOCK)
        rh_fail(error, RH_ERROR_INVALID, _("Another server is using the folder “%s”."), name);
    else
        rh_fail(error, RH_ERROR_INVALID, _("The folder “%s” cannot be used: %s"), name,
                g_strerror(failure));
    return NULL;
}

void rh_folder_take_caches(const char *folder)
{
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *path = g_build_filename(whole, "cache", NULL);

    g_setenv("XDG_CACHE_HOME", path, TRUE);
}

static char *new_secret_line(void)
{
    guint8 bytes[SECRET_BYTES];
    GString *line = g_string_new(NULL);

    rh_random_fill(bytes, sizeof bytes);
    for (gsize i = 0; i < sizeof bytes; i++)
        g_string_append_printf(line, "%02x", bytes[i]);
    return g_string_free(g_string_append_c(line, '\n'), FALSE);
}

char *rh_folder_get_secret(const char *folder, const char *variable, const char *file,
                           GError **error)
{
    const char *given = g_getenv(variable);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *fresh = new_secret_line();
    g_autofree char *bytes = NULL;
    gsize length = 0;

    if (given && *given)
        return g_strdup(given);
    if ((!rh_disk_is_taken(path) && !write_private(path, fresh, error)) ||
        !g_file_get_contents(path, &bytes, &length, error))
        return NULL;

    g_autofree char *secret = rh_text_decode(bytes, length, NULL);

    if (secret && *g_strstrip(secret))
        return g_steal_pointer(&secret);
    rh_fail(error, RH_ERROR_INVALID,
            _("The data folder’s “%s” holds no secret. Delete it to get a new one."), file);
    return NULL;
}
