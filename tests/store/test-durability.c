/* What a power cut would leave of each kind of file. */
#include "log/head.h"
#include "platform/disk.h"
#include "progress/profile.h"
#include "progress/settled.h"
#include "store/disk-spy.h"
#include "store/files.h"
#include "store/fixture.h"
#include "store/last-game.h"

#include <glib/gstdio.h>
#include <unistd.h>

static const char *path_of(RhDocument *document)
{
    return rh_game_file_get_path(rh_game_file_of(document));
}

static RhDocument *new_in(const char *folder, guint actions)
{
    RhDocument *document = rh_fixture_new(rh_games()[0]);

    rh_game_file_save_in(rh_game_file_of(document), folder);
    rh_fixture_play(document, actions);
    return document;
}

static void test_unsynced_files_are_noticed(void)
{
    g_autofree char *path = rh_fixture_path("plain");

    rh_fixture_write(path, "text", -1);
    g_assert_false(rh_spy_would_last(path));
    g_assert_cmpint(rh_disk_sync_file(path), ==, 0);
    g_assert_false(rh_spy_would_last(path));
    g_assert_cmpint(rh_disk_sync_name(path), ==, 0);
    g_assert_true(rh_spy_would_last(path));
    rh_fixture_write(path, "more text", -1);
    g_assert_false(rh_spy_would_last(path));
}

static void test_game(void)
{
    g_autofree char *folder = rh_fixture_path("deep/down/games");
    g_autoptr(RhDocument) document = new_in(folder, 1);
    const guint waits = rh_spy_count_waits();

    rh_spy_assert_lasts_soon(path_of(document));
    rh_fixture_play(document, 10);
    g_assert_true(rh_head_undo(rh_document_head(document)));
    rh_spy_assert_lasts_soon(path_of(document));
    g_assert_cmpuint(rh_spy_count_waits(), ==, waits);

    rh_fixture_play(document, 1);
    g_assert_true(rh_game_file_flush(rh_game_file_of(document), NULL));
    g_assert_cmpuint(rh_spy_count_waits(), >, waits);
    g_assert_true(rh_spy_would_last(path_of(document)));

    g_autoptr(RhDocument) second = rh_fixture_open(path_of(document));

    rh_fixture_play(second, 1);
    g_assert_cmpstr(path_of(second), !=, path_of(document));
    rh_spy_assert_lasts_soon(path_of(second));
}

static void test_failed_sync(void)
{
    g_autofree char *folder = rh_fixture_path("games");
    g_autofree char *other = rh_fixture_path("games/other");
    g_autoptr(RhDocument) begun = new_in(folder, 1);

    g_assert_true(rh_file_replace(other, "old", 3, NULL));
    rh_spy_fail_syncs(TRUE);

    g_autoptr(RhDocument) unborn = new_in(folder, 1);

    g_assert_null(path_of(unborn));
    g_assert_false(rh_game_file_flush(rh_game_file_of(begun), NULL));
    g_assert_false(rh_file_replace(other, "new", 3, NULL));
    rh_fixture_assert_text(other, "old");

    rh_spy_fail_syncs(FALSE);
    g_assert_true(rh_game_file_flush(rh_game_file_of(begun), NULL));
    g_assert_true(rh_game_file_flush(rh_game_file_of(unborn), NULL));
    g_assert_true(rh_spy_would_last(path_of(begun)) && rh_spy_would_last(path_of(unborn)));
}

static gboolean fail_half_way(GOutputStream *out, gpointer data, GError **error)
{
    g_assert_true(g_output_stream_write_all(out, "half", 4, NULL, NULL, NULL));
    return rh_fail(error, RH_ERROR_INVALID, "No.");
}

