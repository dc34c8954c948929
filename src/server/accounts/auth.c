/* Signing up, signing in, and the account itself. */
#include "server/accounts/credentials.h"
#include "server/accounts/handlers.h"
#include "server/accounts/tokens.h"
#include "server/accounts/users.h"

static void set_token(RhCall *call, JsonObject *answer, RhTokenKind kind, const char *subject)
{
    g_autofree char *token = rh_jwt_issue(call->context->jwt_secret, kind, subject);

    json_object_set_string_member(
        answer, kind == RH_TOKEN_ACCESS ? "access_token" : "refresh_token", token);
}

static void refuse_login(RhCall *call)
{
    rh_call_refuse(call, 401, "WRONG_LOGIN", _("The name or the password is wrong."));
}

/* Unless the password has changed while it was being checked. */
static void answer_tokens(RhCall *call, gint64 account, const char *hash)
{
    g_autoptr(RhRow) row =
        rh_db_query(call->db, "SELECT subject, name FROM accounts WHERE id = ? AND password = ?",
                    RH_WITH(RH_INT(account), RH_TEXT(hash)));
    g_autoptr(JsonObject) answer = json_object_new();

    if (!rh_row_next(row)) {
        refuse_login(call);
        return;
    }
    set_token(call, answer, RH_TOKEN_ACCESS, rh_row_text(row, 0));
    set_token(call, answer, RH_TOKEN_REFRESH, rh_row_text(row, 0));
    json_object_set_string_member(answer, "username", rh_row_text(row, 1));
    rh_call_answer(call, answer);
}

static char *hash_or_refuse(RhCall *call, const char *password)
{
    g_autoptr(GError) error = NULL;
    char *hash = rh_password_hash(password, &error);

    if (!hash)
        rh_call_refuse(call, 400, "BAD_PASSWORD", error->message);
    return hash;
}

static void add_account(RhCall *call, const char *name, const char *hash)
{
    g_autofree char *key = rh_name_key(name);
    g_autofree char *subject = rh_random_word();
    g_autofree char *epoch = rh_random_word();
    const gint64 account = rh_db_run(
        call->db,
        "INSERT INTO accounts (name, name_key, password, subject, epoch, created)"
        " VALUES (?, ?, ?, ?, ?, unixepoch()) ON CONFLICT DO NOTHING RETURNING id",
        RH_WITH(RH_TEXT(name), RH_TEXT(key), RH_TEXT(hash), RH_TEXT(subject), RH_TEXT(epoch)));

    if (account)
        answer_tokens(call, account, hash);
    else
        rh_call_refuse(call, 409, "NAME_TAKEN", _("That name is taken on this server."));
}

void rh_handle_register(RhCall *call)
{
    if (call->context->registration_closed) {
        rh_call_refuse(call, 403, "REGISTRATION_CLOSED", _("This server takes no new accounts."));
        return;
    }

    const char *typed = rh_call_get_text(call, "username");
    const char *password = typed ? rh_call_get_text(call, "password") : NULL;

    if (!password)
        return;

    g_autoptr(GError) error = NULL;
    g_autofree char *name = rh_name_clean(typed, &error);
    g_autofree char *hash = name ? hash_or_refuse(call, password) : NULL;

    if (!name)
        rh_call_refuse(call, 400, "BAD_NAME", error->message);
    else if (hash)
        add_account(call, name, hash);
}

/* The account's hash, if the password is its own. */
static char *check_password(RhCall *call, gint64 account, const char *password)
{
    RhRow *row = rh_db_query(call->db, "SELECT password FROM accounts WHERE id = ?",
                             RH_WITH(RH_INT(account)));
    g_autofree char *hash = rh_row_next(row) ? g_strdup(rh_row_text(row, 0)) : NULL;

    rh_row_free(row);
    return rh_password_fits(password, NULL) && rh_password_matches(password, hash)
               ? g_steal_pointer(&hash)
               : NULL;
}

void rh_handle_login(RhCall *call)
{
    const char *name = rh_call_get_text(call, "username");
    const char *password = name ? rh_call_get_text(call, "password") : NULL;

    if (!password)
        return;

    const gint64 account = rh_user_find(call->db, name);
    g_autofree char *hash = check_password(call, account, password);

    if (hash)
        answer_tokens(call, account, hash);
    else
        refuse_login(call);
}

/* The subject of a good token, whose account becomes the call's; or NULL, having refused. */
static char *accept_token(RhCall *call, RhTokenKind kind, const char *token)
{
    g_autofree char *subject = rh_jwt_check(call->context->jwt_secret, kind, token);

    call->account =
        rh_db_run(call->db, "SELECT id FROM accounts WHERE subject = ?", RH_WITH(RH_TEXT(subject)));
    if (call->account)
        return g_steal_pointer(&subject);
    rh_call_refuse_token(call);
    return NULL;
}

gboolean rh_authenticate(RhCall *call)
{
    g_autofree char *subject =
        accept_token(call, RH_TOKEN_ACCESS, rh_exchange_get_bearer(call->exchange));

    return subject != NULL;
}

void rh_handle_refresh(RhCall *call)
{
    const char *token = rh_call_get_text(call, "refresh_token");
    g_autofree char *subject = token ? accept_token(call, RH_TOKEN_REFRESH, token) : NULL;
    g_autoptr(JsonObject) answer = json_object_new();

    if (!subject)
        return;
    set_token(call, answer, RH_TOKEN_ACCESS, subject);
    rh_call_answer(call, answer);
}

void rh_handle_password(RhCall *call)
{
    const char *present = rh_call_get_text(call, "password");
    const char *wanted = present ? rh_call_get_text(call, "new_password") : NULL;
    g_autofree char *hash = wanted ? hash_or_refuse(call, wanted) : NULL;

    if (!hash)
        return;

    g_autofree char *old_hash = check_password(call, call->account, present);

    if (!old_hash) {
        rh_call_refuse(call, 403, "WRONG_PASSWORD", _("The present password is wrong."));
        return;
    }
    /* The token is looked at again, in case the operator has reset the password meanwhile. */
    rh_db_begin(call->db, RH_DB_WRITE);
    if (!rh_authenticate(call))
        return;
    rh_user_set_password(call->db, call->account, hash);
    answer_tokens(call, call->account, hash);
}

void rh_handle_account(RhCall *call)
{
    g_autoptr(RhRow) row = rh_db_query(call->db,
                                       "SELECT name, leaderboard, bytes,"
                                       " (SELECT count(claim) FROM results WHERE account = ?1),"
                                       " (SELECT count(digest) FROM games WHERE account = ?1)"
                                       " FROM accounts WHERE id = ?1",
                                       RH_WITH(RH_INT(call->account)));
    g_autoptr(JsonObject) answer = json_object_new();

    if (!rh_row_next(row)) {
        rh_call_refuse_token(call);
        return;
    }
    json_object_set_string_member(answer, "username", rh_row_text(row, 0));
    json_object_set_boolean_member(answer, "leaderboard", rh_row_int(row, 1) != 0);
    json_object_set_int_member(answer, "results", rh_row_int(row, 3));
    json_object_set_int_member(answer, "games", rh_row_int(row, 4));
    json_object_set_int_member(answer, "bytes", rh_row_int(row, 2));
    json_object_set_int_member(answer, "most_bytes",
                               (gint64)call->context->limits.of[RH_LIMIT_ACCOUNT_BYTES]);
    rh_call_answer(call, answer);
}

void rh_handle_removal(RhCall *call)
{
    g_autoptr(JsonObject) answer = rh_call_new_ok();

    rh_user_remove(call->db, call->account);
    rh_call_answer(call, answer);
}
