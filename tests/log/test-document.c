/* Playing, undoing, gestures, giving up, the clock and the signals. */
#include "log/clock.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "store/fixture.h"
#include "store/game-file.h"
#include "support/documents.h"

static RhPlayedAction record_of(RhDocument *document, guint number)
{
    return rh_event_log_get_action(rh_document_get_log(document), number);
}

static void test_new(const RhGame *game)
{
    g_autoptr(RhDocument) document = rh_fixture_new(game);
    g_autoptr(RhDocument) other = rh_fixture_new(game);
    g_autoptr(RhState) start = rh_setup_start(rh_document_get_setup(document), NULL);
    g_autoptr(GError) error = NULL;
    const RhSeat unknown[RH_MAX_SEATS] = {{.bot = "nobody"}};

    g_assert_cmpmem(rh_head_get_state(rh_document_head(document)), game->state_size, start,
                    game->state_size);
    g_assert_false(rh_head_undo(rh_document_head(document)) ||
                   rh_head_redo(rh_document_head(document)));
    g_assert_null(rh_game_file_get_path(rh_game_file_of(document)));
    g_assert_cmpstr(rh_test_document_get_id(document), !=, rh_test_document_get_id(other));
    g_assert_null(rh_store_new_game(rh_document_get_setup(document), unknown, NULL, NULL, &error));
    rh_fixture_assert_contains(error->message, "nobody");
}

static void test_refusal(const RhGame *game)
{
    g_autoptr(RhDocument) document = rh_fixture_new(game);
    g_autofree char *before = rh_fixture_position(document);
    g_auto(RhActions) plan = rh_fixture_plan(document, 2);
    guint changes = 0;
    RhRefusal why;

    g_signal_connect_swapped(document, "changed", G_CALLBACK(rh_fixture_count), &changes);
    g_assert_false(rh_test_document_play_text(document, "sing loudly", &why));
    g_assert_cmpstr(why.code, ==, RH_REFUSAL_UNKNOWN_ACTION);
    rh_actions_add(&plan, (RhAction){.verb = G_MAXINT16});
    g_assert_false(rh_head_play(rh_document_head(document), plan.items, plan.len, RH_CHOOSER_PERSON,
                                RH_GESTURE_NEW, NULL));
    g_assert_cmpuint(changes + rh_head_get_number(rh_document_head(document)), ==, 0);
    rh_fixture_assert_position(document, before);
}

static void test_unlimited_undo(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 0);
    g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(positions, rh_fixture_position(document));
    while (positions->len <= 1000 && !rh_head_is_finished(rh_document_head(document))) {
        rh_fixture_play(document, 1);
        g_ptr_array_add(positions, rh_fixture_position(document));
    }
    for (guint number = positions->len - 1; number > 0; number--) {
        g_assert_true(rh_head_undo(rh_document_head(document)));
        rh_fixture_assert_position(document, positions->pdata[number - 1]);
    }
    g_assert_false(rh_head_can_undo(rh_document_head(document)));
    g_assert_cmpuint(rh_document_get_undo_count(document), ==, positions->len - 1);

    /* All that was undone is still there after a restart. */
    g_object_unref(document);
    document = rh_fixture_open(path);
    for (guint number = 1; number < positions->len; number++) {
        g_assert_true(rh_head_redo(rh_document_head(document)));
        rh_fixture_assert_position(document, positions->pdata[number]);
    }
    g_assert_false(rh_head_can_redo(rh_document_head(document)));
}

static void test_branches(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 3);
    g_autofree char *first_branch = rh_fixture_read(path);
    const RhAction first = record_of(document, 1).action;

    g_assert_false(rh_head_go_back(rh_document_head(document), 4) ||
                   rh_head_go_back(rh_document_head(document), 3));
    g_assert_true(rh_head_go_back(rh_document_head(document), 0));
    g_assert_cmpuint(rh_document_get_undo_count(document), ==, 1);
    rh_fixture_play_other(document, &first);
    g_assert_false(rh_head_can_redo(rh_document_head(document)));

    g_autofree char *second = rh_fixture_position(document);

    g_assert_true(rh_head_undo(rh_document_head(document)) &&
                  rh_head_redo(rh_document_head(document)));
    rh_fixture_assert_position(document, second);

    g_autofree char *both = rh_fixture_read(path);
    RhFileReport report;

    g_assert_true(g_str_has_prefix(both, first_branch));
    g_assert_true(rh_test_document_verify(path, rh_games(), &report, NULL));
    g_assert_cmpuint(report.actions, ==, 4);
    rh_fixture_assert_holds(path, document);
}

