#include "store/files.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"
#include "platform/disk.h"
#include "platform/sandbox.h"

#include <errno.h>
#include <glib/gstdio.h>

gboolean rh_file_fail(int number, GError **error)
{
    /* Translators: ends the system's own message, such as “Permission denied”. */
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(number), _("%s."), g_strerror(number));
    return FALSE;
}

static gboolean refuse_out_of_reach(const char *path, GIOErrorEnum code, const char *cause,
                                    GError **error)
{
    /* An application has a file chooser, which reaches past the sandbox. */
    if (g_application_get_default()) {
        g_set_error(error, G_IO_ERROR, code, "%s %s", cause,
                    _("Pick it in Roundhouse’s own file chooser, which can reach any folder."));
        return FALSE;
    }

    g_autofree char *command = rh_sandbox_suggest_command(path);

    g_set_error(error, G_IO_ERROR, code, "%s %s\n%s", cause,
                _("This command gives it access to the folder:"), command);
    return FALSE;
}

/* The default GVfs would load its modules and call the session bus, to no purpose for a path. */
static GFile *local_file(const char *path)
{
    g_autofree char *real_path = rh_disk_resolve(path);

    return g_vfs_get_file_for_path(g_vfs_get_local(), real_path);
}

static GInputStream *open_stamped(const char *path, RhFileStamp *stamp, GError **error)
{
    const int failure = rh_disk_stamp(path, stamp);

    if (failure == ENOENT && rh_sandbox_locate(path) == RH_PLACE_SANDBOX) {
        refuse_out_of_reach(path, G_IO_ERROR_NOT_FOUND,
                            _("Roundhouse’s Flatpak sandbox cannot see files in that place."),
                            error);
        return NULL;
    }
    if (!rh_file_succeeded(stamp->kind == RH_FILE_FOLDER ? EISDIR : failure, error))
        return NULL;

    g_autoptr(GFile) file = local_file(path);
    g_autoptr(GError) refusal = NULL;
    GFileInputStream *in = g_file_read(file, NULL, &refusal);

    /* GIO's message would name the file a second time. */
    if (g_error_matches(refusal, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
        rh_file_fail(EACCES, error);
    else if (refusal)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return G_INPUT_STREAM(in);
}

GInputStream *rh_file_open(const char *path, GError **error)
{
    RhFileStamp stamp;

    return open_stamped(path, &stamp, error);
}

static GString *refuse_size(guint limit_mib, GError **error)
{
    rh_fail(error, RH_ERROR_LIMIT, _("The file is larger than the limit of %u MiB."), limit_mib);
    return NULL;
}

GString *rh_file_read(const char *path, guint limit_mib, GError **error)
{
    const gsize limit = (gsize)limit_mib << 20;
    RhFileStamp stamp;
    g_autoptr(GInputStream) in = open_stamped(path, &stamp, error);
    char chunk[16384];

    if (!in)
        return NULL;
    if (stamp.size > limit)
        return refuse_size(limit_mib, error);

    g_autoptr(GString) bytes = g_string_sized_new(stamp.size);

    for (gssize count; (count = g_input_stream_read(in, chunk, sizeof chunk, NULL, error)) != 0;) {
        if (count < 0)
            return NULL;
        if (bytes->len + (gsize)count > limit)
            return refuse_size(limit_mib, error);
        g_string_append_len(bytes, chunk, count);
    }
    return g_steal_pointer(&bytes);
}

char *rh_file_read_content(const char *path, GError **error)
{
    g_autoptr(GString) bytes = rh_file_read(path, RH_JSON_MAX_BYTES >> 20, error);

    return bytes ? rh_text_decode(bytes->str, bytes->len, error) : NULL;
}

gboolean rh_file_check_target(const char *path, GError **error)
{
    g_autofree char *real_path = rh_disk_resolve(path);
    g_autofree char *folder = g_path_get_dirname(real_path);
    RhFileStamp stamp;
    const int failure = rh_disk_stamp(path, &stamp);

    if (failure == 0 && stamp.kind == RH_FILE_FOLDER)
        return rh_file_fail(EISDIR, error);
    if (failure == 0 && stamp.kind == RH_FILE_SPECIAL)
        return rh_fail(error, RH_ERROR_INVALID, _("It is not an ordinary file."));
    if (rh_sandbox_locate(path) == RH_PLACE_SANDBOX)
        return refuse_out_of_reach(
            path, G_IO_ERROR_PERMISSION_DENIED,
            _("Roundhouse’s Flatpak sandbox cannot reach that place, so the file would be lost."),
            error);
    if (failure != 0 && (failure != ENOENT || !*path || g_str_has_suffix(path, G_DIR_SEPARATOR_S)))
        return rh_file_fail(failure, error);
    return rh_file_succeeded(rh_disk_check_folder(folder), error);
}

static gboolean write_draft(const char *draft, const char *target, RhFileFiller fill, gpointer data,
                            GError **error)
{
    RhFileStamp old;
    const gboolean replaces = rh_disk_stamp(target, &old) == 0;
    g_autoptr(GFile) file = local_file(draft);
    g_autoptr(GOutputStream) out = G_OUTPUT_STREAM(
        g_file_create(file, replaces ? G_FILE_CREATE_PRIVATE : G_FILE_CREATE_NONE, NULL, error));

    if (!out || !fill(out, data, error) || !g_output_stream_close(out, NULL, error) ||
        !rh_file_succeeded(rh_disk_sync_file(draft), error))
        return FALSE;
    /* This fails only where files have no permissions. */
    if (replaces)
        g_chmod(draft, (int)old.permissions);
    return TRUE;
}

/* g_file_replace() writes a new file in place, and syncs neither that nor any folder. */
gboolean rh_file_write(const char *path, RhFileFiller fill, gpointer data, GError **error)
{
    if (!rh_file_check_target(path, error))
        return FALSE;

    g_autofree char *target = rh_disk_resolve(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *unique = g_uuid_string_random();
    g_autofree char *draft = g_strconcat(folder, G_DIR_SEPARATOR_S ".roundhouse-", unique, NULL);

    if (write_draft(draft, target, fill, data, error) &&
        (g_rename(draft, target) == 0 || rh_file_fail(errno, error)))
        return rh_file_succeeded(rh_disk_sync_name(target), error);
    g_remove(draft);
    return FALSE;
}

static gboolean fill_from_vector(GOutputStream *out, gpointer data, GError **error)
{
    return g_output_stream_writev_all(out, data, 1, NULL, NULL, error);
}

gboolean rh_file_replace(const char *path, const void *bytes, gsize length, GError **error)
{
    return rh_file_write(path, fill_from_vector, &(GOutputVector){bytes, length}, error);
}

gboolean rh_file_keep(const char *path, const char *text, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);

    return rh_file_succeeded(rh_disk_make_folder(folder), error) &&
           rh_file_replace(path, text, strlen(text), error);
}

char *rh_file_move_into(const char *path, const char *folder, const char *name, GError **error)
{
    g_autofree char *wanted = g_build_filename(folder, name, NULL);
    g_autofree char *target = rh_file_find_free_path(wanted);

    if (!rh_file_succeeded(rh_disk_make_folder(folder), error) ||
        !rh_file_succeeded(rh_disk_move(path, target), error))
        return NULL;
    /* It has moved, whatever these say. The new name goes first, so that it always has one. */
    rh_disk_sync_name(target);
    rh_disk_sync_name(path);
    return g_steal_pointer(&target);
}

char *rh_file_find_free_path(const char *path)
{
    const char *slash = strrchr(path, G_DIR_SEPARATOR);
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    const char *suffix = dot && dot != name ? dot : name + strlen(name);
    char *candidate = g_strdup(path);

    for (guint number = 2; rh_disk_is_taken(candidate); number++) {
        g_free(candidate);
        candidate = g_strdup_printf("%.*s-%u%s", (int)(suffix - path), path, number, suffix);
    }
    return candidate;
}

gboolean rh_file_is_same(const char *a, const char *b)
{
    RhFileStamp first, second;

    return rh_disk_stamp(a, &first) == 0 && rh_disk_stamp(b, &second) == 0 &&
           rh_stamp_is_same_file(&first, &second);
}
