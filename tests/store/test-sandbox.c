/* Files in an imitation of the Flatpak sandbox, which bubblewrap lays out as Flatpak does. The test
 * runs itself in there, with the name of a part and a path. */
#include "log/head.h"
#include "platform/sandbox.h"
#include "progress/archive.h"
#include "store/files.h"
#include "store/fixture.h"
#include "store/last-game.h"

#include <glib/gstdio.h>

#define HOME "/sandbox/home"
#define PORTAL "/sandbox/doc"
#define INFO                                                                                       \
    "[Application]\nname=org.example.Games\n[Context]\n"                                           \
    "filesystems=/sandbox/ram;~/absent:ro;!host;\n"

static char *program;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
__typeof__(g_file_get_contents) __real_g_file_get_contents, __wrap_g_file_get_contents;

/* A plain folder stands in for the document portal, and only the table of mounts says otherwise. */
gboolean __wrap_g_file_get_contents(const char *path, char **text, gsize *length, GError **error)
{
    if (!__real_g_file_get_contents(path, text, length, error))
        return FALSE;
    if (g_str_equal(path, "/proc/self/mountinfo")) {
        g_autofree char *table = *text;

        *text =
            g_strconcat(table, "9 1 0:9 /by-app/x " PORTAL " rw - fuse.portal portal rw\n", NULL);
    }
    return TRUE;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

/* ---- Inside ---- */

/* Prints the outcome, which must be the same for every way of writing. */
static void write_every_way(const char *path)
{
    g_autoptr(RhDocument) document = rh_fixture_new(rh_games()[0]);
    g_autoptr(RhLedger) ledger = rh_ledger_new();
    g_autoptr(GError) error = NULL;
    const gboolean saved = rh_game_file_save_as(rh_game_file_of(document), path, &error);
    RhTransfer done;

    g_clear_object(&document);
    g_assert_cmpint(rh_file_replace(path, "text", 4, NULL), ==, saved);
    g_assert_cmpint(rh_archive_export(path, ledger, HOME, &done, NULL), ==, saved);
    g_assert_cmpint(g_file_test(path, G_FILE_TEST_EXISTS), ==, saved);
    g_print("%s", saved ? "saved" : error->message);
}

static void print_read_error(const char *path)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(rh_store_open(path, rh_games(), &error));
    g_print("%s", error->message);
}

static void drop_on_a_window(const char *path)
{
    g_autoptr(GApplication) application = g_application_new(NULL, G_APPLICATION_NON_UNIQUE);

    print_read_error(path);
}

static void play_until_logged_out(const char *path)
{
    g_autoptr(RhDocument) document = rh_fixture_open(path);

    rh_last_game_remember(document, HOME "/shared/games");
    rh_fixture_play(document, 3);
}

static void print_last_game(void)
{
    g_autofree char *path = rh_last_game_recall(HOME "/shared/games");

    g_print("%s", path ? path : "none");
}

static int run_part(const char *part, const char *path)
{
    g_setenv("XDG_STATE_HOME", HOME "/shared/state", TRUE);
    if (g_str_equal(part, "write"))
        write_every_way(path);
    else if (g_str_equal(part, "read"))
        print_read_error(path);
    else if (g_str_equal(part, "drop"))
        drop_on_a_window(path);
    else if (g_str_equal(part, "play"))
        play_until_logged_out(path);
    else
        print_last_game();
    return 0;
}

/* ---- Outside ---- */

/* The outer sandbox only makes a tmpfs of the host's. The inner one has the computer's folders, so
 * that the program runs, and under /sandbox each kind of mount that Flatpak makes. */
static const char launcher[] =
    "cd \"$HOME\" && mkdir -p run shared doc disk/.flatpak/tmp && for top in /*; do\n"
    "  case $top in /proc|/dev|/sandbox) ;; *) binds=\"$binds --ro-bind-try $top $top\" ;; esac\n"
    "done && exec bwrap --dev-bind / / --tmpfs \"$HOME/run\" --dir \"$HOME/run/.flatpak/app/tmp\" "
    "  --dir \"$HOME/run/part\" bwrap $binds --bind /proc /proc --dev /dev "
    "  --ro-bind \"$HOME/info\" /.flatpak-info --bind \"$HOME/shared\" " HOME "/shared "
    "  --bind \"$HOME/run/.flatpak/app/tmp\" /sandbox/tmp --bind \"$HOME/run/part\" /sandbox/part "
    "  --bind \"$HOME/disk/.flatpak/tmp\" /sandbox/tmp-on-disk "
    "  --bind \"$HOME/run\" /sandbox/ram --tmpfs " HOME "/shared/denied "
    "  --bind \"$HOME/doc\" " PORTAL " --symlink /sandbox/tmp " HOME "/link "
    "  --symlink shared " HOME "/good-link --setenv HOME " HOME " --chdir " HOME " \"$@\"";

