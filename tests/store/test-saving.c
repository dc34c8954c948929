/* Writing files: other writers, files that change while open, and writes that fail. */
#include "log/head.h"
#include "store/fixture.h"
#include "store/game-file.h"
#include "support/documents.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static void assert_in_a_copy(RhDocument *document, const char *original)
{
    g_assert_cmpstr(rh_game_file_get_path(rh_game_file_of(document)), !=, original);
    g_assert_cmpstr(rh_game_file_get_save_error(rh_game_file_of(document)), ==, NULL);
    rh_fixture_assert_holds(rh_game_file_get_path(rh_game_file_of(document)), document);
}

static void test_only_appends(const RhGame *game)
{
    g_autofree char *folder = rh_fixture_path("deep/games");
    g_autoptr(RhDocument) document = rh_fixture_new(game);
    g_autofree char *before = g_strdup("");

    rh_game_file_save_in(rh_game_file_of(document), folder);
    g_assert_true(rh_game_file_flush(rh_game_file_of(document), NULL));
    g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
    for (guint step = 1; step <= 12; step++) {
        if (step % 4 == 0)
            g_assert_true(rh_head_undo(rh_document_head(document)));
        else
            rh_fixture_play(document, 1);

        char *after = rh_fixture_read(rh_game_file_get_path(rh_game_file_of(document)));

        g_assert_true(g_str_has_prefix(after, before));
        rh_fixture_assert_holds(rh_game_file_get_path(rh_game_file_of(document)), document);
        g_free(before);
        before = after;
    }
    g_assert_cmpuint(rh_fixture_count_files(folder), ==, 1);
}

static void test_save_as_destroys_nothing(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("letter.txt");
    g_autoptr(RhDocument) document = rh_fixture_new(game);
    g_autoptr(GError) error = NULL;

    rh_fixture_write(path, "Dear all", -1);
    g_assert_false(rh_game_file_save_as(rh_game_file_of(document), path, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
    rh_fixture_assert_text(path, "Dear all");

    rh_fixture_write(path, "", -1);
    g_assert_true(rh_game_file_save_as(rh_game_file_of(document), path, NULL));
    rh_fixture_assert_holds(path, document);
}

static void test_two_windows(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autofree char *link = rh_fixture_path("link.roundhouse");
    g_autoptr(RhDocument) first = rh_fixture_new_saved(game, path, 2);
    g_autoptr(RhDocument) late = rh_fixture_open(path);

    /* The file is as the second has read it, but the first holds it, under any name. */
    g_assert_cmpint(symlink(path, link), ==, 0);

    g_autoptr(RhDocument) second = rh_fixture_open(link);

    g_assert_true(rh_head_undo(rh_document_head(second)));
    assert_in_a_copy(second, link);
    rh_fixture_play(first, 1);
    rh_fixture_assert_holds(path, first);

    /* Nobody holds it now, but it has moved on. */
    g_clear_object(&first);

    g_autofree char *text = rh_fixture_read(path);

    rh_fixture_play(late, 2);
    assert_in_a_copy(late, path);
    rh_fixture_assert_text(path, text);
}

static const char *program;

static int play_in_another_process(const char *path)
{
    g_autoptr(RhDocument) document = rh_fixture_open(path);

    rh_fixture_play(document, 1);
    return 0;
}

static void run(const char *const *command)
{
    int status = 0;

    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

static void test_two_processes(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autofree char *copy = rh_fixture_path("game-2.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 2);
    const char *const command[] = {program, "--play", path, NULL};

    run(command);
    rh_fixture_assert_holds(path, document);
    rh_fixture_play(document, 1);
    rh_fixture_assert_holds(copy, document);

    g_object_unref(document);
    run(command);
    document = rh_fixture_open(path);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 4);
    g_assert_cmpuint(rh_fixture_count_files(g_get_home_dir()), ==, 2);
}

static void test_deleted_while_open(const RhGame *game)
{
    g_autofree char *folder = rh_fixture_path("games");
    g_autoptr(RhDocument) document = rh_fixture_new(game);

    rh_game_file_save_in(rh_game_file_of(document), folder);
    rh_fixture_play(document, 2);

    g_autofree char *path = g_strdup(rh_game_file_get_path(rh_game_file_of(document)));

    g_assert_cmpint(g_unlink(path), ==, 0);
    rh_fixture_play(document, 1);
    rh_fixture_assert_holds(path, document);

    /* With its folder too, and no further move before it is closed. */
    g_assert_cmpint(g_unlink(path), ==, 0);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    g_object_unref(document);
    document = rh_fixture_open(path);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 3);
}

static void test_replaced_while_open(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 2);
    g_autofree char *text = rh_fixture_read(path);

    /* By the same text, as a sync tool would. */
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    rh_fixture_play(document, 1);
    rh_fixture_assert_holds(path, document);

    /* By an older version. */
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    rh_fixture_play(document, 1);
    assert_in_a_copy(document, path);
    rh_fixture_assert_text(path, text);

    /* Overwritten in place, with no further move. */
    g_autofree char *copy = g_strdup(rh_game_file_get_path(rh_game_file_of(document)));

    rh_fixture_write(copy, "Something else", -1);
    g_assert_true(rh_game_file_flush(rh_game_file_of(document), NULL));
    assert_in_a_copy(document, copy);
    rh_fixture_assert_text(copy, "Something else");
}

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;

    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &limit), ==, 0);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
}

