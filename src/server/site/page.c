#include "server/site/page.h"

#include "web/words/words.h"

enum { SHA256_BYTES = 32 };

static char *write_links(const RhBundle *bundle)
{
    GString *links = g_string_new(NULL);

    for (guint i = 0; i < bundle->sheets->len; i++)
        g_string_append_printf(links, "<link rel=\"stylesheet\" href=\"static/%s/%s\">\n",
                               bundle->version, (const char *)bundle->sheets->pdata[i]);
    /* All of them, so that no later screen depends on the network, or on this version lasting. */
    for (guint i = 0; i < bundle->modules->len; i++)
        g_string_append_printf(links, "<link rel=\"modulepreload\" href=\"static/%s/%s\"%s>\n",
                               bundle->version, (const char *)bundle->modules->pdata[i],
                               i < bundle->first_modules ? "" : " fetchpriority=\"low\"");
    return g_string_free(links, FALSE);
}

static void fill_text(GString *page, const char *blank, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);

    g_string_replace(page, blank, escaped, 0);
}

GBytes *rh_site_page_write(const RhBundle *bundle)
{
    static const char *const folders[] = {"client", "render", NULL};
    GString *page = g_string_new(bundle->page);
    g_autofree char *links = write_links(bundle);
    g_autofree char *words = rh_web_words(folders);

    fill_text(page, "@LANGUAGE@", C_("language code", "en"));
    fill_text(page, "@NO_SCRIPT@", _("Turn on JavaScript to play."));
    fill_text(page, "@VERSION@", bundle->version);
    g_string_replace(page, "@LINKS@", links, 0);
    g_string_replace(page, "@WORDS@", words, 0);
    return g_string_free_to_bytes(page);
}

/* The one script that is written in the page. */
static char *hash_inline_script(const char *page)
{
    const char *start = strstr(page, "<script>") + strlen("<script>");
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[SHA256_BYTES];
    gsize length = sizeof digest;

    g_checksum_update(checksum, (const guchar *)start, strstr(start, "</script>") - start);
    g_checksum_get_digest(checksum, digest, &length);
    return g_base64_encode(digest, length);
}

char *rh_site_page_policy(const RhBundle *bundle)
{
    g_autofree char *hash = hash_inline_script(bundle->page);

    return g_strdup_printf("default-src 'none'; script-src 'self' 'sha256-%s'; style-src 'self'; "
                           "img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; "
                           "form-action 'none'; frame-ancestors 'none'; "
                           "require-trusted-types-for 'script'; trusted-types 'none'",
                           hash);
}
