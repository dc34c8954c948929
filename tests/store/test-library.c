/* The list of saved games and its index. */
#include "engine/json.h"
#include "log/head.h"
#include "log/labels.h"
#include "store/fixture.h"
#include "store/library.h"

#include <glib/gstdio.h>

static void load(RhLibrary *library)
{
    rh_library_load(library);
    while (rh_library_is_loading(library))
        g_main_context_iteration(NULL, TRUE);
}

static RhLibrary *new_loaded(void)
{
    RhLibrary *library = rh_library_new(rh_games(), NULL, NULL);

    load(library);
    return library;
}

static guint count_games(RhLibrary *library)
{
    return g_list_model_get_n_items(G_LIST_MODEL(library));
}

/* Good until the library replaces it. */
static RhSummary *summary_at(RhLibrary *library, guint index)
{
    g_autoptr(RhSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), index);

    g_assert_nonnull(summary);
    return summary;
}

static const RhSummaryInfo *info_at(RhLibrary *library, guint index)
{
    return rh_summary_get_info(summary_at(library, index));
}

static RhDocument *add_game(RhLibrary *library, const RhGame *game, guint actions)
{
    RhDocument *document = rh_fixture_new(game);

    /* Games are ordered by the millisecond. */
    g_usleep(2000);
    rh_library_add(library, document);
    rh_fixture_play(document, actions);
    return document;
}

static void assert_three_games(RhLibrary *library, const RhGame *game)
{
    g_assert_cmpuint(count_games(library), ==, 3);
    g_assert_cmpint(info_at(library, 0)->status, ==, RH_STATUS_GIVEN_UP);
    g_assert_cmpint(info_at(library, 1)->status, ==, RH_STATUS_OVER);
    g_assert_cmpstr(info_at(library, 1)->result, !=, "");
    g_assert_cmpint(info_at(library, 2)->status, ==, RH_STATUS_UNFINISHED);

    const RhSummaryInfo *info = info_at(library, 2);

    g_assert_true(info->game == game && info->starred);
    g_assert_cmpstr(info->title, ==, "Évening game");
    g_assert_cmpstr(info->profile, ==, "Player");
    g_assert_cmpuint(info->actions, ==, 6);
    g_assert_cmpuint(info->undos, ==, 4);
    g_assert_cmpuint(info->hints, ==, 1);
}

static void test_listing(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();
    g_autofree char *index =
        g_build_filename(g_get_user_cache_dir(), "roundhouse", "library.index", NULL);

    g_assert_true(g_str_has_prefix(rh_library_get_folder(library), g_get_user_data_dir()));

    g_autoptr(RhDocument) unfinished = add_game(library, game, 0);

    g_assert_cmpuint(count_games(library), ==, 0);
    rh_fixture_use_everything(unfinished);

    g_autoptr(RhDocument) over = add_game(library, game, 0);

    rh_fixture_finish(over);

    g_autoptr(RhDocument) given_up = add_game(library, game, 1);

    rh_head_give_up(rh_document_head(given_up), RH_CHOOSER_PERSON);
    assert_three_games(library, game);

    /* From the files, from the index, and from the files again after the index was spoilt. */
    for (guint round = 0; round < 3; round++) {
        g_autoptr(RhLibrary) later = new_loaded();

        assert_three_games(later, game);
        g_assert_cmpint(info_at(later, 1)->outcome.scores[0], ==,
                        rh_head_get_outcome(rh_document_head(over)).scores[0]);
        g_assert_true(g_file_test(index, G_FILE_TEST_EXISTS));
        if (round == 1)
            rh_fixture_write(index, "spoilt", -1);
    }
}

