/* The log, the cursor, notes, variations and previews. */
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "store/fixture.h"
#include "support/documents.h"

static void test_seek(const RhGame *game)
{
    g_autoptr(RhDocument) document = rh_fixture_new(game);
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(RhState) state = rh_setup_blank(rh_document_get_setup(document));

    /* The line crosses a branch, with keyframes on both sides. */
    rh_fixture_play(document, 60);
    g_assert_true(rh_head_go_back(rh_document_head(document), 30));
    while (rh_head_get_number(rh_document_head(document)) < 200 &&
           !rh_head_is_finished(rh_document_head(document))) {
        const RhAction action = rh_fixture_pick(document, 1);

        g_assert_true(rh_test_document_play(document, &action, NULL));
    }
    for (guint index = 0; index < rh_event_log_get_length(log); index++) {
        g_autoptr(RhState) sought = rh_event_log_state_at(log, index);
        g_autoptr(RhState) view = rh_event_log_view_at(log, index, 0);
        g_autoptr(RhState) expected = rh_game_view(game, state, 0);
        const RhPlayedAction record =
            rh_event_log_get_action(log, rh_event_log_action_of(log, index));

        g_assert_cmpmem(sought, game->state_size, state, game->state_size);
        g_assert_cmpmem(view, game->state_size, expected, game->state_size);
        g_assert_cmpuint(index - record.first_event, <, record.event_count);
        g_assert_cmpuint(rh_event_log_actions_at(log, index), ==, MAX(record.number, 1) - 1);
        g_assert_true(game->fold(state, rh_event_log_get_event(log, index)));
    }
    g_assert_cmpmem(state, game->state_size, rh_head_get_state(rh_document_head(document)),
                    game->state_size);
}

static void test_cursor(const RhGame *game)
{
    g_autoptr(RhDocument) document = rh_fixture_new(game);
    RhEventLog *log = rh_document_get_log(document);

    rh_fixture_play(document, 5);
    g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), ==,
                     rh_event_log_get_length(log));

    const guint third = rh_event_log_position_after(log, 3);

    rh_cursor_seek(rh_document_cursor(document), third);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 5);
    rh_fixture_play(document, 1);
    g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), ==, third);
    g_assert_true(rh_head_go_back(rh_document_head(document), 1));
    g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), ==,
                     rh_event_log_position_after(log, 1));
    rh_cursor_seek(rh_document_cursor(document), G_MAXUINT);
    g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), ==,
                     rh_event_log_get_length(log));
}

static void test_viewing_never_writes(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 0);

    rh_fixture_use_everything(document);
    g_object_unref(document);
    document = rh_fixture_open(path);

    g_autofree char *text = rh_fixture_read(path);
    g_auto(RhActions) plan = rh_fixture_plan(document, 2);

    rh_test_document_add_time(document, 5000);
    rh_cursor_seek(rh_document_cursor(document), 1);
    g_assert_true(rh_cursor_preview(rh_document_cursor(document),
                                    rh_head_get_number(rh_document_head(document)), &plan, NULL));
    rh_cursor_set_note(rh_document_cursor(document),
                       rh_cursor_get_position(rh_document_cursor(document)),
                       "On a previewed event");
    rh_cursor_show(rh_document_cursor(document), 1);
    g_clear_object(&document);
    rh_fixture_assert_text(path, text);
    g_assert_cmpuint(rh_fixture_count_files(g_get_home_dir()), ==, 1);
}

static void test_notes(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 1);
    g_autofree char *endless = g_strnfill(RH_MAX_NOTE_LENGTH + 1, '"');
    RhEventLog *log = rh_document_get_log(document);
    const RhPlayedAction first = rh_event_log_get_action(log, 1);

    rh_cursor_set_note(rh_document_cursor(document), 0, endless);
    g_assert_cmpuint(strlen(rh_event_log_get_note(log, 0)), ==, RH_MAX_NOTE_LENGTH);
    rh_cursor_set_note(rh_document_cursor(document), first.first_event, " One\r\ntwo\x1f\xff ");
    g_assert_cmpstr(rh_event_log_get_note(log, first.first_event), ==, "One\ntwo \uFFFD");
    rh_fixture_assert_holds(path, document);
    rh_cursor_set_note(rh_document_cursor(document), 0, "");
    g_assert_null(rh_event_log_get_note(log, 0));
    rh_fixture_assert_holds(path, document);

    /* A note stays with its event, not with its place in the list. */
    rh_document_try_from(document, 0);
    rh_fixture_play_other(document, &first.action);
    g_assert_null(rh_event_log_get_note(log, first.first_event));
    rh_document_stop_trying(document);
    g_assert_nonnull(rh_event_log_get_note(log, first.first_event));
}

