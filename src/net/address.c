#include "net/address.h"

#include "engine/error.h"
#include "engine/language.h"

#include <gio/gio.h>

enum { LONGEST_ADDRESS = 1024 };

static gboolean is_local_host(const char *host)
{
    g_autoptr(GInetAddress) number = g_inet_address_new_from_string(host);

    if (number)
        return g_inet_address_get_is_loopback(number) || g_inet_address_get_is_site_local(number) ||
               g_inet_address_get_is_link_local(number);
    return !strchr(host, '.') || g_str_has_suffix(host, ".local") ||
           g_str_has_suffix(host, ".localhost");
}

/* NULL for one that no server speaks. */
static const char *choose_scheme(const char *given, const char *host)
{
    if (!given)
        return is_local_host(host) ? "http" : "https";
    if (g_str_equal(given, "http") || g_str_equal(given, "ws"))
        return "http";
    return g_str_equal(given, "https") || g_str_equal(given, "wss") ? "https" : NULL;
}

static gboolean has_only_graphic_ascii(const char *text)
{
    while (g_ascii_isgraph(*text))
        text++;
    return *text == '\0';
}

static char *normalize(const char *bare)
{
    const gboolean has_scheme = strstr(bare, "://") != NULL;
    g_autofree char *whole = g_strconcat(has_scheme ? "" : "http://", bare, NULL);
    g_autoptr(GUri) uri = g_uri_parse(whole, G_URI_FLAGS_ENCODED, NULL);

    if (!uri || !g_uri_get_host(uri) || !*g_uri_get_host(uri) || g_uri_get_userinfo(uri) ||
        g_uri_get_port(uri) == 0)
        return NULL;

    g_autofree char *host = g_ascii_strdown(g_uri_get_host(uri), -1);
    const char *scheme = choose_scheme(has_scheme ? g_uri_get_scheme(uri) : NULL, host);
    const char *path = g_uri_get_path(uri);
    g_autofree char *folder = g_strconcat(path, g_str_has_suffix(path, "/") ? "" : "/", NULL);

    if (!scheme || !has_only_graphic_ascii(host) || !has_only_graphic_ascii(folder))
        return NULL;

    const int port = g_uri_get_port(uri);
    const int usual_port = g_str_equal(scheme, "http") ? 80 : 443;

    return g_uri_join(G_URI_FLAGS_ENCODED, scheme, NULL, host, port == usual_port ? -1 : port,
                      folder, NULL, NULL);
}

char *rh_address_parse(const char *typed, GError **error)
{
    g_autofree char *bare = g_strstrip(g_utf8_make_valid(typed, -1));
    char *address = strlen(bare) <= LONGEST_ADDRESS ? normalize(bare) : NULL;

    if (!address)
        rh_fail(error, RH_ERROR_USAGE,
                _("That is not a server’s address. One looks like “games.example.org” or "
                  "“192.168.1.20:8080”."));
    return address;
}

gboolean rh_address_is_local(const char *address)
{
    g_autoptr(GUri) uri = g_uri_parse(address, G_URI_FLAGS_ENCODED, NULL);

    return uri && g_uri_get_host(uri) && is_local_host(g_uri_get_host(uri));
}

char *rh_address_describe(const char *address)
{
    const char *start = strstr(address, "://") + strlen("://");

    return g_strndup(start, strlen(start) - 1);
}