static void test_whole_files(void)
{
    g_autofree char *folder = rh_fixture_path("exports");
    g_autofree char *path = rh_fixture_path("exports/page.html");
    g_autofree char *link = rh_fixture_path("link.html");
    RhFileStamp stamp;

    g_assert_false(rh_file_replace(path, "first", 5, NULL));
    g_assert_true(rh_file_keep(path, "first", NULL));
    g_assert_true(rh_spy_would_last(path));

    g_assert_cmpint(g_chmod(path, 0640), ==, 0);
    g_assert_cmpint(symlink(path, link), ==, 0);
    g_assert_true(rh_file_replace(link, "second", 6, NULL));
    g_assert_true(rh_spy_would_last(path));
    g_assert_cmpint(rh_disk_stamp(path, &stamp), ==, 0);
    g_assert_cmpuint(stamp.permissions, ==, 0640);

    g_assert_false(rh_file_write(path, fail_half_way, NULL, NULL));
    g_assert_false(rh_file_replace(folder, "third", 5, NULL));
    g_assert_false(rh_file_replace("", "third", 5, NULL));
    rh_fixture_assert_text(path, "second");

    /* No draft is left. */
    g_assert_cmpint(g_unlink(path), ==, 0);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void test_trash_and_last_game(void)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);
    g_autoptr(RhDocument) document = rh_fixture_new(rh_games()[0]);
    g_autofree char *note =
        g_build_filename(g_get_user_state_dir(), "roundhouse", "open-game", NULL);

    rh_library_add(library, document);
    rh_fixture_play(document, 2);
    rh_last_game_remember(document, rh_library_get_folder(library));
    g_assert_true(rh_spy_would_last(note));

    g_autoptr(RhSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), 0);
    g_autofree char *name = g_path_get_basename(path_of(document));
    g_autofree char *trashed =
        g_build_filename(g_get_user_data_dir(), "roundhouse", "trash", name, NULL);

    rh_spy_assert_lasts_soon(path_of(document));
    g_assert_true(rh_library_delete(library, summary, NULL));
    g_assert_true(rh_spy_would_last(trashed));

    /* Under a new name, which nothing else has synced. */
    rh_fixture_write(path_of(document), "In the way", -1);

    g_autofree char *restored = rh_file_find_free_path(path_of(document));

    g_assert_true(rh_library_restore(library, summary, NULL));
    g_assert_true(rh_spy_would_last(restored));
}

static void transfer(RhProfile *profile, RhTransferKind kind, const char *path)
{
    g_autoptr(GAsyncResult) result = NULL;
    RhTransfer done;

    rh_profile_transfer_async(profile, kind, path, rh_fixture_keep_result, &result);
    rh_fixture_await(&result);
    g_assert_true(rh_profile_transfer_finish(result, &done, NULL));
    g_assert_true(rh_spy_would_last(path));
}

static void import_and_check(const char *archive, guint games)
{
    g_autofree char *folder = rh_fixture_path("away/games");
    g_autofree char *ledger_path = rh_fixture_path("away/ledger.jsonl");
    g_autoptr(RhLedger) known = rh_ledger_read(ledger_path, NULL);
    RhTransfer done;
    g_autoptr(RhLedger) fresh = rh_archive_import(archive, known, ledger_path, folder, &done, NULL);
    g_autoptr(GPtrArray) paths = rh_archive_list_games(folder);

    g_assert_cmpuint(done.games, ==, games);
    g_assert_cmpuint(paths->len, ==, games);
    g_assert_true(rh_spy_would_last(paths->pdata[0]));
    g_assert_true(rh_spy_would_last(ledger_path));
}

static void test_profile(void)
{
    g_autofree char *data = rh_fixture_path("one");
    g_autofree char *id_path = rh_fixture_path("one/profile-id");
    g_autofree char *ledger_path = rh_fixture_path("one/ledger.jsonl");
    g_autofree char *archive = rh_fixture_path("carried");
    g_autofree char *csv = rh_fixture_path("results.csv");
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), data, data);
    g_autoptr(RhProfile) profile = rh_profile_new(rh_games(), library);
    g_autoptr(RhSetup) setup = rh_test_setup(rh_games()[0], 1, NULL);
    g_autoptr(RhDocument) document =
        rh_store_new_game(setup, NULL, rh_profile_get_id(profile), NULL, NULL);

    g_assert_true(rh_spy_would_last(id_path));
    rh_profile_load(profile);
    while (!rh_test_profile_is_settled(profile))
        g_main_context_iteration(NULL, TRUE);
    rh_library_add(library, document);
    rh_profile_watch(profile, document);
    rh_fixture_play(document, 2);
    transfer(profile, RH_TRANSFER_EXPORT, archive);
    import_and_check(archive, 1);

    const guint waits = rh_spy_count_waits();

    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_cmpint(rh_profile_get_standing(profile)->totals[RH_TOTAL_GAMES], ==, 1);
    g_assert_cmpuint(rh_spy_count_waits(), ==, waits);
    rh_spy_assert_lasts_soon(ledger_path);

    /* This time the game replaces its earlier self. */
    transfer(profile, RH_TRANSFER_EXPORT, archive);
    import_and_check(archive, 1);
    transfer(profile, RH_TRANSFER_CSV, csv);
}

static void run_afresh(gconstpointer test)
{
    rh_spy_forget();
    ((GTestFunc)test)();
}

static void add(const char *path, GTestFunc test)
{
    rh_test_add_data_at_home(path, (gconstpointer)test, run_afresh);
}

int main(int argc, char **argv)
{
    g_unsetenv("XDG_STATE_HOME");
    rh_test_init_with_home(&argc, &argv);
    add("/unsynced-files-are-noticed", test_unsynced_files_are_noticed);
    add("/game", test_game);
    add("/failed-sync", test_failed_sync);
    add("/whole-files", test_whole_files);
    add("/trash-and-last-game", test_trash_and_last_game);
    add("/profile", test_profile);
    return g_test_run();
}
