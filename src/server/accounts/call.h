/* One request about accounts, as its handler sees it. Handlers run off the main thread, may wait,
 * and answer here. An open transaction is committed before the answer goes, or taken back if that
 * is a refusal. */
#pragma once

#include "engine/game.h"
#include "server/accounts/database.h"
#include "server/context.h"

typedef struct {
    const RhServerContext *context;
    RhExchange *exchange; /* only to read */
    RhDb *db;
    JsonObject *body; /* if the route takes one */
    gint64 account;   /* if the route needs a token */

    guint status;
    const char *code; /* of a refusal */
    char *text;       /* its message, or the answer; NULL for a refusal by `account-bytes` */
    const char *content_type;
    gboolean has_work_for_judge;
} RhCall;

typedef void (*RhHandler)(RhCall *call);

void rh_call_answer(RhCall *call, JsonObject *object);

/* Takes over `text`. */
void rh_call_answer_text(RhCall *call, const char *content_type, char *text);

/* {"ok":true}, to which more may be added. */
JsonObject *rh_call_new_ok(void);

/* These are FALSE. */
gboolean rh_call_refuse(RhCall *call, guint status, const char *code, const char *message);
gboolean rh_call_refuse_token(RhCall *call);
gboolean rh_call_refuse_request(RhCall *call, const GError *error);

/* A member of the body; or NULL, having refused. */
const char *rh_call_get_text(RhCall *call, const char *key);

/* Begins a transaction; or refuses, if the account has gone meanwhile. */
gboolean rh_call_begin(RhCall *call, RhDbAccess access);

/* The bytes that the account holds. */
gint64 rh_call_count_bytes(RhCall *call);

/* Refuses if the account has grown from `before` to past `account-bytes`. */
gboolean rh_call_check_room(RhCall *call, gint64 before);

/* The largest page that either side of a sync should send. */
gsize rh_call_page_bytes(RhCall *call);
