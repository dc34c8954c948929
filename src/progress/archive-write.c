#include "progress/archive.h"
#include "progress/copies.h"
#include "store/files.h"
#include "store/game-file.h"

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *rh_archive_list_games(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (g_str_has_suffix(name, RH_FILE_SUFFIX) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

static gboolean write_part(GOutputStream *out, const char *kind, const GString *text,
                           GError **error)
{
    return g_output_stream_printf(out, NULL, NULL, error, "%s %" G_GSIZE_FORMAT "\n", kind,
                                  text->len) &&
           g_output_stream_write_all(out, text->str, text->len, NULL, NULL, error);
}

static gboolean write_parts(GOutputStream *out, const RhLedger *ledger, const char *games_folder,
                            RhTransfer *transfer, GError **error)
{
    g_autoptr(GString) lines = rh_ledger_format(ledger);
    g_autoptr(GPtrArray) paths = rh_archive_list_games(games_folder);

    if (!g_output_stream_printf(out, NULL, NULL, error, "%s %d\n", RH_ARCHIVE_MAGIC,
                                RH_ARCHIVE_VERSION) ||
        !write_part(out, "ledger", lines, error))
        return FALSE;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GString) text = NULL;
        RhDigest id;

        rh_copy_read(paths->pdata[i], &text, &id, NULL);
        if (text && !write_part(out, "game", text, error))
            return FALSE;
        transfer->games += text != NULL;
        transfer->left_out += text == NULL;
    }
    return g_output_stream_printf(out, NULL, NULL, error, "end 0\n");
}

typedef struct {
    const RhLedger *ledger;
    const char *games_folder;
    RhTransfer *transfer;
} Export;

static gboolean write_compressed(GOutputStream *raw, gpointer data, GError **error)
{
    const Export *export = data;
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 3);
    g_autoptr(GOutputStream) out = g_converter_output_stream_new(raw, G_CONVERTER(gzip));

    g_filter_output_stream_set_close_base_stream(G_FILTER_OUTPUT_STREAM(out), FALSE);
    return write_parts(out, export->ledger, export->games_folder, export->transfer, error) &&
           g_output_stream_close(out, NULL, error);
}

gboolean rh_archive_export(const char *path, const RhLedger *ledger, const char *games_folder,
                           RhTransfer *transfer, GError **error)
{
    *transfer = (RhTransfer){.results = rh_ledger_count(ledger, RH_ENTRY_RESULT)};
    return rh_file_write(path, write_compressed, &(Export){ledger, games_folder, transfer}, error);
}
