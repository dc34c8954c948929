/* What requests and the operator's commands both do to an account. */
#pragma once

#include "server/accounts/database.h"

/* The account with this name in any spelling, or 0. */
gint64 rh_user_find(RhDb *db, const char *name);

/* Ends all of its tokens. */
void rh_user_set_password(RhDb *db, gint64 account, const char *hash);

/* Outside a transaction. What it held is overwritten in the database's files. */
void rh_user_remove(RhDb *db, gint64 account);

/* Numbers one more change to what the account holds, which grows by `bytes`. */
gint64 rh_user_note_change(RhDb *db, gint64 account, gint64 bytes);
void rh_user_charge(RhDb *db, gint64 account, gint64 bytes);
