#include "server/tables/database.h"

#include "engine/error.h"
#include "engine/language.h"

#include <sqlite3.h>
#include <string.h>

enum { VERSION = 1, BUSY_MS = 2000 };

/* A game's entries are a chain back from its head. An index by table would do the same, but then
 * each action of a group would rewrite a page of its own, where now they share the last one. */
static const char schema[] =
    "BEGIN;"
    "CREATE TABLE lobbies (code TEXT PRIMARY KEY, lobby TEXT NOT NULL);"
    "CREATE TABLE tokens (hash TEXT PRIMARY KEY, code TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX tokens_by_code ON tokens (code);"
    "CREATE TABLE heads (code TEXT PRIMARY KEY, entry INTEGER, changed INTEGER NOT NULL)"
    "    WITHOUT ROWID;"
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, previous INTEGER, intent INTEGER NOT NULL,"
    "    revision INTEGER NOT NULL, text TEXT NOT NULL);"
    "PRAGMA user_version = 1;"
    "COMMIT";

#define CHAIN                                                                                      \
    "WITH RECURSIVE chain (id) AS (SELECT entry FROM heads WHERE code = ?1 UNION "                 \
    "SELECT previous FROM entries JOIN chain USING (id)) "

typedef enum {
    BEGIN,
    COMMIT,
    ROLLBACK,
    GET_VERSION,
    LIST_CODES,
    LIST_EXPIRED,
    FIND_TOKEN,
    GET_LOBBY,
    GET_ENTRIES,
    PUT_LOBBY,
    PUT_HEAD,
    PUT_TOKEN,
    PUT_ENTRY,
    MOVE_HEAD,
    DROP_TOKENS,
    DROP_ENTRIES,
    DROP_HEAD,
    DROP_LOBBY,
    QUERY_COUNT,
} Query;

static const char *const queries[QUERY_COUNT] = {
    [BEGIN] = "BEGIN",
    [COMMIT] = "COMMIT",
    [ROLLBACK] = "ROLLBACK",
    [GET_VERSION] = "PRAGMA user_version",
    [LIST_CODES] = ("SELECT code, iif(json_valid(lobby), json_extract(lobby, '$.origin'), 0)"
                    " FROM heads LEFT JOIN lobbies USING (code)"),
    [LIST_EXPIRED] = "SELECT code FROM heads WHERE changed < ?2 LIMIT ?3",
    [FIND_TOKEN] = "SELECT code FROM tokens WHERE hash = ?1",
    [GET_LOBBY] = "SELECT lobby, changed FROM lobbies JOIN heads USING (code) WHERE code = ?1",
    [GET_ENTRIES] =
        (CHAIN "SELECT text, intent, revision FROM entries WHERE id IN chain ORDER BY id"),
    [PUT_LOBBY] = "INSERT OR REPLACE INTO lobbies VALUES (?1, ?2)",
    [PUT_HEAD] =
        "INSERT INTO heads VALUES (?1, NULL, ?2) ON CONFLICT (code) DO UPDATE SET changed = ?2",
    [PUT_TOKEN] = "INSERT OR REPLACE INTO tokens VALUES (?2, ?1)",
    [PUT_ENTRY] =
        "INSERT INTO entries VALUES (NULL, (SELECT entry FROM heads WHERE code = ?1), ?2, ?3, ?4)",
    [MOVE_HEAD] = "UPDATE heads SET entry = ?2, changed = ?3 WHERE code = ?1",
    [DROP_TOKENS] = "DELETE FROM tokens WHERE code = ?1",
    [DROP_ENTRIES] = (CHAIN "DELETE FROM entries WHERE id IN chain"),
    [DROP_HEAD] = "DELETE FROM heads WHERE code = ?1",
    [DROP_LOBBY] = "DELETE FROM lobbies WHERE code = ?1",
};

/* After a failure, its queries do nothing until it is asked how they went. */
typedef struct {
    sqlite3 *sqlite;
    sqlite3_stmt *statements[QUERY_COUNT];
    GError *failure;
} Connection;

struct RhDatabase {
    Connection writer;
    Connection reader;
    GMutex reading;
};

static void clear_entry(gpointer entry)
{
    g_free(((RhLogEntry *)entry)->text);
}

