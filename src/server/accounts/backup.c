#include "server/accounts/backup.h"

#include "engine/error.h"
#include "engine/language.h"
#include "server/accounts/schema.h"
#include "server/folder.h"
#include "store/files.h"

#include <errno.h>
#include <glib/gstdio.h>

#define TABLES_NAME "tables.db"

/* Beside the accounts, all that a data folder holds. */
static const char *const other_files[] = {TABLES_NAME, "jwt-secret", "ai-secret"};

/* SQLite limits the length of a blob. */
enum { PIECE_BYTES = 4 << 20 };

/* A consistent copy, into a new file. It takes no lock that a writer would wait for. */
static gboolean copy_database(const char *from, const char *to, GError **error)
{
    g_autoptr(RhDb) source = rh_db_open(from, error);

    if (!source || !g_file_set_contents_full(to, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, error))
        return FALSE;
    rh_db_run(source, "VACUUM INTO ?", RH_WITH(RH_TEXT(to)));
    return rh_db_end(source, error);
}

/* A private folder for work in progress, on the same disk as `folder`. */
static char *make_scratch(const char *folder, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    g_autofree char *scratch = g_build_filename(absolute, ".roundhouse-XXXXXX", NULL);

    return g_mkdtemp(scratch) || rh_file_fail(errno, error) ? g_steal_pointer(&scratch) : NULL;
}

static void remove_scratch(const char *scratch)
{
    g_autoptr(GDir) dir = g_dir_open(scratch, 0, NULL);

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(scratch, name, NULL);

        g_unlink(path);
    }
    g_rmdir(scratch);
}

static gboolean store_file(RhDb *backup, const char *path, const char *name, GError **error)
{
    g_autoptr(GInputStream) in = rh_file_open(path, error);
    g_autoptr(GString) piece = g_string_sized_new(PIECE_BYTES);

    for (gsize length = PIECE_BYTES; in && length == PIECE_BYTES;) {
        if (!g_input_stream_read_all(in, piece->str, PIECE_BYTES, &length, NULL, error))
            return FALSE;
        rh_db_run(backup, "INSERT INTO backup_files VALUES (NULL, ?, ?)",
                  RH_WITH(RH_TEXT(name), RH_BLOB(piece->str, length)));
    }
    return in != NULL;
}