static void test_variations(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 6);
    g_autofree char *main_position = rh_fixture_position(document);
    RhEventLog *log = rh_document_get_log(document);
    const guint outer = rh_document_try_from(document, 2);
    RhVariation variation;

    g_assert_false(rh_head_undo(rh_document_head(document)) ||
                   rh_head_redo(rh_document_head(document)));
    rh_fixture_play(document, 3);
    g_assert_cmpuint(rh_event_log_get_action(log, 3).variation, ==, outer);
    g_assert_false(rh_head_go_back(rh_document_head(document), 1));
    g_assert_true(rh_head_go_back(rh_document_head(document), 2) &&
                  rh_head_redo(rh_document_head(document)));

    g_autofree char *outer_position = rh_fixture_position(document);
    const guint inner = rh_document_try_from(document, 3);

    rh_fixture_play(document, 2);
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_false(rh_document_is_main_finished(document));
    g_assert_true(rh_document_get_variation(document, inner, &variation));
    g_assert_cmpuint(variation.parent, ==, outer);
    g_assert_cmpuint(variation.fork_action, ==, 3);
    g_assert_cmpuint(variation.action_count, ==, 2);
    g_assert_cmpuint(variation.shared_position, ==, rh_event_log_position_after(log, 2));
    rh_document_name_variation(document, inner, "Inner");
    rh_document_hide_variation(document, inner, TRUE);

    /* One in which nothing was played is not listed. */
    rh_document_try_from(document, 0);
    rh_document_stop_trying(document);
    rh_fixture_assert_position(document, main_position);
    rh_fixture_assert_holds(path, document);

    g_autoptr(RhDocument) opened = rh_fixture_open(path);
    g_autoptr(GArray) list = rh_document_list_variations(opened);

    g_assert_cmpuint(list->len, ==, 2);
    g_assert_cmpstr(g_array_index(list, RhVariation, 1).name, ==, "Inner");
    g_assert_true(g_array_index(list, RhVariation, 1).hidden);
    rh_document_resume_trying(opened, outer);
    rh_fixture_assert_position(opened, outer_position);
}

static void test_help_is_counted(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 3);

    rh_document_try_from(document, 1);
    rh_fixture_play(document, 1);
    g_assert_true(rh_head_undo(rh_document_head(document)));
    rh_document_stop_trying(document);
    g_assert_cmpuint(rh_document_get_undo_count(document), ==, 1);

    rh_document_record_help(document, RH_HELP_REVIEW);
    rh_document_record_help(document, RH_HELP_REVIEW);
    g_assert_cmpuint(rh_document_get_hint_count(document), ==, 1);
    rh_fixture_play(document, 1);
    rh_document_record_help(document, RH_HELP_REVIEW);
    rh_document_record_help(document, RH_HELP_HINT);
    g_assert_cmpuint(rh_document_get_hint_count(document), ==, 3);

    /* Once the game has ended, study is free. */
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    rh_document_record_help(document, RH_HELP_HINT);
    rh_document_try_from(document, 1);
    rh_document_stop_trying(document);
    g_assert_cmpuint(rh_document_get_hint_count(document), ==, 3);
    g_assert_cmpuint(rh_document_get_undo_count(document), ==, 1);
    rh_fixture_assert_holds(path, document);
}

static void test_preview(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 2);
    g_auto(RhActions) plan = rh_fixture_plan(document, 3);
    g_auto(RhActions) illegal = {0};
    RhEventLog *log = rh_document_get_log(document);
    RhVariation variation;

    rh_fixture_play(document, 1);
    g_assert_true(rh_cursor_preview(rh_document_cursor(document), 2, &plan, NULL));
    g_assert_cmpuint(rh_cursor_get_shown(rh_document_cursor(document)), ==, RH_PREVIEW_LINE);
    g_assert_cmpuint(rh_event_log_get_action_count(log), ==, 5);
    g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), ==,
                     rh_event_log_position_after(log, 2));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 3);

    rh_actions_add(&illegal, (RhAction){.verb = G_MAXINT16});
    g_assert_false(rh_cursor_preview(rh_document_cursor(document), 2, &illegal, NULL));
    g_assert_cmpuint(rh_cursor_get_shown(rh_document_cursor(document)), ==, RH_MAIN_LINE);

    g_assert_true(rh_cursor_preview(rh_document_cursor(document), 2, &plan, NULL));
    g_assert_true(
        rh_document_get_variation(document, rh_document_try_from(document, 4), &variation));
    g_assert_cmpuint(variation.fork_action, ==, 2);
    g_assert_cmpuint(variation.action_count, ==, 2);
    rh_document_stop_trying(document);
    rh_fixture_assert_holds(path, document);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("seek", test_seek);
    rh_fixture_add("cursor", test_cursor);
    rh_fixture_add("viewing-never-writes", test_viewing_never_writes);
    rh_fixture_add("notes", test_notes);
    rh_fixture_add("variations", test_variations);
    rh_fixture_add("help-is-counted", test_help_is_counted);
    rh_fixture_add("preview", test_preview);
    return g_test_run();
}
