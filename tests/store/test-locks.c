/* Saving where locks are mandatory, as on SMB, and where reads fail. */
#include "log/head.h"
#include "platform/locked-file.h"
#include "progress/profile.h"
#include "store/disk-spy.h"
#include "store/files.h"
#include "store/fixture.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <utime.h>

static const char *path_of(RhDocument *document)
{
    return rh_game_file_get_path(rh_game_file_of(document));
}

/* As a backup tool would. */
static void touch(const char *path)
{
    g_assert_cmpint(g_utime(path, &(struct utimbuf){1000, 1000}), ==, 0);
}

static const RhSummaryInfo *list_one_game(RhLibrary *library)
{
    rh_library_load(library);
    while (rh_library_is_loading(library))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(library)), ==, 1);

    g_autoptr(RhSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), 0);

    return rh_summary_get_info(summary);
}

static RhDocument *new_in(RhLibrary *library)
{
    RhDocument *document = rh_fixture_new(rh_games()[0]);

    rh_game_file_save_in(rh_game_file_of(document), rh_library_get_folder(library));
    rh_fixture_play(document, 2);
    return document;
}

static void test_an_open_game_can_be_read(void)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);
    g_autoptr(RhDocument) document = new_in(library);
    g_autofree char *path = g_strdup(path_of(document));

    touch(path);
    rh_fixture_play(document, 1);
    g_assert_cmpstr(path_of(document), ==, path);
    rh_fixture_assert_holds(path, document);
    g_assert_cmpuint(list_one_game(library)->actions, ==, 3);

    g_autoptr(RhSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), 0);
    g_autoptr(GAsyncResult) result = NULL;

    rh_summary_load_end_async(summary, NULL, rh_fixture_keep_result, &result);
    rh_fixture_await(&result);

    g_autoptr(RhPosition) thumbnail = rh_summary_load_end_finish(result, NULL);
    g_autoptr(RhLedger) ledger = rh_ledger_new();
    g_autofree char *archive = rh_fixture_path("carried");
    RhTransfer done;

    g_assert_nonnull(thumbnail);
    g_assert_true(rh_archive_export(archive, ledger, rh_library_get_folder(library), &done, NULL));
    g_assert_cmpuint(done.games, ==, 1);
}

static void test_a_held_ledger_can_be_read(void)
{
    g_autofree char *path = rh_fixture_path("ledger.jsonl");
    g_autoptr(GString) lines = g_string_new(NULL);
    const RhEntry entry = rh_entry_now(RH_ENTRY_STUDIED, "game", NULL);
    int failure = 0;
    g_autoptr(RhLockedFile) writer = rh_locked_file_take_turn(path, &failure);

    rh_entry_write(&entry, lines);
    g_assert_cmpint(rh_locked_file_add_lines(writer, lines), ==, 0);

    g_autoptr(RhLedger) ledger = rh_ledger_read(path, NULL);

    g_assert_cmpuint(ledger->entries->len, ==, 1);
}

static void keep_reason(char **kept, const char *reason)
{
    g_assert_null(*kept);
    *kept = g_strdup(reason);
}

static void assert_forks_aloud(RhDocument *document)
{
    g_autofree char *path = g_strdup(path_of(document));
    g_autofree char *reason = NULL;

    g_signal_connect_swapped(rh_game_file_of(document), "copied", G_CALLBACK(keep_reason), &reason);
    rh_fixture_play(document, 2);
    g_assert_cmpstr(path_of(document), !=, path);
    rh_fixture_assert_contains(reason, "in use");
    g_signal_handlers_disconnect_by_data(rh_game_file_of(document), &reason);
}

static void test_other_writers_are_kept_out(void)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) first = rh_fixture_new_saved(rh_games()[0], path, 2);
    g_autoptr(RhDocument) second = rh_fixture_open(path);
    g_autoptr(RhDocument) third = rh_fixture_open(path);
    const int other_program = g_open(path, O_RDWR, 0);

    assert_forks_aloud(second);
    g_clear_object(&first);
    g_assert_cmpint(flock(other_program, LOCK_EX | LOCK_NB), ==, 0);
    assert_forks_aloud(third);

    /* That kind of lock does keep readers out. */
    g_assert_null(rh_file_read(path, 1, NULL));
    g_close(other_program, NULL);
}

static void test_a_read_error_makes_no_copy(void)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(rh_games()[0], path, 2);
    RhGameFile *file = rh_game_file_of(document);

    touch(path);
    rh_spy_fail_reads(path);
    rh_fixture_play(document, 2);
    rh_fixture_assert_contains(rh_game_file_get_save_error(file), "Input/output error");
    g_assert_cmpuint(rh_fixture_count_files(g_get_home_dir()), ==, 1);

    rh_spy_fail_reads(NULL);
    rh_fixture_play(document, 1);
    g_assert_null(rh_game_file_get_save_error(file));
    rh_fixture_assert_holds(path, document);
}

static void test_a_read_error_is_not_remembered(void)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);
    g_autoptr(RhDocument) document = new_in(library);

    rh_spy_fail_reads(path_of(document));
    g_assert_cmpint(list_one_game(library)->status, ==, RH_STATUS_UNREADABLE);
    rh_spy_fail_reads(NULL);
    g_assert_cmpint(list_one_game(library)->status, ==, RH_STATUS_UNFINISHED);
}

static void test_a_read_error_doubles_no_game(void)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);
    g_autoptr(RhDocument) document = new_in(library);
    g_autoptr(RhLedger) ledger = rh_ledger_new();
    g_autofree char *archive = rh_fixture_path("carried");
    g_autofree char *ledger_path = rh_fixture_path("ledger.jsonl");
    const char *folder = rh_library_get_folder(library);
    g_autoptr(GError) error = NULL;
    RhTransfer done;

    g_assert_true(rh_archive_export(archive, ledger, folder, &done, NULL));
    rh_spy_fail_reads(path_of(document));
    g_assert_null(rh_archive_import(archive, ledger, ledger_path, folder, &done, &error));
    rh_spy_fail_reads(NULL);
    rh_fixture_assert_contains(error->message, "could not be read");
    g_assert_cmpuint(rh_fixture_count_files(folder), ==, 1);
}

static char *profile_id(void)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), g_get_home_dir(), NULL);
    g_autoptr(RhProfile) profile = rh_profile_new(rh_games(), library);

    return g_strdup(rh_profile_get_id(profile));
}

static void test_a_read_error_keeps_the_profile(void)
{
    g_autofree char *path = rh_fixture_path("profile-id");
    g_autofree char *id = profile_id();

    rh_spy_fail_reads(path);
    g_free(profile_id());
    rh_spy_fail_reads(NULL);
    rh_fixture_assert_text(path, id);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/an-open-game-can-be-read", test_an_open_game_can_be_read);
    rh_test_add_at_home("/a-held-ledger-can-be-read", test_a_held_ledger_can_be_read);
    rh_test_add_at_home("/other-writers-are-kept-out", test_other_writers_are_kept_out);
    rh_test_add_at_home("/a-read-error-makes-no-copy", test_a_read_error_makes_no_copy);
    rh_test_add_at_home("/a-read-error-is-not-remembered", test_a_read_error_is_not_remembered);
    rh_test_add_at_home("/a-read-error-doubles-no-game", test_a_read_error_doubles_no_game);
    rh_test_add_at_home("/a-read-error-keeps-the-profile", test_a_read_error_keeps_the_profile);
    return g_test_run();
}
