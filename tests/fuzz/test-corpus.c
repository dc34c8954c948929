/* Runs each fuzz target on its seeds and past findings, with any compiler. */
#include "fuzz/targets.h"
#include "support/support.h"

typedef struct {
    RhFuzzTarget target;
    char *path;
} Input;

static void free_input(gpointer data)
{
    g_free(((Input *)data)->path);
    g_free(data);
}

static void test_input(gconstpointer data)
{
    const Input *input = data;
    g_autofree char *bytes = NULL;
    gsize length = 0;

    g_assert_true(g_file_get_contents(input->path, &bytes, &length, NULL));
    input->target(bytes, length);
}

static void add_corpus(const char *name, RhFuzzTarget target)
{
    g_autofree char *corpora = rh_test_source_path("tests/fuzz/corpus");
    g_autofree char *path = g_build_filename(corpora, name, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    g_assert_nonnull(folder);
    for (const char *file; (file = g_dir_read_name(folder));) {
        g_autofree char *test = g_strdup_printf("/%s/%s", name, file);
        const Input input = {target, g_build_filename(path, file, NULL)};

        g_test_add_data_func_full(test, g_memdup2(&input, sizeof input), test_input, free_input);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_corpus("log", rh_fuzz_log);
    add_corpus("catalogue", rh_fuzz_catalogue);
    add_corpus("deal", rh_fuzz_deal);
    add_corpus("action", rh_fuzz_action);
    add_corpus("json", rh_fuzz_json);
    add_corpus("tables", rh_fuzz_tables);
    return g_test_run();
}
