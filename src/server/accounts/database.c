#include "server/accounts/database.h"

#include "engine/language.h"
#include "platform/disk.h"

#include <gio/gio.h>
#include <sqlite3.h>

enum { PATIENCE_MS = 15000 };

struct RhDb {
    sqlite3 *handle;
    GHashTable *idle; /* prepared statements, by the address of their SQL */
    GError *failure;
};

struct RhRow {
    RhDb *db;
    const char *sql;
    sqlite3_stmt *statement; /* NULL after a failure */
};

static gboolean check(RhDb *self, int status)
{
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE && !self->failure)
        g_set_error(&self->failure, G_IO_ERROR,
                    status == SQLITE_FULL ? G_IO_ERROR_NO_SPACE : G_IO_ERROR_FAILED,
                    _("The database failed: %s."), sqlite3_errmsg(self->handle));
    return !self->failure;
}

static void finalize_statement(gpointer statement)
{
    sqlite3_finalize(statement);
}

RhDb *rh_db_open(const char *path, GError **error)
{
    /* SQLite gives its other files the permissions of this one. */
    if (!rh_disk_is_taken(path) &&
        !g_file_set_contents_full(path, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, error))
        return NULL;

    g_autoptr(RhDb) self = g_new0(RhDb, 1);

    self->idle = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
    if (check(self, sqlite3_open_v2(path, &self->handle, SQLITE_OPEN_READWRITE, NULL)))
        sqlite3_busy_timeout(self->handle, PATIENCE_MS);
    rh_db_script(self, "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL;"
                       "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
                       "PRAGMA journal_size_limit = 16777216");
    return rh_db_end(self, error) ? g_steal_pointer(&self) : NULL;
}

void rh_db_close(RhDb *self)
{
    g_hash_table_unref(self->idle);
    sqlite3_close(self->handle);
    g_clear_error(&self->failure);
    g_free(self);
}

static int bind_value(sqlite3_stmt *statement, int index, const RhValue *value)
{
    switch (value->kind) {
    case RH_VALUE_INT:
        return sqlite3_bind_int64(statement, index, value->number);
    case RH_VALUE_TEXT:
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_STATIC);
    case RH_VALUE_BLOB:
        return sqlite3_bind_blob64(statement, index, value->bytes, (sqlite3_uint64)value->number,
                                   SQLITE_STATIC);
    default:
        return sqlite3_bind_null(statement, index);
    }
}

RhRow *rh_db_query(RhDb *self, const char *sql, const RhValue *values)
{
    RhRow *row = g_new(RhRow, 1);

    *row = (RhRow){self, sql};
    if (self->failure ||
        (!g_hash_table_steal_extended(self->idle, sql, NULL, (gpointer *)&row->statement) &&
         !check(self, sqlite3_prepare_v2(self->handle, sql, -1, &row->statement, NULL))))
        return row;
    for (int i = 0; values && values[i].kind != RH_VALUE_END; i++)
        check(self, bind_value(row->statement, i + 1, &values[i]));
    return row;
}

void rh_row_free(RhRow *row)
{
    if (row->statement) {
        sqlite3_reset(row->statement);
        sqlite3_clear_bindings(row->statement);
        g_hash_table_insert(row->db->idle, (gpointer)row->sql, row->statement);
    }
    g_free(row);
}

gboolean rh_row_next(RhRow *row)
{
    if (row->db->failure)
        return FALSE;

    const int status = sqlite3_step(row->statement);

    return check(row->db, status) && status == SQLITE_ROW;
}

gboolean rh_row_is_null(RhRow *row, int column)
{
    return sqlite3_column_type(row->statement, column) == SQLITE_NULL;
}

gint64 rh_row_int(RhRow *row, int column)
{
    return sqlite3_column_int64(row->statement, column);
}

const char *rh_row_text(RhRow *row, int column)
{
    return (const char *)sqlite3_column_text(row->statement, column);
}

GString *rh_row_string(RhRow *row, int column)
{
    const char *bytes = sqlite3_column_blob(row->statement, column);

    return g_string_new_len(bytes ? bytes : "", sqlite3_column_bytes(row->statement, column));
}

gint64 rh_db_run(RhDb *self, const char *sql, const RhValue *values)
{
    RhRow *row = rh_db_query(self, sql, values);
    const gboolean has_row = rh_row_next(row);
    const gint64 first = has_row ? rh_row_int(row, 0) : 0;

    /* Outside a transaction, this is where a statement that returns rows is written. */
    if (has_row)
        check(self, sqlite3_reset(row->statement));
    rh_row_free(row);
    return first;
}

void rh_db_script(RhDb *self, const char *sql)
{
    if (!self->failure)
        check(self, sqlite3_exec(self->handle, sql, NULL, NULL, NULL));
}

int rh_db_changes(RhDb *self)
{
    return self->failure ? 0 : sqlite3_changes(self->handle);
}

void rh_db_begin(RhDb *self, RhDbAccess access)
{
    rh_db_run(self, access == RH_DB_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
}

static gboolean is_in_transaction(RhDb *self)
{
    return self->handle && !sqlite3_get_autocommit(self->handle);
}

void rh_db_cancel(RhDb *self)
{
    if (is_in_transaction(self))
        sqlite3_exec(self->handle, "ROLLBACK", NULL, NULL, NULL);
}

gboolean rh_db_end(RhDb *self, GError **error)
{
    if (is_in_transaction(self))
        rh_db_run(self, "COMMIT", NULL);
    if (!self->failure)
        return TRUE;
    rh_db_cancel(self);
    g_propagate_error(error, g_steal_pointer(&self->failure));
    return FALSE;
}
