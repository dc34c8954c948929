#include "server/accounts/backup.h"

#include "engine/error.h"
#include "engine/language.h"
#include "server/accounts/schema.h"
#include "server/folder.h"
#include "store/files.h"

#include <errno.h>
#include <glib/gstdio.h>

#define ASIDE_PREFIX "before-restore-"

/* Of a name in the data folder itself: whether it is part of what the server holds. */
static gboolean is_data(const char *name)
{
    return *name != '.' && !g_str_equal(name, "lock") && !g_str_has_prefix(name, ASIDE_PREFIX);
}

/* Backups that are kept in the data folder are left out too. */
static gboolean is_database(const char *name, const GString *bytes)
{
    return g_str_has_prefix(name, RH_DATABASE_NAME) ||
           (bytes && g_str_has_prefix(bytes->str, "SQLite format 3"));
}

static gboolean store_file(RhDb *backup, const char *path, const char *name, GError **error)
{
    enum { LARGEST_MIB = 256 };
    g_autoptr(GError) failure = NULL;
    g_autoptr(GString) bytes = rh_file_read(path, LARGEST_MIB, &failure);

    if (bytes && !is_database(name, bytes))
        rh_db_run(backup, "INSERT INTO backup_files VALUES (?, ?)",
                  RH_WITH(RH_TEXT(name), RH_BLOB(bytes->str, bytes->len)));
    /* A table may expire at any moment, and nothing of the server's is that large. */
    if (!rh_file_is_disk_fault(failure))
        return TRUE;
    g_propagate_prefixed_error(error, g_steal_pointer(&failure), "%s: ", path);
    return FALSE;
}

