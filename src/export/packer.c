#include "export/packer.h"

enum { CHUNK_BYTES = 8192, GZIP_LEVEL = 6 };

RhPacker rh_packer_begin(RhWriter *writer)
{
    return (RhPacker){
        writer, G_CONVERTER(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, GZIP_LEVEL))};
}

/* Takes what it can of the text, and says how much in `taken`. FALSE once the stream has ended. */
static gboolean pack(RhPacker *self, const char *text, gsize length, GConverterFlags flags,
                     gsize *taken)
{
    guchar packed[CHUNK_BYTES];
    char encoded[2 * CHUNK_BYTES];
    gsize made = 0;
    const GConverterResult result = g_converter_convert(self->gzip, text, length, packed,
                                                        sizeof packed, flags, taken, &made, NULL);

    rh_writer_add_bytes(self->writer, encoded,
                        g_base64_encode_step(packed, made, FALSE, encoded, &self->base64_state,
                                             &self->base64_rest));
    return result == G_CONVERTER_CONVERTED;
}

void rh_packer_add(RhPacker *self, const char *text)
{
    for (gsize left = strlen(text), taken = 0;
         left > 0 && pack(self, text, left, G_CONVERTER_NO_FLAGS, &taken); left -= taken)
        text += taken;
}

void rh_packer_end(RhPacker *self)
{
    char last[8];
    gsize taken = 0;

    while (pack(self, "", 0, G_CONVERTER_INPUT_AT_END, &taken))
        continue;
    rh_writer_add_bytes(
        self->writer, last,
        g_base64_encode_close(FALSE, last, &self->base64_state, &self->base64_rest));
    g_clear_object(&self->gzip);
}