static void test_other_programs(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();
    guint changes = 0;

    g_object_unref(add_game(library, game, 2));
    load(library);
    g_signal_connect_swapped(library, "items-changed", G_CALLBACK(rh_fixture_count), &changes);
    load(library);
    g_assert_cmpuint(changes, ==, 0);

    g_autofree char *path = g_strdup(info_at(library, 0)->path);
    g_autoptr(RhDocument) outsider = rh_fixture_open(path);
    g_autoptr(GError) error = NULL;

    rh_fixture_play(outsider, 1);
    g_assert_false(rh_library_rename(library, summary_at(library, 0), "Mine", &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_BUSY);
    load(library);
    g_assert_cmpuint(count_games(library), ==, 1);
    g_assert_cmpuint(info_at(library, 0)->actions, ==, 3);

    g_clear_object(&outsider);
    g_assert_cmpint(g_unlink(path), ==, 0);
    load(library);
    g_assert_cmpuint(count_games(library), ==, 0);
}

static void test_play_while_loading(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();
    g_autoptr(RhDocument) document = add_game(library, game, 1);

    rh_library_load(library);
    while (rh_library_is_loading(library)) {
        rh_fixture_play(document, 1);
        g_main_context_iteration(NULL, TRUE);
    }
    g_assert_cmpuint(count_games(library), ==, 1);
    g_assert_cmpuint(info_at(library, 0)->actions, ==,
                     rh_head_get_number(rh_document_head(document)));
}

static void test_open_shares(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();
    g_autoptr(RhDocument) document = add_game(library, game, 2);
    g_autoptr(RhDocument) again = rh_library_open(library, info_at(library, 0)->path, NULL);
    g_autofree char *outside = rh_fixture_path("outside.roundhouse");

    g_assert_true(again == document);
    g_object_unref(rh_fixture_new_saved(game, outside, 1));

    g_autoptr(RhDocument) guest = rh_library_open(library, outside, NULL);

    rh_fixture_play(guest, 1);
    rh_fixture_assert_holds(outside, guest);
    g_assert_cmpuint(count_games(library), ==, 1);
}

static void test_rename_and_star(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();

    g_object_unref(add_game(library, game, 1));

    g_autoptr(RhDocument) open = add_game(library, game, 2);

    g_assert_true(rh_library_rename(library, summary_at(library, 1), "../<i>Old</i>", NULL));
    g_assert_true(rh_library_star(library, summary_at(library, 1), TRUE, NULL));
    g_assert_true(rh_library_rename(library, summary_at(library, 0), "New", NULL));
    g_assert_cmpstr(rh_document_get_title(open), ==, "New");

    g_autoptr(RhLibrary) later = new_loaded();

    g_assert_cmpuint(count_games(later), ==, 2);
    g_assert_cmpstr(info_at(library, 1)->title, ==, "../<i>Old</i>");
    g_assert_cmpstr(info_at(later, 1)->title, ==, "../<i>Old</i>");
    g_assert_true(info_at(later, 1)->starred && !info_at(later, 0)->starred);
}

static void test_delete_and_restore(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();
    g_autoptr(RhDocument) document = add_game(library, game, 2);
    g_autoptr(RhSummary) summary = g_object_ref(summary_at(library, 0));
    const char *path = rh_summary_get_info(summary)->path;
    g_autofree char *text = rh_fixture_read(path);

    /* Closing the game does not bring it back. */
    g_assert_true(rh_library_delete(library, summary, NULL));
    g_clear_object(&document);
    g_assert_cmpuint(count_games(library), ==, 0);
    g_assert_cmpuint(rh_fixture_count_files(rh_library_get_folder(library)), ==, 0);
    g_assert_false(rh_library_delete(library, summary, NULL));

    g_assert_true(rh_library_restore(library, summary, NULL));
    g_assert_false(rh_library_restore(library, summary, NULL));
    g_assert_cmpuint(count_games(library), ==, 1);
    rh_fixture_assert_text(path, text);

    /* Playing on does, and restoring then overwrites nothing. */
    document = rh_library_open(library, path, NULL);
    g_assert_true(rh_library_delete(library, summary, NULL));
    g_usleep(2000);
    rh_fixture_play(document, 1);
    g_assert_true(rh_library_restore(library, summary, NULL));
    g_assert_cmpuint(count_games(library), ==, 2);
    rh_fixture_assert_holds(path, document);
    rh_fixture_assert_text(info_at(library, 1)->path, text);
}

static void test_damaged_files(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();

    g_object_unref(add_game(library, game, 5));

    g_autofree char *path = g_strdup(info_at(library, 0)->path);
    g_autofree char *junk =
        g_build_filename(rh_library_get_folder(library), "\xff.roundhouse", NULL);
    g_autofree char *other = g_build_filename(rh_library_get_folder(library), "notes.txt", NULL);

    rh_fixture_edit(path, 4, "{", "?");
    rh_fixture_write(junk, "\xff junk", -1);
    rh_fixture_write(other, "Not a game", -1);
    load(library);

    const guint unreadable = info_at(library, 1)->status == RH_STATUS_UNREADABLE;
    g_autoptr(RhSummary) damaged = g_object_ref(summary_at(library, !unreadable));
    g_autofree char *text = rh_fixture_read(path);

    g_assert_cmpuint(count_games(library), ==, 2);
    g_assert_cmpstr(info_at(library, unreadable)->path, ==, junk);
    rh_fixture_assert_contains(info_at(library, unreadable)->damage, "Line 1");
    rh_fixture_assert_contains(rh_summary_get_info(damaged)->damage, "Line 4");
    g_assert_cmpuint(rh_summary_get_info(damaged)->actions, ==, 2);
    g_assert_false(rh_library_star(library, damaged, TRUE, NULL));
    g_assert_true(rh_library_delete(library, summary_at(library, unreadable), NULL));

    g_autoptr(RhDocument) document = rh_library_open(library, path, NULL);

    g_usleep(2000);
    rh_fixture_play(document, 1);
    g_assert_cmpuint(count_games(library), ==, 2);
    g_assert_cmpstr(info_at(library, 0)->damage, ==, "");
    rh_fixture_assert_text(path, text);
}

static void change_something(RhLibrary *library, const RhGame *game, RhRng *rng)
{
    const guint roll = rh_rng_below(rng, 6);

    if (roll == 0 || count_games(library) == 0) {
        g_object_unref(add_game(library, game, 1));
        return;
    }

    g_autoptr(RhSummary) summary =
        g_object_ref(summary_at(library, rh_rng_below(rng, count_games(library))));
    const RhSummaryInfo *info = rh_summary_get_info(summary);

    if (roll == 1) {
        g_assert_true(rh_library_star(library, summary, !info->starred, NULL));
    } else if (roll == 2) {
        g_assert_true(rh_library_delete(library, summary, NULL));
        g_assert_true(rh_rng_below(rng, 3) == 0 || rh_library_restore(library, summary, NULL));
    } else if (roll == 3) {
        load(library);
    } else {
        g_autoptr(RhDocument) document = rh_library_open(library, info->path, NULL);

        rh_fixture_play(document, 1);
    }
}

static void test_random_use(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();
    const GPtrArray *mirror = rh_fixture_mirror(G_LIST_MODEL(library));
    RhRng rng = rh_rng_seeded(1);

    for (int step = 0; step < rh_test_rounds(40, 400); step++) {
        change_something(library, game, &rng);
        rh_fixture_assert_mirrored(G_LIST_MODEL(library), mirror);
        g_assert_cmpuint(mirror->len, ==, rh_fixture_count_files(rh_library_get_folder(library)));
        for (guint i = 1; i < mirror->len; i++)
            g_assert_cmpint(info_at(library, i - 1)->played, >=, info_at(library, i)->played);
    }
}

static void test_thumbnail(const RhGame *game)
{
    g_autoptr(RhLibrary) library = new_loaded();
    g_autoptr(RhDocument) document = add_game(library, game, 4);
    g_autoptr(GAsyncResult) result = NULL;

    rh_summary_load_end_async(summary_at(library, 0), NULL, rh_fixture_keep_result, &result);
    rh_fixture_await(&result);

    g_autoptr(RhPosition) end = rh_summary_load_end_finish(result, NULL);
    g_autoptr(JsonObject) found = game->view_to_json(end->state);
    g_autoptr(JsonObject) expected =
        game->view_to_json(rh_head_get_state(rh_document_head(document)));
    g_autofree char *found_text = rh_json_object_to_string(found);
    g_autofree char *expected_text = rh_json_object_to_string(expected);

    g_assert_cmpstr(found_text, ==, expected_text);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("listing", test_listing);
    rh_fixture_add("other-programs", test_other_programs);
    rh_fixture_add("play-while-loading", test_play_while_loading);
    rh_fixture_add("open-shares", test_open_shares);
    rh_fixture_add("rename-and-star", test_rename_and_star);
    rh_fixture_add("delete-and-restore", test_delete_and_restore);
    rh_fixture_add("damaged-files", test_damaged_files);
    rh_fixture_add("random-use", test_random_use);
    rh_fixture_add("thumbnail", test_thumbnail);
    return g_test_run();
}