/* `inner` is NULL for the data folder itself. */
static gboolean store_folder(RhDb *backup, const char *folder, const char *inner, GError **error)
{
    g_autofree char *place = g_build_filename(folder, inner, NULL);
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) dir = g_dir_open(place, 0, &failure);

    if (!dir && !g_error_matches(failure, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    for (const char *entry; dir && (entry = g_dir_read_name(dir));) {
        g_autofree char *name = inner ? g_build_filename(inner, entry, NULL) : g_strdup(entry);
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (!is_data(name) || *entry == '.' || is_database(name, NULL))
            continue;
        if (g_file_test(path, G_FILE_TEST_IS_DIR) ? !store_folder(backup, folder, name, error)
                                                  : g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
                                                        !store_file(backup, path, name, error))
            return FALSE;
    }
    return TRUE;
}

/* A consistent copy, into an empty file. It takes no lock that a writer would wait for. */
static gboolean copy_database(const char *from, const char *to, GError **error)
{
    g_autoptr(RhDb) source = rh_db_open(from, error);

    if (!source)
        return FALSE;
    rh_db_run(source, "VACUUM INTO ?", RH_WITH(RH_TEXT(to)));
    return rh_db_end(source, error);
}

static gboolean fill_backup(const char *folder, const char *draft, GError **error)
{
    g_autofree char *database = g_build_filename(folder, RH_DATABASE_NAME, NULL);
    g_autoptr(RhDb) backup =
        copy_database(database, draft, error) ? rh_db_open(draft, error) : NULL;

    if (!backup)
        return FALSE;
    rh_db_script(backup, "PRAGMA journal_mode = OFF");
    rh_db_begin(backup, RH_DB_WRITE);
    rh_db_script(backup, "CREATE TABLE backup_files (name TEXT PRIMARY KEY, bytes BLOB NOT NULL)");
    return store_folder(backup, folder, NULL, error) && rh_db_end(backup, error);
}

gboolean rh_backup_write(const char *folder, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *beside = g_path_get_dirname(absolute);
    g_autofree char *draft = g_build_filename(beside, ".roundhouse-backup-XXXXXX", NULL);

    if (rh_disk_is_taken(path))
        return rh_file_fail(EEXIST, error);

    const int descriptor = g_mkstemp(draft);

    if (descriptor < 0)
        return rh_file_fail(errno, error);
    g_close(descriptor, NULL);
    if (fill_backup(folder, draft, error) && rh_file_succeeded(rh_disk_sync_file(draft), error) &&
        rh_file_succeeded(rh_disk_move(draft, path), error))
        return rh_file_succeeded(rh_disk_sync_name(path), error);
    g_unlink(draft);
    return FALSE;
}

static gboolean refuse_backup(GError **error)
{
    return rh_fail(error, RH_ERROR_INVALID,
                   _("This is not a backup of a Roundhouse server, or it is damaged."));
}

static gboolean stays_inside(const char *name)
{
    return name && *name && *name != '/' && is_data(name) && !is_database(name, NULL) &&
           !strstr(name, "/.");
}

static gboolean unpack_files(RhDb *db, const char *staging, GError **error)
{
    g_autoptr(RhRow) row = rh_db_query(db, "SELECT name, bytes FROM backup_files", NULL);

    while (rh_row_next(row)) {
        if (!stays_inside(rh_row_text(row, 0)))
            return refuse_backup(error);

        g_autofree char *path = g_build_filename(staging, rh_row_text(row, 0), NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        g_autoptr(GString) bytes = rh_row_string(row, 1);

        if (!rh_file_succeeded(rh_disk_make_folder(folder), error) ||
            !g_file_set_contents_full(path, bytes->str, (gssize)bytes->len,
                                      G_FILE_SET_CONTENTS_DURABLE, 0600, error) ||
            !rh_file_succeeded(rh_disk_sync_name(path), error))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_sound_backup(const char *path)
{
    g_autoptr(RhDb) db = rh_db_open(path, NULL);

    return db && rh_db_run(db, "SELECT 1 FROM sqlite_schema WHERE name = 'backup_files'", NULL) &&
           rh_db_run(db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", NULL);
}

static gboolean unpack(const char *path, const char *staging, GError **error)
{
    g_autofree char *database = g_build_filename(staging, RH_DATABASE_NAME, NULL);
    g_autoptr(GInputStream) readable = rh_file_open(path, error);

    if (!readable)
        return FALSE;
    if (!is_sound_backup(path))
        return refuse_backup(error);
    if (!g_file_set_contents_full(database, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, error) ||
        !copy_database(path, database, error))
        return FALSE;

    g_autoptr(RhDb) db = rh_schema_open(database, error);

    if (!db || !unpack_files(db, staging, error))
        return FALSE;
    /* With a new epoch, each computer sends again whatever the backup lacks. */
    rh_db_script(db, "DROP TABLE backup_files;"
                     "UPDATE accounts SET epoch = lower(hex(randomblob(16)))");
    return rh_db_end(db, error);
}

/* `to` is made if there is anything to move. */
static gboolean move_data(const char *from, const char *to, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(from, 0, error);

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(from, name, NULL);
        g_autofree char *moved = is_data(name) ? rh_file_move_into(path, to, name, error) : NULL;

        if (is_data(name) && !moved)
            return FALSE;
    }
    return dir != NULL;
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);

        remove_tree(inner);
    }
    g_remove(path);
}

gboolean rh_backup_restore(const char *path, const char *folder, char **aside, GError **error)
{
    g_autoptr(RhLockedFile) lock = rh_folder_claim(folder, error);
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    g_autofree char *staging = g_build_filename(absolute, ".restore-XXXXXX", NULL);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, ASIDE_PREFIX "%F-%H%M%S");
    g_autofree char *wanted = g_build_filename(folder, name, NULL);
    g_autofree char *old = rh_file_find_free_path(wanted);

    if (!lock)
        return FALSE;
    if (!g_mkdtemp(staging))
        return rh_file_fail(errno, error);

    const gboolean done = unpack(path, staging, error) && move_data(folder, old, error) &&
                          move_data(staging, folder, error);

    remove_tree(staging);
    if (rh_disk_is_taken(old))
        *aside = g_steal_pointer(&old);
    return done;
}