static gboolean store_other_files(RhDb *backup, const char *folder, const char *scratch,
                                  GError **error)
{
    rh_db_script(backup,
                 "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                 "CREATE TABLE backup_files (piece INTEGER PRIMARY KEY, name TEXT, bytes BLOB)");
    for (gsize i = 0; i < G_N_ELEMENTS(other_files); i++) {
        const char *name = other_files[i];
        const gboolean is_database = g_str_equal(name, TABLES_NAME);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *still = g_build_filename(is_database ? scratch : folder, name, NULL);

        if (rh_disk_is_taken(path) && ((is_database && !copy_database(path, still, error)) ||
                                       !store_file(backup, still, name, error)))
            return FALSE;
    }
    return rh_db_end(backup, error);
}

static gboolean pack(const char *folder, const char *scratch, const char *draft, GError **error)
{
    g_autofree char *database = g_build_filename(folder, RH_DATABASE_NAME, NULL);
    g_autoptr(RhDb) backup =
        copy_database(database, draft, error) ? rh_db_open(draft, error) : NULL;

    return backup && store_other_files(backup, folder, scratch, error);
}

gboolean rh_backup_write(const char *folder, const char *path, GError **error)
{
    if (rh_disk_is_taken(path))
        return rh_file_fail(EEXIST, error);

    g_autofree char *beside = g_path_get_dirname(path);
    g_autofree char *scratch = make_scratch(beside, error);

    if (!scratch)
        return FALSE;

    g_autofree char *draft = g_build_filename(scratch, "backup", NULL);
    const gboolean done = pack(folder, scratch, draft, error) &&
                          rh_file_succeeded(rh_disk_sync_file(draft), error) &&
                          rh_file_succeeded(rh_disk_move(draft, path), error) &&
                          rh_file_succeeded(rh_disk_sync_name(path), error);

    remove_scratch(scratch);
    return done;
}

static gboolean fill_from_pieces(GOutputStream *out, gpointer row, GError **error)
{
    do {
        g_autoptr(GString) piece = rh_row_string(row, 0);

        if (!g_output_stream_write_all(out, piece->str, piece->len, NULL, NULL, error))
            return FALSE;
    } while (rh_row_next(row));
    return TRUE;
}

static gboolean unpack_file(RhDb *db, const char *scratch, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(scratch, name, NULL);
    g_autoptr(RhRow) row = rh_db_query(
        db, "SELECT bytes FROM backup_files WHERE name = ? ORDER BY piece", RH_WITH(RH_TEXT(name)));

    return !rh_row_next(row) || (rh_file_write(path, fill_from_pieces, row, error) &&
                                 (g_chmod(path, 0600) == 0 || rh_file_fail(errno, error)));
}

static gboolean is_sound_backup(const char *path)
{
    g_autoptr(RhDb) db = rh_db_open(path, NULL);

    return db && rh_db_run(db, "SELECT 1 FROM sqlite_schema WHERE name = 'backup_files'", NULL) &&
           rh_db_run(db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", NULL);
}

static gboolean unpack(const char *path, const char *scratch, GError **error)
{
    g_autofree char *database = g_build_filename(scratch, RH_DATABASE_NAME, NULL);
    g_autoptr(GInputStream) readable = rh_file_open(path, error);

    if (!readable)
        return FALSE;
    if (!is_sound_backup(path))
        return rh_fail(error, RH_ERROR_INVALID,
                       _("This is not a backup of a Roundhouse server, or it is damaged."));

    g_autoptr(RhDb) db =
        copy_database(path, database, error) ? rh_schema_open(database, error) : NULL;

    if (!db)
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(other_files); i++) {
        if (!unpack_file(db, scratch, other_files[i], error))
            return FALSE;
    }
    /* With a new epoch, each computer sends again whatever the backup lacks. */
    rh_db_script(db, "DROP TABLE backup_files;"
                     "UPDATE accounts SET epoch = lower(hex(randomblob(16)))");
    return rh_db_end(db, error);
}

/* With the files that SQLite keeps beside it. `to` is made if there is anything to move. */
static gboolean move_file(const char *from, const char *to, const char *name, GError **error)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", "-journal"};

    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *whole = g_strconcat(name, suffixes[i], NULL);
        g_autofree char *path = g_build_filename(from, whole, NULL);

        if (!rh_disk_is_taken(path))
            continue;

        g_autofree char *moved = rh_file_move_into(path, to, whole, error);

        if (!moved)
            return FALSE;
    }
    return TRUE;
}

static gboolean move_data(const char *from, const char *to, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(other_files); i++) {
        if (!move_file(from, to, other_files[i], error))
            return FALSE;
    }
    return move_file(from, to, RH_DATABASE_NAME, error);
}

gboolean rh_backup_restore(const char *path, const char *folder, char **aside, GError **error)
{
    g_autoptr(RhLockedFile) lock = rh_folder_claim(folder, error);
    g_autofree char *scratch = lock ? make_scratch(folder, error) : NULL;

    if (!scratch)
        return FALSE;

    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, "before-restore-%F-%H%M%S");
    g_autofree char *wanted = g_build_filename(folder, name, NULL);
    g_autofree char *old = rh_file_find_free_path(wanted);
    const gboolean done = unpack(path, scratch, error) && move_data(folder, old, error) &&
                          move_data(scratch, folder, error);

    remove_scratch(scratch);
    if (rh_disk_is_taken(old))
        *aside = g_steal_pointer(&old);
    return done;
}
