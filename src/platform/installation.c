#include "platform/installation.h"

#include "config.h"

#include <libintl.h>
#include <locale.h>

char *rh_installation_find(const char *installed, const char *built)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *beside = g_build_filename(folder, "../share", installed, NULL);

    if (g_file_test(beside, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&beside);
    /* Built programs lie at various depths under the build folder. */
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';

        g_autofree char *build_mark = g_strconcat(folder, "/meson-info", NULL);

        if (g_file_test(build_mark, G_FILE_TEST_IS_DIR))
            return g_build_filename(folder, built, NULL);
    }
    return g_build_filename(RH_DATA_DIR, installed, NULL);
}

static char *find_translations(void)
{
    return rh_installation_find("locale", "po");
}

void rh_installation_use_translations(void)
{
    g_autofree char *folder = find_translations();

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

GHashTable *rh_installation_read_translations(void)
{
    g_autofree char *folder = find_translations();
    g_autoptr(GDir) languages = g_dir_open(folder, 0, NULL);
    GHashTable *files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);

    for (const char *name; languages && (name = g_dir_read_name(languages));) {
        g_autofree char *path =
            g_build_filename(folder, name, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        char *contents = NULL;
        gsize size = 0;

        if (g_file_get_contents(path, &contents, &size, NULL))
            g_hash_table_insert(files, g_strdup(name), g_bytes_new_take(contents, size));
    }
    return files;
}
