/* Bots at the play head, and searches on other threads. */
#include "log/cursor.h"
#include "log/head.h"
#include "session/bot-runner.h"
#include "session/jobs.h"
#include "session/table.h"
#include "store/fixture.h"
#include "store/game-file.h"
#include "support/documents.h"

static gboolean bot_is_to_act(RhDocument *document)
{
    return rh_document_get_bot(document, rh_head_to_act(rh_document_head(document))) != NULL;
}

static void run_until_idle(RhDocument *document)
{
    while (bot_is_to_act(document))
        g_main_context_iteration(NULL, TRUE);
}

static RhBotRunner *start_runner(RhDocument *document)
{
    RhBotRunner *runner = rh_bot_runner_new(document);

    rh_bot_runner_set_paused(runner, FALSE);
    return runner;
}

/* A game in which a person's gesture has just passed the turn to a bot. */
static RhDocument *new_at_bots_turn(const RhGame *game)
{
    RhDocument *document = rh_fixture_new_pair(game, NULL, "greedy");

    rh_test_document_run_bots(document);
    while (!bot_is_to_act(document))
        rh_fixture_play(document, 1);
    return document;
}

static void test_both_ways_agree(const RhGame *game)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, 3, NULL);
    g_autofree char *folder = rh_fixture_path("games");
    RhSeat seats[RH_MAX_SEATS];

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        seats[seat] = (RhSeat){.bot = "random"};

    g_autoptr(RhDocument) direct = rh_store_new_game(setup, seats, NULL, NULL, NULL);
    g_autoptr(RhDocument) threaded = rh_store_new_game(setup, seats, NULL, NULL, NULL);
    g_autoptr(RhBotRunner) runner = start_runner(threaded);

    rh_game_file_save_in(rh_game_file_of(threaded), folder);
    g_assert_cmpuint(rh_test_document_run_bots(direct), >, 0);
    g_assert_true(rh_head_is_finished(rh_document_head(direct)));
    g_assert_cmpint(rh_head_get_viewer(rh_document_head(direct)), ==,
                    rh_document_get_seat_count(direct) == 1 ? 0 : RH_NO_SEAT);
    run_until_idle(threaded);
    rh_fixture_assert_holds(rh_game_file_get_path(rh_game_file_of(threaded)), direct);
}

static void test_undo_passes_over_bots(const RhGame *game)
{
    g_autoptr(RhDocument) document = new_at_bots_turn(game);
    const guint gesture = rh_head_get_number(rh_document_head(document));
    const guint played = rh_test_document_run_bots(document);

    g_assert_cmpuint(played, >, 0);
    g_assert_cmpint(rh_event_log_get_action(rh_document_get_log(document), gesture + 1).chooser, ==,
                    RH_CHOOSER_BOT);
    g_assert_true(rh_head_undo(rh_document_head(document)));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, gesture - 1);
    g_assert_true(rh_head_redo(rh_document_head(document)));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, gesture + played);
}

static void test_stale_result_is_dropped(const RhGame *game)
{
    g_autoptr(RhDocument) document = new_at_bots_turn(game);
    g_autoptr(RhBotRunner) runner = start_runner(document);
    const guint head = rh_head_get_number(rh_document_head(document));

    /* Undone while the bot thinks. */
    g_assert_true(rh_head_undo(rh_document_head(document)));
    rh_table_idle(30);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, head - 1);

    /* Undone when it has decided, and only waits for its pace. */
    rh_bot_runner_set_pace(runner, 3600 * 1000);
    g_assert_true(rh_head_redo(rh_document_head(document)));
    rh_table_idle(30);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, head);
    g_assert_true(rh_head_undo(rh_document_head(document)));
    rh_bot_runner_set_pace(runner, 0);
    rh_table_idle(30);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, head - 1);
    g_assert_false(rh_head_is_given_up(rh_document_head(document)));

    /* Dropped while the bot thinks. */
    g_assert_true(rh_head_redo(rh_document_head(document)));
    g_clear_object(&runner);
    rh_table_idle(30);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, head);
}

