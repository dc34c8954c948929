#include "server/site/asset.h"

#include <gio/gio.h>

enum { BEST_COMPRESSION = 9, TAG_DIGITS = 20 };

struct RhAsset {
    const char *type;
    GBytes *plain;
    GBytes *packed; /* made when first wanted */
    char *tag;      /* with its quotes */
};

RhAsset *rh_asset_new(const char *type, GBytes *body)
{
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, body);
    RhAsset *self = g_new(RhAsset, 1);

    *self =
        (RhAsset){type, g_bytes_ref(body), NULL, g_strdup_printf("\"%.*s\"", TAG_DIGITS, digest)};
    return self;
}

void rh_asset_free(RhAsset *self)
{
    g_bytes_unref(self->plain);
    g_clear_pointer(&self->packed, g_bytes_unref);
    g_free(self->tag);
    g_free(self);
}

static GBytes *gzip(GBytes *plain)
{
    g_autoptr(GZlibCompressor) compressor =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, BEST_COMPRESSION);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream =
        g_converter_output_stream_new(memory, G_CONVERTER(compressor));

    g_output_stream_write_all(stream, g_bytes_get_data(plain, NULL), g_bytes_get_size(plain), NULL,
                              NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

static gboolean takes_gzip(RhExchange *exchange)
{
    const char *accepted = rh_exchange_get_header(exchange, RH_HEADER_ACCEPT_ENCODING);

    /* "gzip;q=0" refuses it. */
    return accepted && g_regex_match_simple("(^|,) *gzip *($|,|; *q=(?!0\\.?0* *($|,)))", accepted,
                                            G_REGEX_CASELESS, 0);
}

void rh_asset_serve(RhAsset *self, RhExchange *exchange, const char *cache_control)
{
    const char *known = rh_exchange_get_header(exchange, RH_HEADER_IF_NONE_MATCH);
    /* Weak, as it stands for both encodings. */
    g_autofree char *tag = g_strconcat("W/", self->tag, NULL);

    rh_exchange_add_header(exchange, "Cache-Control", cache_control);
    rh_exchange_add_header(exchange, "ETag", tag);
    rh_exchange_add_header(exchange, "Vary", "Accept-Encoding");
    rh_exchange_add_header(exchange, "Cross-Origin-Resource-Policy", "same-origin");
    if (known && strstr(known, self->tag)) {
        rh_exchange_answer(exchange, 304, NULL, NULL);
    } else if (takes_gzip(exchange) && !g_str_equal(self->type, "image/png")) {
        if (!self->packed)
            self->packed = gzip(self->plain);
        rh_exchange_add_header(exchange, "Content-Encoding", "gzip");
        rh_exchange_answer(exchange, 200, self->type, self->packed);
    } else {
        rh_exchange_answer(exchange, 200, self->type, self->plain);
    }
}
