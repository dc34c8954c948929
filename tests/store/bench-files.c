/* Opening, seeking, limits and the library. Each file is opened by a fresh process, so that the
 * memory is its own. Times are CPU time unless they say otherwise. Fails if a target is missed. */
#include "log/cursor.h"
#include "log/head.h"
#include "store/game-file.h"
#include "store/library.h"
#include "store/limit-files.h"
#include "support/family.h"

#include <glib/gstdio.h>

enum { LIBRARY_GAMES = 5000 };

static const char *program;

/* Not getrusage(), whose peak starts from that of the parent. */
static double peak_mib(void)
{
    g_autofree char *status = rh_fixture_read("/proc/self/status");

    return g_ascii_strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024;
}

static void measure_apart(const char *mode, const char *label, const RhGame *game, const char *path)
{
    const char *const command[] = {program, mode, label, game->id, path, NULL};
    g_autofree char *figures = NULL;
    int status = 0;

    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, &figures,
                               NULL, &status, NULL));
    g_test_message("%s, %s: %s", game->id, label, figures);
    if (status != 0)
        g_test_fail();
}

/* The longest game that the options allow, played at random. NULL if it ends too soon. */
static RhDocument *play_long_game(const RhGame *game, guint events)
{
    RhOptions options = rh_options_default(game->options);

    for (int i = 0; game->options[i].key; i++) {
        options.values[i].given = game->options[i].kind == RH_OPTION_NUMBER;
        if (options.values[i].given)
            options.values[i].number = game->options[i].max;
    }

    g_autoptr(RhSetup) setup = rh_setup_new(game, 1, &options, NULL, NULL);
    g_autoptr(RhDocument) document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);

    while (rh_event_log_get_length(rh_document_get_log(document)) < events) {
        if (rh_head_is_finished(rh_document_head(document)))
            return NULL;
        rh_fixture_play(document, 1);
    }
    return g_steal_pointer(&document);
}

/* What dragging the timeline asks of the model. */
static double time_seek(RhDocument *document, guint position)
{
    const double start = rh_test_cpu_seconds();

    rh_cursor_seek(rh_document_cursor(document), position);
    g_free(rh_event_log_view_at(rh_document_get_log(document), position, 0));
    return rh_test_cpu_seconds() - start;
}

static int measure_log(const char *path)
{
    const double before = peak_mib();
    const double start = rh_test_cpu_seconds();
    g_autoptr(RhDocument) document = rh_fixture_open(path);
    const double opening = rh_test_cpu_seconds() - start;
    const guint positions = rh_event_log_get_length(rh_document_get_log(document)) + 1;
    double total = 0;
    double worst = 0;
    GStatBuf status;

    /* Every position, in scattered order. A slow one is timed again, in case it was interrupted. */
    for (guint i = 0; i < positions; i++) {
        const guint position = (guint)((guint64)i * 1000003 % positions);
        const double first = time_seek(document, position);
        const double second = first > worst ? time_seek(document, position) : first;

        total += first;
        worst = MAX(worst, MIN(first, second));
    }
    g_stat(path, &status);
    g_print("%.1f MiB opens in %.0f ms and %.1f MiB; a seek takes %.4f ms, at worst %.4f ms",
            (double)status.st_size / (1 << 20), opening * 1000, peak_mib() - before,
            total * 1000 / positions, worst * 1000);
    return worst >= 0.001 || rh_game_file_get_report(rh_game_file_of(document))->damage;
}

static void bench_log(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("long.roundhouse");

    for (guint events = 10000; events <= 100000; events *= 10) {
        g_autoptr(RhDocument) document = play_long_game(game, events);
        g_autofree char *label = g_strdup_printf("%u events", events);

        if (!document) {
            g_test_message("%s ends before %s", game->id, label);
            return;
        }
        g_assert_true(rh_game_file_save_as(rh_game_file_of(document), path, NULL));
        g_clear_object(&document);
        measure_apart("--log", label, game, path);
        g_unlink(path);
    }
}

static int measure_refusal(const char *name, const RhGame *game, const char *path)
{
    const RhLimit *limit = rh_limits;

    while (!g_str_has_prefix(name, limit->name))
        limit++;

    const double start = rh_test_cpu_seconds();
    g_autofree char *refusal = limit->read(game, path);
    const double seconds = rh_test_cpu_seconds() - start;

    rh_fixture_assert_contains(refusal, limit->refusal);
    g_print("refused in %.1f ms, by a process of %.0f MiB", seconds * 1000, peak_mib());
    return seconds >= 1 || peak_mib() >= 100;
}

static void bench_limits(void)
{
    const RhGame *game = rh_games()[0];
    g_autofree char *path = rh_fixture_path("input");

    for (const RhLimit *limit = rh_limits; limit->name; limit++) {
        /* Also the most that the other limits let through. */
        const gsize far = g_str_equal(limit->name, "nesting") ? 500000 : 62 << 20;
        const gsize excesses[] = {1, far};

        for (guint i = 0; i < G_N_ELEMENTS(excesses); i++) {
            g_autofree char *label =
                g_strdup_printf("%s, past by %" G_GSIZE_FORMAT, limit->name, excesses[i]);

            limit->write(game, path, excesses[i]);
            measure_apart("--refusal", label, game, path);
            g_unlink(path);
        }
    }
    measure_apart("--refusal", "log, endless", game, "/dev/zero");
}

/* Returns the time on the clock, which is what a player waits. */
static double time_listing(const char *label)
{
    const double cpu = rh_test_cpu_seconds();
    const gint64 start = g_get_monotonic_time();
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);
    gint64 first = 0;

    rh_library_load(library);
    while (rh_library_is_loading(library)) {
        g_main_context_iteration(NULL, TRUE);
        if (!first && g_list_model_get_n_items(G_LIST_MODEL(library)) > 0)
            first = g_get_monotonic_time();
    }

    const double ms = (double)(g_get_monotonic_time() - start) / 1000;

    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(library)), ==, LIBRARY_GAMES);
    g_test_message("%s: %.0f ms of CPU; on the clock %.0f ms, the first games after %.0f ms", label,
                   (rh_test_cpu_seconds() - cpu) * 1000, ms, (double)(first - start) / 1000);
    return ms;
}

static void bench_library(void)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);

    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        g_autofree char *path = rh_fixture_path((*game)->id);
        g_autoptr(RhDocument) document = rh_fixture_new_saved(*game, path, 0);

        rh_fixture_finish(document);
        g_ptr_array_add(texts, rh_fixture_read(path));
    }
    g_mkdir_with_parents(rh_library_get_folder(library), 0700);
    for (guint i = 0; i < LIBRARY_GAMES; i++) {
        g_autofree char *path =
            g_strdup_printf("%s/%u" RH_FILE_SUFFIX, rh_library_get_folder(library), i);

        rh_fixture_write(path, texts->pdata[i % texts->len], -1);
    }
    time_listing("5,000 finished games, with the index lost");
    if (time_listing("5,000 finished games") >= 300)
        g_test_fail();
}

int main(int argc, char **argv)
{
    if (argc == 5 && g_str_equal(argv[1], "--log"))
        return measure_log(argv[4]);
    if (argc == 5 && g_str_equal(argv[1], "--refusal"))
        return measure_refusal(argv[2], rh_games_find(argv[3], NULL), argv[4]);

    program = argv[0];
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("log", bench_log);
    g_test_add_func("/limits", bench_limits);
    g_test_add_func("/library", bench_library);
    return g_test_run();
}
