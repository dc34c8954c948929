#include "server/http/router.h"

#include "engine/text.h"
#include "server/http/exchange-private.h"

static gboolean matches(const char *pattern, const char *path, char **wildcard)
{
    const char *star = strchr(pattern, '*');

    if (!star)
        return g_str_equal(pattern, path);
    if (strncmp(pattern, path, (gsize)(star - pattern)) != 0)
        return FALSE;
    path += star - pattern;

    const gsize length = star[1] ? strcspn(path, "/") : strlen(path);

    if (star[1] && (length == 0 || !g_str_equal(star + 1, path + length)))
        return FALSE;
    *wildcard = g_strndup(path, length);
    return TRUE;
}

/* Through digests, so that the time taken says nothing of the secret. */
static gboolean is_secret(const char *shown, const char *secret)
{
    g_autofree char *a = g_compute_checksum_for_string(G_CHECKSUM_SHA256, shown ? shown : "", -1);
    g_autofree char *b = g_compute_checksum_for_string(G_CHECKSUM_SHA256, secret, -1);

    return g_str_equal(a, b);
}

static gboolean may_use(const RhRoute *route, RhExchange *exchange, gboolean is_upgrade)
{
    if (is_upgrade != (route->open != NULL))
        rh_exchange_refuse(exchange, 400, "BAD_REQUEST", "%s",
                           is_upgrade ? _("There is no WebSocket at this address.")
                                      : _("This address takes only a WebSocket."));
    else if ((is_upgrade || !g_str_equal(route->method, "GET")) && rh_exchange_is_foreign(exchange))
        rh_exchange_refuse(exchange, 403, "FOREIGN_ORIGIN", "%s",
                           _("A page from another site may not use this server."));
    else if (route->bearer && !is_secret(rh_exchange_get_bearer(exchange), route->bearer))
        rh_exchange_refuse(exchange, 401, "UNAUTHORIZED", "%s",
                           _("The secret is missing or wrong."));
    return exchange->status == 0;
}

const RhRoute *rh_router_find(const GArray *routes, RhExchange *exchange, gboolean is_upgrade)
{
    const char *method = g_str_equal(exchange->method, "HEAD") ? "GET" : exchange->method;
    g_autoptr(GString) allowed = g_string_new(NULL);

    for (guint i = 0; i < routes->len; i++) {
        const RhRoute *route = &g_array_index(routes, RhRoute, i);
        g_autofree char *wildcard = NULL;

        if (!matches(route->pattern, exchange->path, &wildcard))
            continue;
        /* A route for every path is only for those that no other knows. */
        if (g_str_equal(route->pattern, "/*") &&
            (allowed->len > 0 || !g_str_equal(route->method, method)))
            continue;
        if (g_str_equal(route->method, method)) {
            exchange->pattern = route->pattern;
            exchange->wildcard = g_steal_pointer(&wildcard);
            return may_use(route, exchange, is_upgrade) ? route : NULL;
        }
        rh_text_append_item(allowed, route->method);
    }
    if (allowed->len == 0) {
        rh_exchange_refuse(exchange, 404, "NOT_FOUND", "%s",
                           _("There is nothing at this address."));
    } else {
        rh_exchange_add_header(exchange, "Allow", allowed->str);
        rh_exchange_refuse(exchange, 405, "BAD_METHOD", _("This address takes only %s."),
                           allowed->str);
    }
    return NULL;
}
