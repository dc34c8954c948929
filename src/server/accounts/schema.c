#include "server/accounts/schema.h"

#include "engine/error.h"
#include "engine/language.h"

#define OF_ACCOUNT "account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
#define OF_GAME "game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"

/* A database's version is how many of these it has had. A released one never changes. */
static const char *const migrations[] = {
    /* Tokens name the `subject`, and cursors the `epoch`: a new one ends them all. `seq` numbers
     * the account's changes. */
    "CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,"
    " name_key TEXT NOT NULL UNIQUE, password TEXT NOT NULL, subject TEXT NOT NULL UNIQUE,"
    " epoch TEXT NOT NULL, created INTEGER NOT NULL, seq INTEGER NOT NULL DEFAULT 0,"
    " bytes INTEGER NOT NULL DEFAULT 0, leaderboard INTEGER NOT NULL DEFAULT 0);"

    /* The ledger. Only a game's result has a `claim`, and only a challenge's that came before its
     * day was over has a `board`. */
    "CREATE TABLE results (" OF_ACCOUNT " seq INTEGER NOT NULL, digest BLOB NOT NULL, claim BLOB,"
    " board TEXT, line TEXT NOT NULL);"
    "CREATE UNIQUE INDEX results_by_seq ON results (account, seq);"
    "CREATE UNIQUE INDEX results_by_digest ON results (account, digest);"
    "CREATE INDEX results_by_claim ON results (account, claim);"
    "CREATE INDEX results_by_board ON results (account, board) WHERE board IS NOT NULL;"

    /* A deleted copy has a `trail` in place of its text: a mark of each point that it went by. */
    "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, " OF_ACCOUNT
    " copy INTEGER NOT NULL, seq INTEGER NOT NULL, identity TEXT NOT NULL, digest TEXT,"
    " bytes INTEGER, trail BLOB, text BLOB);"
    "CREATE UNIQUE INDEX games_by_seq ON games (account, seq);"
    "CREATE INDEX games_by_identity ON games (account, identity);"
    "CREATE INDEX games_by_digest ON games (account, digest);"

    /* How long each copy was at each change. */
    "CREATE TABLE growth (" OF_GAME " seq INTEGER NOT NULL, bytes INTEGER NOT NULL,"
    " PRIMARY KEY (game, seq)) WITHOUT ROWID;"

    /* The start of a game whose last piece has yet to come. */
    "CREATE TABLE drafts (" OF_ACCOUNT " digest TEXT NOT NULL, at INTEGER NOT NULL,"
    " text BLOB NOT NULL, UNIQUE (account, digest));"

    /* The games that wait to be replayed for the leaderboards. */
    "CREATE TABLE unjudged (" OF_GAME OF_ACCOUNT " PRIMARY KEY (game));"
    "CREATE INDEX unjudged_by_account ON unjudged (account);"

    /* What a replay gave. It is listed once the account has a result with the same `claim`. */
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, " OF_GAME OF_ACCOUNT " board TEXT NOT NULL,"
    " public_id TEXT NOT NULL UNIQUE, claim BLOB NOT NULL, game_id TEXT NOT NULL, day TEXT,"
    " options TEXT NOT NULL, seconds INTEGER, score INTEGER NOT NULL, undos INTEGER NOT NULL,"
    " hints INTEGER NOT NULL, UNIQUE (game, board));"
    "CREATE INDEX entries_by_time ON entries (account, board, seconds);"
    "CREATE INDEX entries_by_score ON entries (account, board, score);",
};

static gboolean migrate(RhDb *db, GError **error)
{
    const gint64 latest = G_N_ELEMENTS(migrations);

    rh_db_begin(db, RH_DB_WRITE);

    gint64 version = rh_db_run(db, "PRAGMA user_version", NULL);

    if (version < 0 || version > latest)
        return rh_fail(error, RH_ERROR_NEWER,
                       _("The database comes from a newer Roundhouse. Update the server."));
    for (; version < latest; version++) {
        g_autofree char *mark = g_strdup_printf("PRAGMA user_version = %d", (int)version + 1);

        rh_db_script(db, migrations[version]);
        rh_db_script(db, mark);
    }
    return rh_db_end(db, error);
}

RhDb *rh_schema_open(const char *path, GError **error)
{
    g_autoptr(RhDb) db = rh_db_open(path, error);

    if (!db || !migrate(db, error))
        return NULL;
    rh_db_script(db, "PRAGMA journal_mode = WAL");
    return rh_db_end(db, error) ? g_steal_pointer(&db) : NULL;
}
