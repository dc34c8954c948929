#include "server/site/site.h"

#include "games/registry.h"
#include "server/site/covers.h"
#include "server/site/page.h"

enum { MAX_SEARCH_CHARACTERS = 60 };

struct RhSite {
    RhBundle *bundle;
    char *policy;
    GHashTable *pages; /* from an RhLanguage to its RhAsset */
    RhCovers *covers;
};

static void refuse_missing(RhExchange *exchange)
{
    rh_exchange_refuse(exchange, 404, "NOT_FOUND", "%s", _("There is nothing at this address."));
}

static void page_cb(RhExchange *exchange, gpointer data)
{
    RhSite *self = data;
    const RhLanguage *language = rh_exchange_get_language(exchange);
    RhAsset *page = g_hash_table_lookup(self->pages, language);

    if (!page) {
        g_autoptr(GBytes) html = rh_site_page_write(self->bundle);

        page = rh_asset_new("text/html; charset=utf-8", html);
        g_hash_table_insert(self->pages, (gpointer)language, page);
    }
    rh_exchange_add_header(exchange, "Content-Security-Policy", self->policy);
    rh_exchange_add_header(exchange, "Referrer-Policy", "no-referrer");
    rh_exchange_add_header(exchange, "X-Frame-Options", "DENY");
    rh_exchange_add_header(exchange, "Permissions-Policy",
                           "camera=(), microphone=(), geolocation=()");
    rh_exchange_add_header(exchange, "Vary", "Accept-Language");
    rh_asset_serve(page, exchange, "no-cache");
}

/* The version is part of the path, so a file can be kept for ever and versions never mix. */
static void file_cb(RhExchange *exchange, gpointer data)
{
    const RhBundle *bundle = ((RhSite *)data)->bundle;
    g_auto(GStrv) parts = g_strsplit(rh_exchange_get_wildcard(exchange), "/", 2);
    RhAsset *asset = g_strv_length(parts) == 2 && g_str_equal(parts[0], bundle->version)
                         ? g_hash_table_lookup(bundle->assets, parts[1])
                         : NULL;

    if (asset)
        rh_asset_serve(asset, exchange, "max-age=31536000, immutable");
    else
        refuse_missing(exchange);
}

static void cover_cb(RhExchange *exchange, gpointer data)
{
    RhSite *self = data;

    if (!rh_covers_serve(self->covers, exchange, rh_exchange_get_wildcard(exchange)))
        refuse_missing(exchange);
}

static void search_cb(RhExchange *exchange, gpointer data)
{
    const char *words = rh_exchange_get_query(exchange, "words");
    g_autoptr(JsonArray) ids = json_array_new();

    if (words && g_utf8_strlen(words, -1) <= MAX_SEARCH_CHARACTERS) {
        g_autoptr(GPtrArray) games = rh_games_search(words);

        for (guint i = 0; i < games->len; i++)
            json_array_add_string_element(ids, ((const RhGame *)games->pdata[i])->id);
    }
    rh_exchange_answer_array(exchange, ids);
}

RhSite *rh_site_new(const RhServerContext *context)
{
    RhSite *self = g_new(RhSite, 1);

    self->bundle = rh_bundle_load();
    self->policy = rh_site_page_policy(self->bundle);
    self->pages = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rh_asset_free);
    self->covers = rh_covers_new();
    rh_http_route(context->http, "GET", "/", page_cb, self);
    rh_http_route(context->http, "GET", "/static/*", file_cb, self);
    rh_http_route(context->http, "GET", "/covers/*", cover_cb, self);
    rh_http_route(context->http, "GET", "/search", search_cb, self);
    return self;
}

void rh_site_free(RhSite *self)
{
    rh_covers_free(self->covers);
    g_hash_table_unref(self->pages);
    g_free(self->policy);
    rh_bundle_free(self->bundle);
    g_free(self);
}
