/* Real games, counted on one computer and carried to another. */
#include "log/head.h"
#include "progress/profile.h"
#include "progress/settled.h"
#include "results.h"
#include "store/game-file.h"
#include "support/documents.h"

#include <glib/gstdio.h>

typedef struct {
    RhLibrary *library;
    RhProfile *profile;
} Computer;

static void settle(const Computer *computer)
{
    while (!rh_test_profile_is_settled(computer->profile) ||
           rh_library_is_loading(computer->library))
        g_main_context_iteration(NULL, TRUE);
}

static Computer start(const char *name)
{
    g_autofree char *data = rh_fixture_path(name);
    g_autofree char *cache = g_strconcat(data, "-cache", NULL);
    Computer computer = {rh_library_new(rh_games(), data, cache)};

    computer.profile = rh_profile_new(rh_games(), computer.library);
    rh_profile_load(computer.profile);
    settle(&computer);
    return computer;
}

static void stop(Computer *computer)
{
    g_clear_object(&computer->profile);
    g_clear_object(&computer->library);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Computer, stop)

static int games_counted(const Computer *computer)
{
    return rh_profile_get_standing(computer->profile)->totals[RH_TOTAL_GAMES];
}

static RhDocument *begin(const Computer *computer, const RhGame *game, guint64 seed,
                         const char *profile)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, NULL);
    RhDocument *document = rh_store_new_game(setup, NULL, profile, NULL, NULL);

    rh_library_add(computer->library, document);
    rh_profile_watch(computer->profile, document);
    return document;
}

static void lose(const Computer *computer, const RhGame *game, guint64 seed, const char *profile)
{
    g_autoptr(RhDocument) document = begin(computer, game, seed, profile);

    rh_fixture_play(document, 3);
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
}

static void test_a_game_counts_once(const RhGame *game)
{
    g_auto(Computer) computer = start("one");
    g_autoptr(RhDocument) document = begin(&computer, game, 1, rh_profile_get_id(computer.profile));

    rh_fixture_play(document, 3);
    g_assert_cmpint(games_counted(&computer), ==, 0);
    for (int round = 0; round < 2; round++) {
        rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
        g_assert_cmpint(games_counted(&computer), ==, 1);
        g_assert_true(rh_head_undo(rh_document_head(document)));
        rh_fixture_play(document, 1);
    }
    g_clear_object(&document);
    stop(&computer);
    computer = start("one");
    g_assert_cmpint(games_counted(&computer), ==, 1);
}

static void test_what_never_counts(const RhGame *game)
{
    g_auto(Computer) computer = start("one");
    g_autoptr(RhDocument) untouched =
        begin(&computer, game, 1, rh_profile_get_id(computer.profile));
    g_autoptr(RhDocument) tried = begin(&computer, game, 2, rh_profile_get_id(computer.profile));

    rh_head_give_up(rh_document_head(untouched), RH_CHOOSER_PERSON);
    rh_fixture_play(tried, 3);
    g_assert_cmpuint(rh_document_try_from(tried, 1), !=, 0);
    rh_fixture_play(tried, 1);
    rh_head_give_up(rh_document_head(tried), RH_CHOOSER_PERSON);
    lose(&computer, game, 3, "somebody-else");
    g_assert_cmpint(games_counted(&computer), ==, 0);
}

static void test_earlier_games_are_counted_once(const RhGame *game)
{
    g_auto(Computer) computer = start("one");
    g_autofree char *ledger = rh_fixture_path("one/ledger.jsonl");

    lose(&computer, game, 1, NULL);
    lose(&computer, game, 2, NULL);
    g_assert_cmpint(g_unlink(ledger), ==, 0);
    for (int run = 0; run < 2; run++) {
        stop(&computer);
        computer = start("one");
        g_assert_cmpint(games_counted(&computer), ==, 2);
    }
}

static gboolean transfer(const Computer *computer, RhTransferKind kind, const char *path,
                         RhTransfer *done, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;

    rh_profile_transfer_async(computer->profile, kind, path, rh_fixture_keep_result, &result);
    rh_fixture_await(&result);

    const gboolean worked = rh_profile_transfer_finish(result, done, error);

    settle(computer);
    return worked;
}

