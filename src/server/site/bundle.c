#include "server/site/bundle.h"

#include <gio/gio.h>

#define ROOT "/site/"
#define MAIN_MODULE "client/main.js"
#define TABLE_MODULE "client/table.js"

enum { VERSION_DIGITS = 12 };

/* embed.py generates it. */
GResource *rh_site_get_resource(void);

static GBytes *read_file(const char *path)
{
    g_autofree char *name = g_strconcat(ROOT, path, NULL);

    return g_resource_lookup_data(rh_site_get_resource(), name, 0, NULL);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* `folder` ends with a slash. */
static void list_files(const char *folder, GPtrArray *paths)
{
    g_autofree char *name = g_strconcat(ROOT, folder, NULL);
    g_auto(GStrv) children = g_resource_enumerate_children(rh_site_get_resource(), name, 0, NULL);

    for (char **child = children; child && *child; child++) {
        g_autofree char *path = g_strconcat(folder, *child, NULL);

        if (g_str_has_suffix(path, "/"))
            list_files(path, paths);
        else
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
}

static gboolean add_module(RhBundle *self, const char *path)
{
    if (g_ptr_array_find_with_equal_func(self->modules, path, g_str_equal, NULL))
        return FALSE;
    g_ptr_array_add(self->modules, g_strdup(path));
    return TRUE;
}

/* A browser would find these one level at a time, with a round trip for each. */
static void add_with_imports(RhBundle *self, const char *path, const GRegex *import)
{
    g_autoptr(GBytes) script = read_file(path);
    g_autofree char *file = g_strconcat("/", path, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    g_autoptr(GMatchInfo) match = NULL;

    if (!script || !add_module(self, path))
        return;
    for (g_regex_match(import, g_bytes_get_data(script, NULL), 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *relative = g_match_info_fetch(match, 1);
        g_autofree char *imported = g_canonicalize_filename(relative, folder);

        add_with_imports(self, imported + strlen("/"), import);
    }
}

static void add_asset(RhBundle *self, const char *path, const char *type, GBytes *body)
{
    g_hash_table_insert(self->assets, g_strdup(path), rh_asset_new(type, body));
}

static void add_folder(RhBundle *self, const char *folder, GChecksum *version)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) sheet = g_string_new(NULL);

    list_files(folder, paths);
    g_ptr_array_sort(paths, compare_names);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GBytes) body = read_file(path);
        /* A resource ends with NUL. */
        const char *text = g_bytes_get_data(body, NULL);

        g_checksum_update(version, (const guchar *)path, -1);
        g_checksum_update(version, (const guchar *)text, -1);
        if (g_str_has_suffix(path, ".css")) {
            g_string_append(sheet, text);
        } else if (g_str_has_suffix(path, ".svg")) {
            add_asset(self, path, "image/svg+xml", body);
        } else if (g_str_has_suffix(path, ".js")) {
            add_asset(self, path, "text/javascript; charset=utf-8", body);
            add_module(self, path);
        }
    }
    if (sheet->len > 0) {
        g_autoptr(GBytes) body = g_bytes_new(sheet->str, sheet->len);
        char *path = g_strconcat(folder, "all.css", NULL);

        add_asset(self, path, "text/css; charset=utf-8", body);
        g_ptr_array_add(self->sheets, path);
    }
}

RhBundle *rh_bundle_load(void)
{
    g_autoptr(GRegex) import =
        g_regex_new("^import [^;]*\"(\\.[^\"]+)\";$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GChecksum) version = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GBytes) page = read_file("client/index.html");
    RhBundle *self = g_new(RhBundle, 1);

    *self = (RhBundle){
        .assets =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)rh_asset_free),
        .sheets = g_ptr_array_new_with_free_func(g_free),
        .modules = g_ptr_array_new_with_free_func(g_free),
        .page = g_strdup(g_bytes_get_data(page, NULL)),
    };
    add_with_imports(self, MAIN_MODULE, import);
    self->first_modules = self->modules->len;
    add_with_imports(self, TABLE_MODULE, import);
    add_folder(self, "render/", version);
    add_folder(self, "words/", version);
    add_folder(self, "client/", version);
    self->version = g_strndup(g_checksum_get_string(version), VERSION_DIGITS);
    return self;
}

void rh_bundle_free(RhBundle *self)
{
    g_free(self->version);
    g_hash_table_unref(self->assets);
    g_ptr_array_unref(self->sheets);
    g_ptr_array_unref(self->modules);
    g_free(self->page);
    g_free(self);
}