/* Returns what the command printed, or NULL if it failed. */
static char *run_shell(const char *script, const char *command, const char *part, const char *path)
{
    const char *const words[] = {"sh", "-c", script, "sh", command, part, path, NULL};
    g_autofree char *output = NULL;
    int status = 0;

    g_assert_true(g_spawn_sync(g_get_home_dir(), (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL,
                               NULL, &output, NULL, &status, NULL));
    return status == 0 ? g_steal_pointer(&output) : NULL;
}

static gboolean prepare_sandbox(void)
{
    g_autofree char *info = rh_fixture_path("info");

    rh_fixture_write(info, INFO, -1);

    g_autofree char *output = run_shell(launcher, "true", NULL, NULL);

    if (!output)
        g_test_skip("bwrap (bubblewrap) cannot run here");
    return output != NULL;
}

static void assert_says(const char *part, const char *path, const char *expected)
{
    g_autofree char *output = run_shell(launcher, program, part, path);

    g_test_message("%s %s", part, path);
    rh_fixture_assert_contains(output, expected);
}

static void test_writes(void)
{
    static const char *const lost[] = {
        "g",
        "/sandbox/home/g",
        "/sandbox/home/Games/g",
        "/sandbox/tmp/g",
        "/sandbox/tmp-on-disk/g",
        "/dev/shm/g",
        "link/g",
        "shared/denied/g",
        "shared/../g",
    };
    static const char *const kept[] = {
        "shared/g", "good-link/h", "/sandbox/ram/g", "/sandbox/part/g", "/sandbox/doc/g",
    };
    g_autofree char *on_the_host = rh_fixture_path("shared/g");

    if (!prepare_sandbox())
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(lost); i++)
        assert_says("write", lost[i], "would be lost");
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
        assert_says("write", kept[i], "saved");
    g_assert_true(g_file_test(on_the_host, G_FILE_TEST_IS_REGULAR));
    assert_says("write", "absent/g", "No such file");
}

static void test_reads(void)
{
    if (!prepare_sandbox())
        return;
    assert_says("read", HOME "/Games/g", "cannot see");
    assert_says("read", HOME "/Games/g", "--filesystem=" HOME "/Games ");
    assert_says("drop", HOME "/Games/g", "file chooser");
    assert_says("read", "shared/g", "No such file");
}

/* `grants` are the new ones, as the shell must hand them to Flatpak. */
static void assert_command(const char *path, const char *grants)
{
    g_autofree char *message = run_shell(launcher, program, "write", path);
    g_autofree char *script =
        g_strconcat("flatpak() { printf '<%s>' \"$@\"; }", strchr(message, '\n'), NULL);
    g_autofree char *words = run_shell(script, NULL, NULL, NULL);
    g_autofree char *expected =
        g_strdup_printf("<run><--filesystem=/sandbox/ram><--filesystem=~/absent:ro>%s"
                        "<--command=test-sandbox><org.example.Games><write><%s>",
                        grants, path);

    g_assert_cmpstr(words, ==, expected);
}

static void test_the_command(void)
{
    g_autofree char *here = g_strdup_printf("<--filesystem=%s>", g_get_home_dir());
    g_autofree char *below = g_strdup_printf("%s<--filesystem=%s/a $b>", here, g_get_home_dir());

    if (!prepare_sandbox())
        return;
    assert_command("it's `a` game", here);
    assert_command("c/../a $b/g", below);
    assert_command("/sandbox/x/../My \"games\": $1/g",
                   "<--filesystem=/sandbox/My \"games\"\\: $1>");
}

static void test_a_lent_game_outlives_the_login(void)
{
    g_autofree char *lent = rh_fixture_path("doc/g.roundhouse");
    g_autofree char *own = rh_fixture_path("shared/g.roundhouse");
    g_autofree char *games = rh_fixture_path("shared/games");
    g_autofree char *resumed = rh_fixture_path("shared/games/resumed.roundhouse");

    if (!prepare_sandbox())
        return;
    g_object_unref(rh_fixture_new_saved(rh_games()[0], lent, 2));
    g_object_unref(rh_fixture_new_saved(rh_games()[0], own, 2));
    assert_says("play", PORTAL "/g.roundhouse", "");
    assert_says("recall", "", PORTAL "/g.roundhouse");
    g_assert_cmpuint(rh_fixture_count_files(games), ==, 0);

    g_autoptr(RhDocument) played = rh_fixture_open(lent);

    g_assert_cmpuint(rh_head_get_number(rh_document_head(played)), ==, 5);
    g_assert_cmpint(g_unlink(lent), ==, 0);
    for (int start = 0; start < 2; start++)
        assert_says("recall", "", HOME "/shared/games/resumed.roundhouse");
    rh_fixture_assert_holds(resumed, played);

    /* Any other game that is deleted stays deleted. */
    assert_says("play", HOME "/shared/g.roundhouse", "");
    g_assert_cmpint(g_unlink(own), ==, 0);
    assert_says("recall", "", "none");
}

static void test_no_sandbox(void)
{
    if (g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS))
        g_test_skip("This is a Flatpak");
    else
        g_assert_cmpint(rh_sandbox_locate("/dev/shm/g"), ==, RH_PLACE_HOST);
}

int main(int argc, char **argv)
{
    if (argc == 3 && argv[1][0] != '-')
        return run_part(argv[1], argv[2]);
    program = g_canonicalize_filename(argv[0], NULL);
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/writes", test_writes);
    rh_test_add_at_home("/reads", test_reads);
    rh_test_add_at_home("/the-command", test_the_command);
    rh_test_add_at_home("/a-lent-game-outlives-the-login", test_a_lent_game_outlives_the_login);
    rh_test_add_at_home("/no-sandbox", test_no_sandbox);
    return g_test_run();
}