static void test_bots_act_at_the_head(const RhGame *game)
{
    g_autoptr(RhDocument) document = new_at_bots_turn(game);
    g_autoptr(RhDocument) expected = new_at_bots_turn(game);
    g_autoptr(RhBotRunner) runner = rh_bot_runner_new(document);

    rh_table_idle(30);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==,
                     rh_head_get_number(rh_document_head(expected)));

    rh_cursor_seek(rh_document_cursor(document), 1);
    rh_bot_runner_set_paused(runner, FALSE);
    run_until_idle(document);
    rh_test_document_run_bots(expected);

    g_autofree char *position = rh_fixture_position(expected);

    rh_fixture_assert_position(document, position);
    g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), ==, 1);
}

static void test_unknown_bot_is_replaced(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) saved = rh_fixture_new_pair(game, NULL, "random");
    const RhBot *const *strongest = game->bots;

    g_assert_true(rh_game_file_save_as(rh_game_file_of(saved), path, NULL));
    g_clear_object(&saved);
    rh_fixture_edit(path, 1, "\"random\"", "\"from-a-later-release\"");
    while (strongest[1])
        strongest++;

    g_autoptr(RhDocument) document = rh_fixture_open(path);

    g_assert_null(rh_document_get_bot(document, 0));
    g_assert_true(rh_document_get_bot(document, 1) == *strongest);
    g_assert_cmpstr(rh_document_get_audience(document)->names[1], ==, "East");
}

/* Spoils its state, which must be a copy. */
static void list_legal(const RhSetup *setup, RhState *state, RhSearch *search, gpointer unused,
                       RhAnswer *answer)
{
    setup->game->legal(state, &answer->actions);
    memset(state, 0, setup->game->state_size);
}

static void wait_for_stop(const RhSetup *setup, RhState *state, RhSearch *search, gpointer started,
                          RhAnswer *answer)
{
    g_atomic_int_set((int *)started, TRUE);
    while (!rh_search_stopped(search))
        g_usleep(200);
}

static void assert_cancelled(GAsyncResult **result)
{
    g_autoptr(GError) error = NULL;
    g_auto(RhAnswer) answer = {0};

    rh_fixture_await(result);
    g_assert_false(rh_job_finish(*result, &answer, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_object(result);
}

static void test_jobs(const RhGame *game)
{
    g_autoptr(RhDocument) document = rh_fixture_new(game);
    g_autofree char *start = rh_fixture_position(document);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_auto(RhAnswer) answer = {0};
    GAsyncResult *result = NULL;
    int started = FALSE;

    rh_job_run_async(document, &(RhJob){.run = list_legal}, NULL, rh_fixture_keep_result, &result);
    rh_fixture_await(&result);
    g_assert_true(rh_job_finish(result, &answer, NULL));
    g_clear_object(&result);
    rh_fixture_assert_position(document, start);

    rh_job_run_async(document, &(RhJob){.run = wait_for_stop, .data = &started}, cancellable,
                     rh_fixture_keep_result, &result);
    while (!g_atomic_int_get(&started))
        g_usleep(200);
    rh_fixture_play(document, 1);
    g_cancellable_cancel(cancellable);
    assert_cancelled(&result);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("both-ways-agree", test_both_ways_agree);
    rh_fixture_add_with_company("undo-passes-over-bots", test_undo_passes_over_bots);
    rh_fixture_add_with_company("stale-result-is-dropped", test_stale_result_is_dropped);
    rh_fixture_add_with_company("bots-act-at-the-head", test_bots_act_at_the_head);
    rh_fixture_add_with_company("unknown-bot-is-replaced", test_unknown_bot_is_replaced);
    rh_fixture_add("jobs", test_jobs);
    return g_test_run();
}