static void test_gestures(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 0);
    g_auto(RhActions) plan = rh_fixture_plan(document, 6);

    /* An automatic move before any gesture is nobody's to undo. */
    g_assert_true(rh_head_play(rh_document_head(document), &plan.items[0], 1, RH_CHOOSER_AUTOMATIC,
                               RH_GESTURE_JOIN, NULL));
    g_assert_false(rh_head_can_undo(rh_document_head(document)));
    g_assert_true(rh_head_play(rh_document_head(document), &plan.items[1], 2, RH_CHOOSER_PERSON,
                               RH_GESTURE_NEW, NULL));
    g_assert_true(rh_head_play(rh_document_head(document), &plan.items[3], 2, RH_CHOOSER_AUTOMATIC,
                               RH_GESTURE_JOIN, NULL));
    g_assert_true(rh_test_document_play(document, &plan.items[5], NULL));
    g_assert_cmpint(record_of(document, 3).chooser, ==, RH_CHOOSER_PERSON);
    g_assert_cmpint(record_of(document, 4).chooser, ==, RH_CHOOSER_AUTOMATIC);
    rh_fixture_assert_holds(path, document);

    g_assert_true(rh_head_undo(rh_document_head(document)));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 5);
    g_assert_true(rh_head_undo(rh_document_head(document)));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 1);
    g_assert_false(rh_head_undo(rh_document_head(document)));
    g_assert_true(rh_head_redo(rh_document_head(document)));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 5);
}

static void test_give_up(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 3);
    const guint events = rh_event_log_get_length(rh_document_get_log(document));
    const RhAction action = rh_fixture_pick(document, 0);
    RhRefusal why;

    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_true(rh_head_is_finished(rh_document_head(document)) &&
                  rh_head_is_given_up(rh_document_head(document)));
    g_assert_false(rh_head_get_outcome(rh_document_head(document)).over);
    g_assert_cmpuint(rh_event_log_get_length(rh_document_get_log(document)), ==, events);
    g_assert_false(rh_test_document_play(document, &action, &why));
    g_assert_cmpstr(why.code, ==, RH_REFUSAL_GAME_OVER);
    rh_fixture_assert_holds(path, document);

    g_assert_true(rh_head_undo(rh_document_head(document)));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 3);
    g_assert_true(rh_test_document_play(document, &action, NULL));
}

static void test_end(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 0);

    rh_test_document_add_time(document, 100 * 1000);
    rh_fixture_finish(document);
    rh_test_document_add_time(document, 50 * 1000);
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_false(rh_head_is_given_up(rh_document_head(document)));
    g_assert_cmpuint(rh_clock_get_seconds(rh_document_clock(document)), ==, 100);

    const int bonus = game->time_bonus
                          ? game->time_bonus(rh_head_get_state(rh_document_head(document)), 0, 100)
                          : 0;

    g_assert_true(rh_head_get_outcome(rh_document_head(document)).over);
    g_assert_cmpint(rh_head_get_outcome(rh_document_head(document)).scores[0], ==,
                    rh_game_outcome(rh_document_get_game(document),
                                    rh_head_get_state(rh_document_head(document)))
                            .scores[0] +
                        bonus);
    rh_fixture_assert_holds(path, document);
}

static void test_clock(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 0);

    g_usleep(3000);
    rh_test_document_add_time(document, 2500);
    rh_fixture_play(document, 1);
    g_assert_cmpuint(record_of(document, 1).ms, ==, 2500);
    g_assert_true(rh_head_undo(rh_document_head(document)));
    g_assert_cmpuint(rh_clock_get_seconds(rh_document_clock(document)), ==, 2);

    rh_clock_set_running(rh_document_clock(document), TRUE);
    g_usleep(3000);
    rh_clock_set_running(rh_document_clock(document), FALSE);
    rh_fixture_play(document, 1);
    g_assert_cmpuint(record_of(document, 1).ms, >=, 3);

    const guint seconds = rh_clock_get_seconds(rh_document_clock(document));

    rh_document_try_from(document, 0);
    rh_test_document_add_time(document, 60 * 1000);
    rh_document_stop_trying(document);
    rh_test_document_add_time(document, 7000);
    g_object_unref(document);
    document = rh_fixture_open(path);
    g_assert_cmpuint(rh_clock_get_seconds(rh_document_clock(document)), ==, seconds + 7);
}

static void played_cb(RhDocument *document, guint first, guint count, gpointer data)
{
    guint *heard = data;

    g_assert_cmpuint(first, ==, *heard);
    *heard += count;
}

static void play_on_cb(RhDocument *document, guint first, guint count, gpointer unused)
{
    if (rh_head_get_number(rh_document_head(document)) < 3)
        rh_fixture_play(document, 1);
}

