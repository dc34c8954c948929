#include "server/accounts/users.h"

#include "server/accounts/credentials.h"

gint64 rh_user_find(RhDb *db, const char *name)
{
    g_autofree char *key = rh_name_key(name);

    return rh_db_run(db, "SELECT id FROM accounts WHERE name_key = ?", RH_WITH(RH_TEXT(key)));
}

void rh_user_set_password(RhDb *db, gint64 account, const char *hash)
{
    g_autofree char *subject = rh_random_word();

    rh_db_run(db, "UPDATE accounts SET password = ?, subject = ? WHERE id = ?",
              RH_WITH(RH_TEXT(hash), RH_TEXT(subject), RH_INT(account)));
}

void rh_user_remove(RhDb *db, gint64 account)
{
    rh_db_run(db, "DELETE FROM accounts WHERE id = ?", RH_WITH(RH_INT(account)));
    rh_db_run(db, "PRAGMA wal_checkpoint(TRUNCATE)", NULL);
}

gint64 rh_user_note_change(RhDb *db, gint64 account, gint64 bytes)
{
    return rh_db_run(
        db, "UPDATE accounts SET seq = seq + 1, bytes = bytes + ? WHERE id = ? RETURNING seq",
        RH_WITH(RH_INT(bytes), RH_INT(account)));
}

void rh_user_charge(RhDb *db, gint64 account, gint64 bytes)
{
    rh_db_run(db, "UPDATE accounts SET bytes = bytes + ? WHERE id = ?",
              RH_WITH(RH_INT(bytes), RH_INT(account)));
}
