/* The file of all tables, in SQLite. Any thread may call these, and each waits for the disk. */
#pragma once

#include "server/tables/codes.h"

typedef struct RhDatabase RhDatabase;

/* What one change added to a game's log. */
typedef struct {
    char *text;     /* whole lines of its file */
    guint64 intent; /* stands for the id of the message that caused it, or 0 */
    guint revision; /* the game's, after it */
} RhLogEntry;

/* An empty array of RhLogEntry that frees their text. */
GArray *rh_log_entries_new(void);

/* A table as it is stored, or what has changed of it. */
typedef struct {
    RhCode code;
    gint64 changed;  /* in milliseconds since 1970 */
    char *lobby;     /* NULL if it has not changed */
    GArray *hashes;  /* RhTokenHash; given with a lobby, and not read back */
    GArray *entries; /* RhLogEntry, or NULL */
} RhStoredTable;

void rh_stored_table_clear(RhStoredTable *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhStoredTable, rh_stored_table_clear)

RhDatabase *rh_database_open(const char *folder, GError **error);
void rh_database_close(RhDatabase *self);

/* Maps the text of every code to its table's RhOrigin. */
gboolean rh_database_list(RhDatabase *self, GHashTable *codes, GError **error);

/* `code` is left empty if no table has the token. */
gboolean rh_database_find(RhDatabase *self, const RhTokenHash *hash, RhCode *code, GError **error);

/* Fills in all but `code`. There is no lobby if there is no such table. */
gboolean rh_database_read(RhDatabase *self, RhStoredTable *table, GError **error);

enum { RH_EXPIRED_AT_ONCE = 20 };

/* All or nothing, with one sync. One thread at a time. It also deletes some of the tables that have
 * not changed since `cutoff`, unless that is 0, and adds each RhCode to `expired`. */
gboolean rh_database_write(RhDatabase *self, const RhStoredTable *tables, guint count,
                           gint64 cutoff, GArray *expired, GError **error);
