#include "export/packer.h"

#include <gio/gio.h>

enum { LEVEL = 5, WINDOW_BYTES = 32 << 10 };

char *rh_pack(const GString *text, GString *history)
{
    g_autoptr(GZlibCompressor) deflate = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW, LEVEL);
    g_autoptr(GOutputStream) packed = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(packed, G_CONVERTER(deflate));
    GMemoryOutputStream *bytes = G_MEMORY_OUTPUT_STREAM(packed);

    /* A flush ends on a whole byte, so what the history came to can be left out. */
    if (history && history->len > 0) {
        g_output_stream_write_all(stream, history->str, history->len, NULL, NULL, NULL);
        g_output_stream_flush(stream, NULL, NULL);
    }

    const gsize start = g_memory_output_stream_get_data_size(bytes);

    g_output_stream_write_all(stream, text->str, text->len, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    if (history) {
        const gsize kept = MIN(text->len, WINDOW_BYTES);

        g_string_erase(history, 0, (gssize)(MAX(history->len + kept, WINDOW_BYTES) - WINDOW_BYTES));
        g_string_append_len(history, text->str + text->len - kept, (gssize)kept);
    }
    return g_base64_encode((const guchar *)g_memory_output_stream_get_data(bytes) + start,
                           g_memory_output_stream_get_data_size(bytes) - start);
}
