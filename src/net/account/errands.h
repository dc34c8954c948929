/* What a person asks of their account. Each calls `done` as an RhAccountJob does. */
#pragma once

#include "net/account/account.h"

/* Takes the login. */
void rh_account_sign_in(RhAccount *account, RhLogin *login, RhLoginWay way, const char *password,
                        gpointer owner, RhAccountDone done);

void rh_account_change_password(RhAccount *account, const char *present, const char *wanted,
                                gpointer owner, RhAccountDone done);

/* The `data` that `done` gets. */
typedef struct {
    const char *method;
    char *path;
    gboolean raw;
    RhReply *reply; /* NULL after a failure */
} RhAccountQuestion;

/* A request without a body. `method` is static. */
void rh_account_ask(RhAccount *account, const char *method, const char *path, gboolean raw,
                    gpointer owner, RhAccountDone done);

/* Whether the answer to "api/account" says that it is on the leaderboards. */
gboolean rh_account_answer_has_joined(const RhAccountQuestion *question);