/* Spares the test the seconds until the document tries again. */
static void hasten_retry(RhDocument *document)
{
    GSource *timer = g_main_context_find_source_by_user_data(NULL, rh_game_file_of(document));

    g_assert_nonnull(timer);
    g_source_set_ready_time(timer, 0);
    g_main_context_iteration(NULL, FALSE);
}

static void test_failed_write(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 2);
    g_autofree char *text = rh_fixture_read(path);
    guint banners = 0;

    g_signal_connect_swapped(rh_game_file_of(document), "changed", G_CALLBACK(rh_fixture_count),
                             &banners);
    limit_file_size(strlen(text) + 20);
    rh_fixture_play(document, 3);
    hasten_retry(document);

    const gboolean flushed = rh_game_file_flush(rh_game_file_of(document), NULL);

    limit_file_size(RLIM_INFINITY);
    g_assert_false(flushed);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 5);
    rh_fixture_assert_contains(rh_game_file_get_save_error(rh_game_file_of(document)),
                               "could not be saved");
    g_assert_cmpuint(banners, ==, 1);
    rh_fixture_assert_text(path, text);

    hasten_retry(document);
    g_assert_null(rh_game_file_get_save_error(rh_game_file_of(document)));
    g_assert_cmpuint(banners, ==, 2);
    g_assert_null(g_main_context_find_source_by_user_data(NULL, rh_game_file_of(document)));
    rh_fixture_assert_holds(path, document);
}

static void fill_disk(const char *path)
{
    static const char block[4096];
    const int fd = g_creat(path, 0600);
    guint blocks = 0;

    while (write(fd, block, sizeof block) > 0)
        g_assert_cmpuint(++blocks, <=, 64);
    g_assert_cmpint(errno, ==, ENOSPC);
    close(fd);
}