GArray *rh_log_entries_new(void)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(RhLogEntry));

    g_array_set_clear_func(entries, clear_entry);
    return entries;
}

void rh_stored_table_clear(RhStoredTable *self)
{
    g_clear_pointer(&self->lobby, g_free);
    g_clear_pointer(&self->hashes, g_array_unref);
    g_clear_pointer(&self->entries, g_array_unref);
}

static void check(Connection *self, int result)
{
    if (result != SQLITE_OK && result != SQLITE_DONE && result != SQLITE_ROW && !self->failure)
        rh_fail(&self->failure, RH_ERROR_INVALID, "tables.db: %s", sqlite3_errmsg(self->sqlite));
}

/* With `key`, which may be NULL, as its first parameter. Binding to a NULL result is harmless. */
static sqlite3_stmt *prepare(Connection *self, Query query, const char *key)
{
    if (!self->statements[query])
        check(self,
              sqlite3_prepare_v2(self->sqlite, queries[query], -1, &self->statements[query], NULL));
    if (key)
        sqlite3_bind_text(self->statements[query], 1, key, -1, SQLITE_STATIC);
    return self->statements[query];
}

/* Whether there is another row. Call it until there is not. */
static gboolean step(Connection *self, sqlite3_stmt *statement)
{
    const int result = self->failure ? SQLITE_DONE : sqlite3_step(statement);

    check(self, result);
    if (result != SQLITE_ROW)
        sqlite3_reset(statement);
    return result == SQLITE_ROW;
}

static void run(Connection *self, Query query, const char *key)
{
    step(self, prepare(self, query, key));
}

static const char *text_in(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);

    return text ? text : "";
}

static gboolean conclude(Connection *self, GError **error)
{
    if (!self->failure)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&self->failure));
    if (!sqlite3_get_autocommit(self->sqlite))
        run(self, ROLLBACK, NULL);
    g_clear_error(&self->failure);
    return FALSE;
}

static void execute(Connection *self, const char *script)
{
    if (!self->failure)
        check(self, sqlite3_exec(self->sqlite, script, NULL, NULL, NULL));
}

static void connect_to(Connection *self, const char *path)
{
    check(self,
          sqlite3_open_v2(path, &self->sqlite,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));
    sqlite3_busy_timeout(self->sqlite, BUSY_MS);
    execute(self, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                  "PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST");
}

static void disconnect(Connection *self)
{
    for (int query = 0; query < QUERY_COUNT; query++)
        sqlite3_finalize(self->statements[query]);
    sqlite3_close(self->sqlite);
}

static gboolean bring_up_to_date(Connection *self, GError **error)
{
    int version = 0;

    for (sqlite3_stmt *row = prepare(self, GET_VERSION, NULL); step(self, row);)
        version = sqlite3_column_int(row, 0);
    if (version == 0)
        execute(self, schema);
    return conclude(self, error) &&
           (version <= VERSION ||
            rh_fail(error, RH_ERROR_NEWER,
                    _("The tables were saved by a newer Roundhouse. Update it to serve them.")));
}

RhDatabase *rh_database_open(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "tables.db", NULL);
    RhDatabase *self = g_new0(RhDatabase, 1);

    g_mutex_init(&self->reading);
    connect_to(&self->writer, path);
    if (bring_up_to_date(&self->writer, error)) {
        connect_to(&self->reader, path);
        if (conclude(&self->reader, error))
            return self;
    }
    rh_database_close(self);
    return NULL;
}

void rh_database_close(RhDatabase *self)
{
    disconnect(&self->reader);
    disconnect(&self->writer);
    g_mutex_clear(&self->reading);
    g_free(self);
}

gboolean rh_database_list(RhDatabase *self, GHashTable *codes, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->reading);
    Connection *reader = &self->reader;

    for (sqlite3_stmt *row = prepare(reader, LIST_CODES, NULL); step(reader, row);)
        g_hash_table_insert(codes, g_strdup(text_in(row, 0)),
                            GINT_TO_POINTER(sqlite3_column_int(row, 1)));
    return conclude(reader, error);
}

