#include "export/script.h"

#include "page-resources.h"

static GBytes *read_file(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, "/web");

    return g_resource_lookup_data(rh_page_get_resource(), whole, 0, NULL);
}

void rh_page_add_file(RhWriter *html, const char *path)
{
    g_autoptr(GBytes) bytes = read_file(path);

    rh_writer_add(html, g_bytes_get_data(bytes, NULL));
}

/* Of a whole line. */
static gboolean is_comment(const char *line)
{
    const char *start = line + strspn(line, " ");
    const char *end = strstr(start, "*/");

    return g_str_has_prefix(start, "//") || start[0] == '*' ||
           (g_str_has_prefix(start, "/*") && (!end || !end[strlen("*/")]));
}

static void add_module(RhWriter *html, const char *path, const char *folder, GHashTable *added)
{
    char *whole = g_canonicalize_filename(path, folder);

    if (g_hash_table_contains(added, whole)) {
        g_free(whole);
        return;
    }
    g_hash_table_add(added, whole);

    g_autofree char *own_folder = g_path_get_dirname(whole);
    g_autoptr(GBytes) bytes = read_file(whole);
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(bytes, NULL), "\n", -1);

    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "import ")) {
            g_auto(GStrv) parts = g_strsplit(*line, "\"", 3);

            add_module(html, parts[1], own_folder, added);
        } else if (!is_comment(*line)) {
            rh_writer_add(html,
                          *line + (g_str_has_prefix(*line, "export ") ? strlen("export ") : 0));
            rh_writer_add(html, "\n");
        }
    }
}

void rh_page_add_module(RhWriter *html, const char *path)
{
    g_autoptr(GHashTable) added = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    add_module(html, path, "/web", added);
}