static void test_moving_between_computers(const RhGame *game)
{
    g_auto(Computer) home = start("home");
    g_auto(Computer) away = start("away");
    g_autofree char *path = rh_fixture_path("carried");
    RhTransfer done;

    lose(&home, game, 1, rh_profile_get_id(home.profile));
    lose(&home, game, 2, rh_profile_get_id(home.profile));
    lose(&away, game, 3, rh_profile_get_id(away.profile));
    g_assert_true(transfer(&home, RH_TRANSFER_EXPORT, path, &done, NULL));
    for (guint round = 0; round < 2; round++) {
        g_assert_true(transfer(&away, RH_TRANSFER_IMPORT, path, &done, NULL));
        g_assert_cmpuint(done.results, ==, round == 0 ? 2 : 0);
        g_assert_cmpuint(done.games, ==, round == 0 ? 2 : 0);
    }
    g_assert_true(transfer(&away, RH_TRANSFER_EXPORT, path, &done, NULL));
    g_assert_true(transfer(&home, RH_TRANSFER_IMPORT, path, &done, NULL));
    stop(&home);
    home = start("home");
    g_assert_cmpint(games_counted(&home), ==, 3);
    g_assert_cmpint(games_counted(&away), ==, 3);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(home.library)), ==, 3);
}

static void test_a_bad_file_changes_nothing(const RhGame *game)
{
    g_auto(Computer) home = start("home");
    g_auto(Computer) away = start("away");
    g_autofree char *path = rh_fixture_path("carried");
    g_autofree char *ledger_path = rh_fixture_path("away/ledger.jsonl");
    g_autofree char *ledger = rh_fixture_read(ledger_path);
    g_autofree char *bytes = NULL;
    gsize length = 0;
    RhTransfer done;

    lose(&home, game, 1, rh_profile_get_id(home.profile));
    g_assert_true(transfer(&home, RH_TRANSFER_EXPORT, path, &done, NULL));
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    for (gsize cut = 0; cut <= 8; cut++) {
        g_autoptr(GError) error = NULL;

        /* Cut short at each eighth, and last whole but with a wrong checksum. */
        bytes[length - 6] ^= (char)(cut == 8);
        rh_fixture_write(path, bytes, (gssize)(length * cut / 8));
        g_assert_false(transfer(&away, RH_TRANSFER_IMPORT, path, &done, &error));
        g_assert_nonnull(error);
        rh_fixture_assert_text(ledger_path, ledger);
        g_assert_cmpuint(rh_fixture_count_files(rh_library_get_folder(away.library)), ==, 0);
    }
}

/* The only text in the file that could pass for a name is a game's id. */
static void test_no_name_leaves_the_folder(void)
{
    g_auto(Computer) home = start("home");
    g_auto(Computer) away = start("away");
    g_autoptr(RhDocument) document = begin(&home, rh_games()[0], 1, NULL);
    g_autofree char *path = rh_fixture_path("carried");
    RhTransfer done;

    rh_fixture_play(document, 1);
    rh_fixture_edit(rh_game_file_get_path(rh_game_file_of(document)), 1,
                    rh_test_document_get_id(document), "../../out");
    g_assert_true(transfer(&home, RH_TRANSFER_EXPORT, path, &done, NULL));
    g_assert_true(transfer(&away, RH_TRANSFER_IMPORT, path, &done, NULL));
    g_assert_cmpuint(rh_fixture_count_files(rh_library_get_folder(away.library)), ==, 1);

    g_autoptr(GDir) beside = g_dir_open(g_get_home_dir(), 0, NULL);

    for (const char *name; (name = g_dir_read_name(beside));)
        g_assert_false(g_str_has_prefix(name, "out"));
}

static void test_version_one(void)
{
    g_auto(Computer) computer = start("one");
    g_autofree char *path =
        rh_test_source_path("tests/progress/format-1/two-games" RH_ARCHIVE_SUFFIX);
    RhTransfer done;

    g_assert_true(transfer(&computer, RH_TRANSFER_IMPORT, path, &done, NULL));
    g_assert_cmpuint(done.games, ==, 2);
    g_assert_cmpint(games_counted(&computer), ==, 2);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("a-game-counts-once", test_a_game_counts_once);
    rh_fixture_add("what-never-counts", test_what_never_counts);
    rh_fixture_add("earlier-games-are-counted-once", test_earlier_games_are_counted_once);
    rh_fixture_add("moving-between-computers", test_moving_between_computers);
    rh_fixture_add("a-bad-file-changes-nothing", test_a_bad_file_changes_nothing);
    rh_test_add_at_home("/no-name-leaves-the-folder", test_no_name_leaves_the_folder);
    rh_test_add_at_home("/version-one", test_version_one);
    return g_test_run();
}
