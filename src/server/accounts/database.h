/* A connection to the accounts' database, for one thread at a time.
 *
 * The first failure sticks: later statements do nothing and give no rows, until rh_db_end() takes
 * the transaction back and reports it. So only that call needs checking. */
#pragma once

#include <glib.h>

#define RH_DATABASE_NAME "accounts.sqlite"

typedef struct RhDb RhDb;

/* Makes the file if need be, for its owner alone. */
RhDb *rh_db_open(const char *path, GError **error);
void rh_db_close(RhDb *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhDb, rh_db_close)

typedef enum {
    RH_VALUE_END,
    RH_VALUE_NULL,
    RH_VALUE_INT,
    RH_VALUE_TEXT,
    RH_VALUE_BLOB
} RhValueKind;

typedef struct {
    RhValueKind kind;
    gint64 number; /* or the length of a blob */
    const void *bytes;
} RhValue;

#define RH_NULL ((RhValue){RH_VALUE_NULL})
#define RH_INT(number) ((RhValue){RH_VALUE_INT, (gint64)(number)})
#define RH_TEXT(text) ((RhValue){RH_VALUE_TEXT, 0, (text)})
#define RH_BLOB(bytes, length) ((RhValue){RH_VALUE_BLOB, (gint64)(length), (bytes)})

/* A statement's parameters, in order. Text may be NULL. */
#define RH_WITH(...) ((const RhValue[]){__VA_ARGS__, {RH_VALUE_END}})

typedef struct RhRow RhRow;

/* `sql` is static, and `values` may be NULL. What they point at must outlive the result. */
RhRow *rh_db_query(RhDb *self, const char *sql, const RhValue *values);
void rh_row_free(RhRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhRow, rh_row_free)

gboolean rh_row_next(RhRow *row);
gboolean rh_row_is_null(RhRow *row, int column);
gint64 rh_row_int(RhRow *row, int column);

/* Good until the next row. A null gives NULL. */
const char *rh_row_text(RhRow *row, int column);

/* A new copy of a blob. */
GString *rh_row_string(RhRow *row, int column);

/* Runs a statement. Gives the first column of its first row, or 0. */
gint64 rh_db_run(RhDb *self, const char *sql, const RhValue *values);

/* Runs statements without parameters. */
void rh_db_script(RhDb *self, const char *sql);

/* How many rows the latest statement added, changed or deleted. */
int rh_db_changes(RhDb *self);

typedef enum { RH_DB_READ, RH_DB_WRITE } RhDbAccess;

void rh_db_begin(RhDb *self, RhDbAccess access);

/* Takes back any transaction. */
void rh_db_cancel(RhDb *self);

/* Puts any transaction on the disk; or fails with the first failure since the last call. A full
 * disk is G_IO_ERROR_NO_SPACE. */
gboolean rh_db_end(RhDb *self, GError **error);
