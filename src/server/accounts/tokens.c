#include "server/accounts/tokens.h"

#include "engine/json.h"
#include "progress/days.h"

#include <jwt.h>
#include <stdlib.h>

enum { LONGEST_TOKEN = 1024 };

static const struct {
    const char *name;
    long days;
} kinds[] = {[RH_TOKEN_ACCESS] = {"access", 1}, [RH_TOKEN_REFRESH] = {"refresh", 30}};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(jwt_t, jwt_free)

static long now(void)
{
    return (long)(g_get_real_time() / G_USEC_PER_SEC);
}

char *rh_jwt_issue(const char *secret, RhTokenKind kind, const char *subject)
{
    g_autoptr(jwt_t) jwt = NULL;
    const long issued = now();

    /* These fail only for lack of memory. */
    if (jwt_new(&jwt) || jwt_add_grant(jwt, "sub", subject) ||
        jwt_add_grant(jwt, "kind", kinds[kind].name) || jwt_add_grant_int(jwt, "iat", issued) ||
        jwt_add_grant_int(jwt, "exp", issued + kinds[kind].days * RH_SECONDS_A_DAY) ||
        jwt_set_alg(jwt, JWT_ALG_HS256, (const guchar *)secret, (int)strlen(secret)))
        g_error("libjwt could not make a token");

    char *encoded = jwt_encode_str(jwt);
    char *token = g_strdup(encoded);

    free(encoded);
    return token;
}

/* libjwt would try whichever algorithm the token names, so only ours gets that far. */
static gboolean names_hs256(const char *token)
{
    g_autofree char *part = g_strndup(token, strcspn(token, "."));
    g_autofree char *header = g_strconcat(part, "==", NULL);
    gsize length = 0;

    g_base64_decode_inplace(g_strdelimit(g_strdelimit(header, "-", '+'), "_", '/'), &length);

    g_autoptr(JsonNode) root = rh_json_parse(header, (gssize)length, NULL);

    return root && JSON_NODE_HOLDS_OBJECT(root) &&
           g_strcmp0(rh_json_get_text(json_node_get_object(root), "alg", NULL), "HS256") == 0;
}

char *rh_jwt_check(const char *secret, RhTokenKind kind, const char *token)
{
    g_autoptr(jwt_t) jwt = NULL;

    if (!token || strlen(token) > LONGEST_TOKEN || !names_hs256(token) ||
        jwt_decode(&jwt, token, (const guchar *)secret, (int)strlen(secret)) != 0 ||
        jwt_get_alg(jwt) != JWT_ALG_HS256 || jwt_get_grant_int(jwt, "exp") <= now() ||
        g_strcmp0(jwt_get_grant(jwt, "kind"), kinds[kind].name) != 0)
        return NULL;
    return g_strdup(jwt_get_grant(jwt, "sub"));
}