gboolean rh_database_find(RhDatabase *self, const RhTokenHash *hash, RhCode *code, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->reading);
    Connection *reader = &self->reader;

    *code = (RhCode){0};
    for (sqlite3_stmt *row = prepare(reader, FIND_TOKEN, hash->text); step(reader, row);)
        rh_code_parse(text_in(row, 0), code);
    return conclude(reader, error);
}

gboolean rh_database_read(RhDatabase *self, RhStoredTable *table, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->reading);
    Connection *reader = &self->reader;

    table->entries = rh_log_entries_new();
    run(reader, BEGIN, NULL);
    for (sqlite3_stmt *row = prepare(reader, GET_LOBBY, table->code.text); step(reader, row);) {
        table->lobby = g_strdup(text_in(row, 0));
        table->changed = sqlite3_column_int64(row, 1);
    }
    for (sqlite3_stmt *row = prepare(reader, GET_ENTRIES, table->code.text); step(reader, row);) {
        const RhLogEntry entry = {g_strdup(text_in(row, 0)), (guint64)sqlite3_column_int64(row, 1),
                                  (guint)sqlite3_column_int(row, 2)};

        g_array_append_val(table->entries, entry);
    }
    run(reader, COMMIT, NULL);
    return conclude(reader, error);
}

static void write_lobby(Connection *self, const RhStoredTable *table)
{
    sqlite3_stmt *lobby = prepare(self, PUT_LOBBY, table->code.text);
    sqlite3_stmt *head = prepare(self, PUT_HEAD, table->code.text);
    sqlite3_stmt *token = prepare(self, PUT_TOKEN, table->code.text);

    sqlite3_bind_text(lobby, 2, table->lobby, -1, SQLITE_STATIC);
    step(self, lobby);
    sqlite3_bind_int64(head, 2, table->changed);
    step(self, head);
    run(self, DROP_TOKENS, table->code.text);
    for (guint i = 0; i < table->hashes->len; i++) {
        sqlite3_bind_text(token, 2, g_array_index(table->hashes, RhTokenHash, i).text, -1,
                          SQLITE_STATIC);
        step(self, token);
    }
}

static void write_entry(Connection *self, const RhStoredTable *table, const RhLogEntry *entry)
{
    sqlite3_stmt *put = prepare(self, PUT_ENTRY, table->code.text);
    sqlite3_stmt *move = prepare(self, MOVE_HEAD, table->code.text);

    sqlite3_bind_int64(put, 2, (gint64)entry->intent);
    sqlite3_bind_int64(put, 3, entry->revision);
    sqlite3_bind_text(put, 4, entry->text, -1, SQLITE_STATIC);
    step(self, put);
    sqlite3_bind_int64(move, 2, sqlite3_last_insert_rowid(self->sqlite));
    sqlite3_bind_int64(move, 3, table->changed);
    step(self, move);
}

static void expire(Connection *self, gint64 cutoff, GArray *expired)
{
    sqlite3_stmt *row = prepare(self, LIST_EXPIRED, NULL);

    sqlite3_bind_int64(row, 2, cutoff);
    sqlite3_bind_int(row, 3, RH_EXPIRED_AT_ONCE);
    while (step(self, row)) {
        RhCode code;

        if (rh_code_parse(text_in(row, 0), &code))
            g_array_append_val(expired, code);
    }
    for (guint i = 0; i < expired->len; i++) {
        for (Query query = DROP_TOKENS; query <= DROP_LOBBY; query++)
            run(self, query, g_array_index(expired, RhCode, i).text);
    }
}

gboolean rh_database_write(RhDatabase *self, const RhStoredTable *tables, guint count,
                           gint64 cutoff, GArray *expired, GError **error)
{
    Connection *writer = &self->writer;

    run(writer, BEGIN, NULL);
    for (guint number = 0; number < count; number++) {
        const RhStoredTable *table = &tables[number];

        if (table->lobby)
            write_lobby(writer, table);
        for (guint i = 0; table->entries && i < table->entries->len; i++)
            write_entry(writer, table, &g_array_index(table->entries, RhLogEntry, i));
    }
    if (cutoff)
        expire(writer, cutoff, expired);
    run(writer, COMMIT, NULL);
    return conclude(writer, error);
}
