/* Being signed in to a server. These calls wait for its answer, on any thread. */
#pragma once

#include "net/request.h"

#define RH_LOGIN_ERROR (rh_login_error_quark())

typedef enum {
    RH_LOGIN_ERROR_LATER,      /* the server is out of reach, busy or broken */
    RH_LOGIN_ERROR_SIGNED_OUT, /* the tokens have ended */
    RH_LOGIN_ERROR_NOT_FOUND,
    RH_LOGIN_ERROR_REFUSED,
} RhLoginError;

GQuark rh_login_error_quark(void);

typedef struct {
    char *address;
    char *name;
    char *access_token; /* these two are NULL until it is signed in */
    char *refresh_token;
    guint retry_after; /* the seconds that the latest failure asked to be left alone */
} RhLogin;

/* Not signed in yet. Fails for an address where a password would travel unencrypted: plain HTTP
 * goes only to this computer. */
RhLogin *rh_login_new(const char *typed_address, const char *name, GError **error);

RhLogin *rh_login_copy(const RhLogin *self);
void rh_login_free(RhLogin *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhLogin, rh_login_free)

typedef enum { RH_LOGIN_EXISTING, RH_LOGIN_REGISTER } RhLoginWay;

gboolean rh_login_start(RhLogin *self, RhLoginWay way, const char *password,
                        GCancellable *cancellable, GError **error);

gboolean rh_login_change_password(RhLogin *self, const char *present, const char *wanted,
                                  GCancellable *cancellable, GError **error);

/* A good reply to a request, which needs no address or bearer. After a 401 it refreshes the access
 * token and tries once more. */
RhReply *rh_login_send(RhLogin *self, const RhRequest *request, GCancellable *cancellable,
                       GError **error);

/* The same for an answer that must be an object. Returns a new reference. */
JsonObject *rh_login_ask(RhLogin *self, const RhRequest *request, GCancellable *cancellable,
                         GError **error);

/* For a caller that finds an answer wanting. Is FALSE. */
gboolean rh_login_reject_answer(GError **error);
