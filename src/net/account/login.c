#include "net/account/login.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "net/address.h"
#include "net/foreign-text.h"

enum { LONGEST_NAME = 64 };

GQuark rh_login_error_quark(void)
{
    return g_quark_from_static_string("rh-login-error");
}

static gboolean is_safe_for_passwords(const char *address)
{
    g_autoptr(GUri) uri = g_uri_parse(address, G_URI_FLAGS_ENCODED, NULL);
    const char *host = g_uri_get_host(uri);
    g_autoptr(GInetAddress) number = g_inet_address_new_from_string(host);

    /* GIO never asks a name server about "localhost". */
    return g_str_equal(g_uri_get_scheme(uri), "https") ||
           (number ? g_inet_address_get_is_loopback(number) : g_str_equal(host, "localhost"));
}

static char *choose_address(const char *typed, GError **error)
{
    g_autofree char *address = rh_address_parse(typed, error);

    if (!address || is_safe_for_passwords(address))
        return g_steal_pointer(&address);
    if (!strstr(typed, "://"))
        return g_strconcat("https", address + strlen("http"), NULL);
    rh_fail(error, RH_ERROR_USAGE,
            _("A password goes over plain HTTP only to this computer, as others could read it on "
              "the way. Use an address that starts with https://."));
    return NULL;
}

RhLogin *rh_login_new(const char *typed_address, const char *name, GError **error)
{
    const RhLogin login = {choose_address(typed_address, error)};
    RhLogin *self = login.address ? g_memdup2(&login, sizeof login) : NULL;

    if (self)
        self->name = rh_foreign_text(name, LONGEST_NAME);
    return self;
}

RhLogin *rh_login_copy(const RhLogin *self)
{
    const RhLogin copy = {g_strdup(self->address), g_strdup(self->name),
                          g_strdup(self->access_token), g_strdup(self->refresh_token)};

    return g_memdup2(&copy, sizeof copy);
}

void rh_login_free(RhLogin *self)
{
    g_free(self->address);
    g_free(self->name);
    g_free(self->access_token);
    g_free(self->refresh_token);
    g_free(self);
}

gboolean rh_login_reject_answer(GError **error)
{
    g_set_error_literal(error, RH_LOGIN_ERROR, RH_LOGIN_ERROR_REFUSED,
                        _("The server sent something that Roundhouse cannot use."));
    return FALSE;
}

static RhLoginError kind_of_failure(const RhReply *reply)
{
    if (g_str_equal(reply->code, "BAD_TOKEN"))
        return RH_LOGIN_ERROR_SIGNED_OUT;
    if (g_str_equal(reply->code, "NOT_FOUND"))
        return RH_LOGIN_ERROR_NOT_FOUND;
    if (reply->status == 0 || reply->status == 429 ||
        (reply->status >= 500 && reply->status != 507))
        return RH_LOGIN_ERROR_LATER;
    return RH_LOGIN_ERROR_REFUSED;
}

/* Takes the reply, and gives it back if it is good. */
static RhReply *accept_reply(RhLogin *self, RhReply *taken, GError **error)
{
    g_autoptr(RhReply) reply = taken;

    self->retry_after = reply->retry_after;
    if (!reply->code)
        return g_steal_pointer(&reply);
    g_set_error_literal(error, RH_LOGIN_ERROR, kind_of_failure(reply), reply->message);
    return NULL;
}

static RhReply *send_as(RhLogin *self, const RhRequest *request, const char *bearer,
                        GCancellable *cancellable)
{
    RhRequest addressed = *request;

    addressed.address = self->address;
    addressed.bearer = bearer;
    return rh_request_send(&addressed, cancellable);
}

/* Takes the reply, which may be NULL. */
static JsonObject *object_of(RhReply *taken, GError **error)
{
    g_autoptr(RhReply) reply = taken;
    JsonObject *object = reply ? rh_reply_get_object(reply) : NULL;

    if (reply && !object)
        rh_login_reject_answer(error);
    return object ? json_object_ref(object) : NULL;
}

static JsonObject *ask_without_token(RhLogin *self, const char *path, JsonObject *body,
                                     GCancellable *cancellable, GError **error)
{
    RhReply *reply = send_as(self, &(RhRequest){.path = path, .body = body}, NULL, cancellable);

    return object_of(accept_reply(self, reply, error), error);
}

static gboolean take_token(JsonObject *answer, const char *key, char **token, GError **error)
{
    const char *text = rh_json_get_text(answer, key, NULL);

    if (!rh_foreign_is_token(text))
        return rh_login_reject_answer(error);
    g_free(*token);
    *token = g_strdup(text);
    return TRUE;
}

static gboolean take_tokens(RhLogin *self, JsonObject *answer, GError **error)
{
    const char *name = rh_json_get_text(answer, "username", NULL);

    if (name) {
        g_free(self->name);
        self->name = rh_foreign_text(name, LONGEST_NAME);
    }
    return take_token(answer, "access_token", &self->access_token, error) &&
           take_token(answer, "refresh_token", &self->refresh_token, error);
}

gboolean rh_login_start(RhLogin *self, RhLoginWay way, const char *password,
                        GCancellable *cancellable, GError **error)
{
    g_autoptr(JsonObject) body = json_object_new();

    if (!g_utf8_validate(password, -1, NULL))
        return rh_fail(error, RH_ERROR_INVALID, _("The password is not text in UTF-8."));
    json_object_set_string_member(body, "username", self->name);
    json_object_set_string_member(body, "password", password);

    g_autoptr(JsonObject) answer =
        ask_without_token(self, way == RH_LOGIN_REGISTER ? "api/auth/register" : "api/auth/login",
                          body, cancellable, error);

    return answer && take_tokens(self, answer, error);
}

gboolean rh_login_change_password(RhLogin *self, const char *present, const char *wanted,
                                  GCancellable *cancellable, GError **error)
{
    g_autoptr(JsonObject) body = json_object_new();

    json_object_set_string_member(body, "password", present);
    json_object_set_string_member(body, "new_password", wanted);

    g_autoptr(JsonObject) answer = rh_login_ask(
        self, &(RhRequest){.path = "api/account/password", .body = body}, cancellable, error);

    return answer && take_tokens(self, answer, error);
}

static gboolean refresh(RhLogin *self, GCancellable *cancellable, GError **error)
{
    g_autoptr(JsonObject) body = json_object_new();

    json_object_set_string_member(body, "refresh_token", self->refresh_token);

    g_autoptr(JsonObject) answer =
        ask_without_token(self, "api/auth/refresh", body, cancellable, error);

    return answer && take_token(answer, "access_token", &self->access_token, error);
}

RhReply *rh_login_send(RhLogin *self, const RhRequest *request, GCancellable *cancellable,
                       GError **error)
{
    RhReply *reply = send_as(self, request, self->access_token, cancellable);

    if (reply->status == 401) {
        rh_reply_free(reply);
        if (!refresh(self, cancellable, error))
            return NULL;
        reply = send_as(self, request, self->access_token, cancellable);
    }
    return accept_reply(self, reply, error);
}

JsonObject *rh_login_ask(RhLogin *self, const RhRequest *request, GCancellable *cancellable,
                         GError **error)
{
    return object_of(rh_login_send(self, request, cancellable, error), error);
}
