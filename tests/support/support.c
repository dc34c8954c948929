#include "support/support.h"

#include <sys/resource.h>
#include <time.h>

char *rh_test_source_path(const char *relative)
{
    const char *root = g_getenv("RH_SOURCE_DIR");

    return g_build_filename(root ? root : ".", relative, NULL);
}

char *rh_test_read(const char *relative)
{
    g_autofree char *path = rh_test_source_path(relative);
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

char *rh_test_shared_path(const char *relative)
{
    g_autofree char *shared = rh_test_source_path("../shared");
    g_autofree char *path = g_build_filename(shared, relative, NULL);

    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

void rh_test_assert_golden(const char *relative, const char *actual)
{
    if (g_getenv("RH_UPDATE_GOLDEN")) {
        g_autofree char *path = rh_test_source_path(relative);

        g_assert_true(g_file_set_contents(path, actual, -1, NULL));
    }

    g_autofree char *expected = rh_test_read(relative);
    g_auto(GStrv) expected_lines = g_strsplit(expected, "\n", -1);
    g_auto(GStrv) actual_lines = g_strsplit(actual, "\n", -1);

    for (guint i = 0; expected_lines[i] && actual_lines[i]; i++)
        g_assert_cmpstr(actual_lines[i], ==, expected_lines[i]);
    g_assert_cmpuint(g_strv_length(actual_lines), ==, g_strv_length(expected_lines));
}

RhSetup *rh_test_setup(const RhGame *game, guint64 seed, const char *settings)
{
    g_auto(GStrv) words = g_strsplit(settings ? settings : "", " ", -1);
    g_autoptr(GError) error = NULL;
    RhOptions options = rh_options_default(game->options);

    for (char **word = words; *word; word++) {
        rh_options_assign(&options, *word, &error);
        g_assert_no_error(error);
    }

    RhSetup *setup = rh_setup_new(game, seed, &options, NULL, &error);

    g_assert_no_error(error);
    return setup;
}

void rh_test_play(const RhGame *game, RhState *state, const char *actions, GArray *events)
{
    g_auto(GStrv) texts = g_strsplit(actions, ";", -1);

    for (char **text = texts; *text; text++) {
        RhAction action;
        RhRefusal why;

        if (!rh_game_parse_action(game, state, *text, &action, &why) ||
            !rh_game_play(game, state, &action, events, &why))
            g_error("“%s” is refused with %s: %s", *text, why.code, why.message);
    }
}

const char *rh_test_refusal(const RhGame *game, const RhState *state, const char *text)
{
    RhAction action;
    RhRefusal why;

    if (rh_game_parse_action(game, state, text, &action, &why) && game->check(state, &action, &why))
        return NULL;
    return why.code;
}

gboolean rh_test_is_long(void)
{
    return g_getenv("RH_LONG") != NULL;
}

int rh_test_rounds(int quick, int long_run)
{
    return rh_test_is_long() ? long_run : quick;
}

double rh_test_cpu_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double rh_test_peak_mib(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}
