#include "export/packer.h"

#include <gio/gio.h>

enum { GZIP_LEVEL = 4 };

char *rh_pack(const GString *text)
{
    g_autoptr(GZlibCompressor) gzip =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, GZIP_LEVEL);
    g_autoptr(GOutputStream) packed = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(packed, G_CONVERTER(gzip));

    g_output_stream_write_all(stream, text->str, text->len, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_base64_encode(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(packed)),
                           g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(packed)));
}