/* `folder` is a file system of 256 KiB. */
static int play_on_a_full_disk(const RhGame *game, const char *folder)
{
    g_autofree char *filler = g_build_filename(folder, "filler", NULL);
    g_autoptr(RhDocument) begun = rh_fixture_new(game);
    g_autoptr(RhDocument) unborn = rh_fixture_new(game);

    rh_game_file_save_in(rh_game_file_of(begun), folder);
    rh_game_file_save_in(rh_game_file_of(unborn), folder);
    rh_fixture_play(begun, 1);
    fill_disk(filler);
    rh_fixture_play(begun, 60);
    rh_fixture_play(unborn, 2);
    rh_fixture_assert_contains(rh_game_file_get_save_error(rh_game_file_of(begun)),
                               "No space left");
    rh_fixture_assert_contains(rh_game_file_get_save_error(rh_game_file_of(unborn)),
                               "No space left");
    g_assert_true(rh_test_document_verify(rh_game_file_get_path(rh_game_file_of(begun)), rh_games(),
                                          NULL, NULL));
    g_assert_null(rh_game_file_get_path(rh_game_file_of(unborn)));

    g_assert_cmpint(g_unlink(filler), ==, 0);
    rh_fixture_play(begun, 1);
    hasten_retry(unborn);
    g_assert_true(!rh_game_file_get_save_error(rh_game_file_of(begun)) &&
                  !rh_game_file_get_save_error(rh_game_file_of(unborn)));
    rh_fixture_assert_holds(rh_game_file_get_path(rh_game_file_of(begun)), begun);
    rh_fixture_assert_holds(rh_game_file_get_path(rh_game_file_of(unborn)), unborn);
    g_assert_cmpuint(rh_fixture_count_files(folder), ==, 2);
    return 0;
}

static int play_in_a_read_only_folder(const char *path, const char *elsewhere)
{
    g_autoptr(RhDocument) document = rh_fixture_open(path);

    rh_fixture_play(document, 2);
    rh_fixture_assert_contains(rh_game_file_get_save_error(rh_game_file_of(document)), "Read-only");
    g_assert_false(rh_game_file_flush(rh_game_file_of(document), NULL));
    rh_game_file_save_in(rh_game_file_of(document), elsewhere);
    assert_in_a_copy(document, path);
    return 0;
}

/* Root may write anywhere, so these two tests need mounts of their own. */
static gboolean can_mount(const char *folder)
{
    const char *const command[] = {"bwrap", "--dev-bind", "/",    "/",    "--size",
                                   "4096",  "--tmpfs",    folder, "true", NULL};
    int status = 0;

    g_assert_cmpint(g_mkdir(folder, 0700), ==, 0);
    if (g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                     NULL, NULL, NULL, NULL, &status, NULL) &&
        status == 0)
        return TRUE;
    g_test_skip("bwrap (bubblewrap 0.7 or later) cannot run here");
    return FALSE;
}

static void test_full_disk(const RhGame *game)
{
    g_autofree char *folder = rh_fixture_path("small");

    if (can_mount(folder))
        run((const char *const[]){"bwrap", "--dev-bind", "/", "/", "--size", "262144", "--tmpfs",
                                  folder, program, "--full", game->id, folder, NULL});
}

static void test_read_only_folder(const RhGame *game)
{
    g_autofree char *folder = rh_fixture_path("archive");
    g_autofree char *path = g_build_filename(folder, "game.roundhouse", NULL);
    g_autofree char *elsewhere = rh_fixture_path("games");

    if (!can_mount(folder))
        return;
    g_object_unref(rh_fixture_new_saved(game, path, 2));
    run((const char *const[]){"bwrap", "--dev-bind", "/", "/", "--ro-bind", folder, folder, program,
                              "--read-only", path, elsewhere, NULL});
    g_assert_cmpuint(rh_fixture_count_files(elsewhere), ==, 1);
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--play"))
        return play_in_another_process(argv[2]);
    if (argc == 4 && g_str_equal(argv[1], "--full"))
        return play_on_a_full_disk(rh_games_find(argv[2], NULL), argv[3]);
    if (argc == 4 && g_str_equal(argv[1], "--read-only"))
        return play_in_a_read_only_folder(argv[2], argv[3]);

    program = argv[0];
    signal(SIGXFSZ, SIG_IGN);
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("only-appends", test_only_appends);
    rh_fixture_add("save-as-destroys-nothing", test_save_as_destroys_nothing);
    rh_fixture_add("two-windows", test_two_windows);
    rh_fixture_add("two-processes", test_two_processes);
    rh_fixture_add("deleted-while-open", test_deleted_while_open);
    rh_fixture_add("replaced-while-open", test_replaced_while_open);
    rh_fixture_add("failed-write", test_failed_write);
    rh_fixture_add("full-disk", test_full_disk);
    rh_fixture_add("read-only-folder", test_read_only_folder);
    return g_test_run();
}