static void test_signals(const RhGame *game)
{
    g_autoptr(RhDocument) document = rh_fixture_new(game);
    RhEventLog *log = rh_document_get_log(document);
    guint heard = rh_event_log_get_length(log);
    guint jumps = 0;
    guint end_notices = 0;

    /* The second handler hears the events in order, though the first plays on. */
    g_signal_connect(document, "played", G_CALLBACK(play_on_cb), NULL);
    g_signal_connect(document, "played", G_CALLBACK(played_cb), &heard);
    g_signal_connect_swapped(document, "jumped", G_CALLBACK(rh_fixture_count), &jumps);
    g_signal_connect_swapped(document, "notify::finished", G_CALLBACK(rh_fixture_count),
                             &end_notices);
    rh_fixture_play(document, 1);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 3);
    g_assert_cmpuint(heard, ==, rh_event_log_get_length(log));
    g_assert_cmpuint(jumps, ==, 0);
    g_assert_cmpuint(end_notices, ==, 0);
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_cmpuint(end_notices, ==, 1);
    g_assert_true(rh_head_go_back(rh_document_head(document), 0));
    g_assert_cmpuint(jumps, ==, 1);
    g_assert_cmpuint(end_notices, ==, 2);
}

static void test_people_share_a_screen(const RhGame *game)
{
    g_autoptr(RhDocument) document = rh_fixture_new_pair(game, NULL, NULL);
    guint seen = 0;

    g_assert_cmpint(rh_document_get_audience(document)->you, ==, RH_NO_SEAT);
    g_assert_cmpint(rh_event_log_get_viewer(rh_document_get_log(document)), ==, RH_NO_SEAT);
    for (guint i = 0; i < 30; i++) {
        const int seat = rh_head_to_act(rh_document_head(document));

        g_assert_cmpint(rh_head_get_viewer(rh_document_head(document)), ==, seat);
        seen |= 1U << seat;
        rh_fixture_play(document, 1);
    }
    g_assert_cmpuint(seen & 3, ==, 3);
}

static void do_something(RhDocument *document, RhRng *rng)
{
    RhEventLog *log = rh_document_get_log(document);
    const guint roll = rh_rng_below(rng, 24);
    const guint number = rh_rng_below(rng, rh_event_log_get_action_count(log) + 1);

    if (roll < 3) {
        rh_head_undo(rh_document_head(document));
    } else if (roll < 5) {
        rh_head_redo(rh_document_head(document));
    } else if (roll == 5) {
        rh_head_go_back(rh_document_head(document), number);
    } else if (roll == 6) {
        rh_document_try_from(document, number);
    } else if (roll < 9) {
        rh_document_stop_trying(document);
    } else if (roll == 9) {
        rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    } else if (roll == 10) {
        rh_cursor_set_note(rh_document_cursor(document),
                           rh_rng_below(rng, rh_event_log_get_length(log)), "Note");
    } else if (roll == 11) {
        rh_cursor_show(rh_document_cursor(document), RH_MAIN_LINE);
    } else if (roll == 12 && !rh_head_is_finished(rh_document_head(document))) {
        g_auto(RhActions) plan = rh_fixture_plan(document, 1);

        rh_cursor_show(rh_document_cursor(document), rh_document_get_trying(document));
        g_assert_true(rh_cursor_preview(rh_document_cursor(document),
                                        rh_head_get_number(rh_document_head(document)), &plan,
                                        NULL));
    } else if (!rh_head_is_finished(rh_document_head(document))) {
        const RhAction action = rh_fixture_pick(document, roll);

        g_assert_true(
            rh_head_play(rh_document_head(document), &action, 1, roll % 3, roll % 2, NULL));
    }
    g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), <=,
                     rh_event_log_get_length(log));
}

/* Whatever is done, in whatever order, the file says the same as the document. */
static void test_random_use(const RhGame *game)
{
    for (guint seed = 0; seed < (guint)rh_test_rounds(5, 40); seed++) {
        g_autofree char *name = g_strdup_printf("%u.roundhouse", seed);
        g_autofree char *path = rh_fixture_path(name);
        g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 0);
        RhRng rng = rh_rng_seeded(seed);

        for (guint step = 0; step < 200; step++)
            do_something(document, &rng);
        rh_document_stop_trying(document);
        rh_cursor_show(rh_document_cursor(document), RH_MAIN_LINE);
        rh_fixture_assert_holds(path, document);
    }
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("new", test_new);
    rh_fixture_add("refusal", test_refusal);
    rh_fixture_add("unlimited-undo", test_unlimited_undo);
    rh_fixture_add("branches", test_branches);
    rh_fixture_add("gestures", test_gestures);
    rh_fixture_add("give-up", test_give_up);
    rh_fixture_add("end", test_end);
    rh_fixture_add("clock", test_clock);
    rh_fixture_add("signals", test_signals);
    rh_fixture_add_with_company("people-share-a-screen", test_people_share_a_screen);
    rh_fixture_add("random-use", test_random_use);
    return g_test_run();
}
