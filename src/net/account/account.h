/* The account that a data folder is signed in to. Its server and name are kept in a file, and its
 * tokens only in the keyring. Main thread only, and nothing here waits.
 *
 * Signals:
 *   "changed" ()   the status has. */
#pragma once

#include "net/account/login.h"

#define RH_TYPE_ACCOUNT (rh_account_get_type())
G_DECLARE_FINAL_TYPE(RhAccount, rh_account, RH, ACCOUNT, GObject)

typedef enum {
    RH_ACCOUNT_SIGNED_OUT,
    RH_ACCOUNT_UNLOCKING, /* it is asking the keyring */
    RH_ACCOUNT_SIGNED_IN,
} RhAccountState;

typedef struct {
    RhAccountState state;
    const char *address; /* these two are the last that were used, or NULL */
    const char *name;
    /* A sentence, or NULL. Signed out, it says why; signed in, that there is no keyring. */
    const char *trouble;
    gboolean is_saving; /* the keyring is being changed */
} RhAccountStatus;

/* Touches no file. */
RhAccount *rh_account_new(const char *folder);

/* Asks the keyring for the tokens, if the last run was signed in. Only the first call does
 * anything.
 */
void rh_account_resume(RhAccount *self);

/* Cancels all that is under way. */
void rh_account_stop(RhAccount *self);

/* Good until the next "changed". */
RhAccountStatus rh_account_get_status(RhAccount *self);
const char *rh_account_get_folder(RhAccount *self);

void rh_account_sign_out(RhAccount *self);

/* Work that uses a copy of the login, on another thread. Signing out cancels it. */
typedef gboolean (*RhAccountWork)(RhLogin *login, gpointer data, GCancellable *cancellable,
                                  GError **error);

/* Called on the main thread, unless the work's `owner` has gone. `error` is NULL after a success.
 */
typedef void (*RhAccountDone)(gpointer owner, gpointer data, const GError *error);

typedef struct {
    RhAccountWork work;
    gpointer data;
    GDestroyNotify free_data;
    gpointer owner; /* a GObject, of which no reference is kept */
    RhAccountDone done;
} RhAccountJob;

/* While signed in. New tokens are kept, and if they have ended it signs out. */
void rh_account_run(RhAccount *self, const RhAccountJob *job);

/* The same with a login that the work signs in, which it takes. */
void rh_account_run_as(RhAccount *self, RhLogin *login, const RhAccountJob *job);
