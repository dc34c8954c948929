/* A host and its clients, over wires that carry only text. */
#include "engine/json.h"
#include "log/clock.h"
#include "log/cursor.h"
#include "log/labels.h"
#include "log/variations.h"
#include "session/table.h"
#include "support/wire.h"

static const RhAttention eager = {TRUE, TRUE, RH_SEES_AT_ONCE};

static RhClient *client_to_act(const RhTestTable *table)
{
    return table->clients[rh_head_to_act(table->head)];
}

static void test_clients_follow(const RhGame *game)
{
    for (int seed = 0; seed < rh_test_rounds(1, 20); seed++) {
        g_auto(RhTestTable) table =
            rh_table_open(rh_table_document(game, seed, RH_MAX_SEATS, NULL));
        RhRng rng = rh_rng_seeded(seed);

        for (int step = 0; step < rh_test_rounds(80, 600); step++) {
            const guint choice = rh_rng_below(&rng, 12);
            const RhGameStatus *status = rh_client_get_status(table.clients[0]);

            rh_table_assert_in_step(&table);
            if (choice > 2 && !status->finished) {
                rh_table_play(&table, &rng);
                continue;
            }

            const gboolean allowed = choice == 0 ? status->can_redo : status->can_undo;

            (choice == 0 ? rh_client_redo : rh_client_undo)(table.clients[0], rh_table_keep, NULL);
            g_assert_cmpint(rh_table_await_refusal() == NULL, ==, allowed);
        }
        rh_table_join(&table, 0, RH_GUEST_PERSON, NULL);
        rh_table_assert_in_step(&table);
    }
}

static void test_a_client_scrubs_its_own_events(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 5, RH_MAX_SEATS, NULL));
    RhEventLog *whole = rh_document_get_log(table.document);
    RhEventLog *seen = rh_client_get_log(table.clients[0]);
    RhRng rng = rh_rng_seeded(5);

    for (int step = 0; step < 40 && !rh_head_is_finished(table.head); step++)
        rh_table_play(&table, &rng);
    for (guint index = 0; index < rh_event_log_get_length(whole); index++) {
        RhRemark expected, found;

        rh_event_log_narrate(whole, index, 0, &expected);
        rh_event_log_narrate(seen, index, RH_ALL_SEEING, &found);
        g_assert_cmpstr(found.title, ==, expected.title);
        g_assert_cmpstr(found.detail, ==, expected.detail);
    }
}

static void test_no_seed_is_sent(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 987654321, 1, NULL));
    const char *sent = rh_wire_get_sent(table.host_ends[0]);

    g_assert_nonnull(strstr(sent, "\"events\""));
    g_assert_null(strstr(sent, "987654321"));
    g_assert_null(strstr(sent, "\"rng\""));
    g_assert_cmpuint(rh_client_get_setup(table.clients[0])->seed, ==, 0);
}

static void test_turns_are_kept(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    RhClient *idle = table.clients[!rh_head_to_act(table.head)];
    RhClient *onlooker = table.clients[RH_ONLOOKER];
    g_auto(RhActions) legal = {0};

    game->legal(rh_head_get_state(table.head), &legal);
    rh_client_play(idle, legal.items, 1, RH_PLAY_CHOSEN, rh_table_keep, NULL);
    g_assert_cmpstr(rh_table_await_refusal(), ==, RH_REFUSAL_NOT_YOUR_TURN);
    rh_client_play(onlooker, legal.items, 1, RH_PLAY_CHOSEN, rh_table_keep, NULL);
    g_assert_cmpstr(rh_table_await_refusal(), ==, RH_REFUSAL_NOT_YOUR_TURN);
    rh_client_forfeit_turn(client_to_act(&table), "", rh_table_keep, NULL);
    g_assert_cmpstr(rh_table_await_refusal(), ==, RH_REFUSAL_FORBIDDEN);
    g_assert_cmpuint(rh_head_get_number(table.head), ==, 0);

    rh_table_play(&table, &(RhRng){0});
    rh_client_undo(onlooker, rh_table_keep, NULL);
    g_assert_cmpstr(rh_table_await_refusal(), ==, RH_REFUSAL_FORBIDDEN);
    rh_client_give_up(onlooker, rh_table_keep, NULL);
    g_assert_cmpstr(rh_table_await_refusal(), ==, RH_REFUSAL_FORBIDDEN);
    g_assert_cmpuint(rh_head_get_number(table.head), ==, 1);
    g_assert_false(rh_head_is_finished(table.head));
}

static void test_a_double_click_plays_once(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    RhClient *client = client_to_act(&table);
    g_auto(RhActions) legal = {0};

    game->legal(rh_client_get_view(client), &legal);
    rh_client_play(client, legal.items, 1, RH_PLAY_CHOSEN, NULL, NULL);
    rh_client_play(client, legal.items, 1, RH_PLAY_CHOSEN, rh_table_keep, NULL);
    g_assert_nonnull(rh_table_await_refusal());
    g_assert_cmpuint(rh_head_get_number(table.head), ==, 1);
}

/* Sends a line as an outside program would, and returns what the host says to it. */
static char *say(RhTestTable *table, int seat, const char *line)
{
    const gsize before = strlen(rh_wire_get_sent(table->host_ends[seat]));
    g_autoptr(JsonNode) message = rh_json_parse(line, -1, NULL);

    rh_link_send(table->seat_ends[seat], json_node_get_object(message));
    rh_table_settle();
    return g_strdup(rh_wire_get_sent(table->host_ends[seat]) + before);
}

static void test_bad_messages(const RhGame *game)
{
    static const char *const lines[][2] = {
        {"{}", "BAD_MESSAGE"},
        {"{\"type\":\"hello\"}", "BAD_MESSAGE"},
        {"{\"type\":\"undo\"}", "BAD_MESSAGE"},
        {"{\"type\":\"cheat\",\"id\":\"x\"}", "BAD_MESSAGE"},
        {"{\"type\":\"action\",\"id\":\"x\",\"action\":\"a\"}", "BAD_MESSAGE"},
        {"{\"type\":\"action\",\"id\":\"x\",\"after\":99999,\"action\":\"a\"}", "STALE"},
        {"{\"type\":\"action\",\"id\":\"x\",\"after\":@,\"action\":7}", "BAD_MESSAGE"},
        {"{\"type\":\"action\",\"id\":\"x\",\"after\":@,\"actions\":[{}]}", "BAD_MESSAGE"},
        {"{\"type\":\"action\",\"id\":\"x\",\"after\":@,\"action\":\"zz\"}", "UNKNOWN_ACTION"},
        {"{\"type\":\"go-back\",\"id\":\"x\",\"after\":@,\"to\":-1}", "NOTHING_TO_UNDO"},
    };
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    g_autofree char *position = g_strdup_printf("%u", rh_head_get_position(table.head));

    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GString) line = g_string_new(lines[i][0]);

        g_string_replace(line, "@", position, 0);

        g_autofree char *answer = say(&table, rh_head_to_act(table.head), line->str);

        g_assert_nonnull(strstr(answer, lines[i][1]));
    }
    g_assert_cmpuint(rh_head_get_number(table.head), ==, 0);
}

/* Or else a seat could learn what an action reveals by following it with a wrong one. */
static void test_actions_before_a_refused_one_stand(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    g_auto(RhActions) legal = {0};

    game->legal(rh_head_get_state(table.head), &legal);

    g_autofree char *text = rh_game_format_action(game, rh_head_get_state(table.head), legal.items);
    g_autofree char *line = g_strdup_printf(
        "{\"type\":\"action\",\"id\":\"x\",\"after\":%u,\"actions\":[\"%s\",\"zz\"]}",
        rh_head_get_position(table.head), text);
    g_autofree char *answer = say(&table, rh_head_to_act(table.head), line);

    g_assert_nonnull(strstr(answer, "\"error\""));
    g_assert_cmpuint(rh_head_get_number(table.head), ==, 1);
    rh_table_assert_in_step(&table);
}

static void test_a_guest_that_does_not_fold_gets_its_view(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    const int seat = rh_head_to_act(table.head);
    g_autoptr(JsonObject) hello = rh_message_new("hello", NULL);
    g_autoptr(JsonObject) view = game->view_to_json(rh_client_get_view(table.clients[seat]));
    g_autoptr(RhLink) host_end = NULL;
    g_autoptr(RhLink) seat_end = NULL;
    g_auto(RhActions) legal = {0};

    rh_wire_pair(&host_end, &seat_end);
    rh_host_admit(table.host, host_end, seat, RH_GUEST_PERSON);
    rh_link_send(seat_end, hello);
    rh_table_settle();
    game->legal(rh_head_get_state(table.head), &legal);

    g_autoptr(JsonNode) state = rh_json_parse(rh_wire_get_sent(host_end), -1, NULL);
    JsonObject *told = json_object_get_object_member(json_node_get_object(state), "game");
    g_autofree char *expected = rh_json_object_to_string(view);
    g_autofree char *found = rh_json_object_to_string(json_object_get_object_member(told, "view"));

    g_assert_cmpstr(found, ==, expected);
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(told, "legal")), ==,
                     legal.len);
}

static void test_a_client_refuses_a_state_that_does_not_fit(const RhGame *game)
{
    static const char *const edits[][2] = {
        {"\"from\":1", "\"from\":2"},       {"\"from\":1", "\"from\":0"},
        {"\"head\":1", "\"head\":2"},       {"\"actions\":[", "\"actions\":[0,"},
        {"\"events\":[", "\"events\":[1,"}, {"\"scores\":[", "\"scores\":[1,"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
        RhLink *end = table.host_ends[RH_ONLOOKER];
        const gsize before = strlen(rh_wire_get_sent(end));

        rh_table_play(&table, &(RhRng){0});

        g_autoptr(GString) line = g_string_new(rh_wire_get_sent(end) + before);

        g_assert_cmpuint(g_string_replace(line, edits[i][0], edits[i][1], 1), ==, 1);

        g_autoptr(JsonNode) spoilt = rh_json_parse(line->str, -1, NULL);

        rh_link_send(end, json_node_get_object(spoilt));
        rh_table_settle();
        g_assert_nonnull(rh_client_get_fault(table.clients[RH_ONLOOKER]));
        g_assert_cmpuint(rh_client_get_status(table.clients[RH_ONLOOKER])->head, ==, 1);
    }
}

static void test_bots_wait_for_the_watcher(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, 0, NULL));
    RhClient *watcher = table.clients[RH_ONLOOKER];
    const RhGameStatus *status = rh_client_get_status(watcher);

    for (guint head = 0; head < 3; head++) {
        rh_table_idle(20);
        g_assert_cmpuint(rh_head_get_number(table.head), ==, head);
        rh_client_attend(watcher, &(RhAttention){.watching = TRUE, .seen = status->revision});
        while (status->head == head)
            g_main_context_iteration(NULL, TRUE);
    }
    rh_client_attend(watcher, &eager);
    while (!status->finished && status->head < 30)
        g_main_context_iteration(NULL, TRUE);
    rh_client_attend(watcher, &(RhAttention){0});
    rh_table_settle();
    rh_table_assert_in_step(&table);
}

static void test_time_counts_without_the_focus(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    RhClock *clock = rh_document_clock(table.document);
    static const struct {
        RhAttention attention;
        gboolean moves;
        gboolean counts;
    } steps[] = {
        {{TRUE, FALSE}, FALSE, FALSE},  {{TRUE, FALSE}, TRUE, TRUE},
        {{FALSE, FALSE}, FALSE, FALSE}, {{TRUE, TRUE}, FALSE, TRUE},
        {{TRUE, FALSE}, FALSE, FALSE},  {{TRUE, FALSE}, TRUE, TRUE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        rh_client_attend(table.clients[RH_ONLOOKER], &steps[i].attention);
        rh_table_settle();
        if (steps[i].moves)
            rh_table_play(&table, &(RhRng){0});

        const guint64 before = rh_clock_get_ms(clock);

        g_usleep(3000);
        g_assert_cmpint(rh_clock_get_ms(clock) > before, ==, steps[i].counts);
    }
}

static void test_automatic_moves_start_no_clock(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    g_auto(RhActions) legal = {0};

    rh_client_attend(table.clients[0], &(RhAttention){.watching = TRUE, .focused = TRUE});
    rh_table_play(&table, &(RhRng){0});
    rh_client_attend(table.clients[0], &(RhAttention){.watching = TRUE});
    rh_table_settle();
    game->legal(rh_head_get_state(table.head), &legal);
    rh_client_play(client_to_act(&table), legal.items, 1, RH_PLAY_AUTOMATIC, rh_table_keep, NULL);
    g_assert_cmpstr(rh_table_await_refusal(), ==, NULL);
    g_assert_false(rh_clock_is_counting(rh_document_clock(table.document)));
}

/* The position is the same again, but the seat has yet to hear of what happened between. */
static void test_a_decision_from_before_an_undo_is_stale(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    g_auto(RhActions) legal = {0};

    rh_table_play(&table, &(RhRng){0});
    game->legal(rh_head_get_state(table.head), &legal);
    rh_client_play(client_to_act(&table), legal.items, 1, RH_PLAY_CHOSEN, rh_table_keep, NULL);
    rh_head_undo(table.head);
    rh_head_redo(table.head);
    g_assert_cmpstr(rh_table_await_refusal(), ==, RH_REFUSAL_STALE);
}

static gboolean gets_hint(RhClient *client, RhActions *plan, RhRemark *reason)
{
    rh_client_ask_hint(client, 0, NULL, rh_table_keep, NULL);

    g_autoptr(GAsyncResult) result = rh_table_await();

    return rh_client_hint_finish(result, plan, reason);
}

static void test_hints(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    RhSearch search = {.rng = rh_setup_rng(rh_document_get_setup(table.document), 0)};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_auto(RhActions) expected = {0};
    g_auto(RhActions) plan = {0};
    RhRemark expected_reason = {0}, reason;

    g_assert_false(gets_hint(table.clients[RH_ONLOOKER], &plan, &reason));
    g_assert_cmpuint(rh_document_get_hint_count(table.document), ==, 0);

    rh_game_hint(game, rh_head_get_state(table.head), &search, &expected, &expected_reason);
    g_assert_true(gets_hint(client_to_act(&table), &plan, &reason));
    g_assert_cmpmem(plan.items, plan.len * sizeof(RhAction), expected.items,
                    expected.len * sizeof(RhAction));
    g_assert_cmpstr(reason.title, ==, expected_reason.title);
    g_assert_cmpuint(rh_document_get_hint_count(table.document), ==, 1);

    rh_client_ask_hint(client_to_act(&table), 0, cancellable, rh_table_keep, NULL);
    g_cancellable_cancel(cancellable);

    g_autoptr(GAsyncResult) result = rh_table_await();

    g_assert_false(rh_client_hint_finish(result, &plan, &reason));
}

static void test_verdicts_only_alone(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));
    RhWinnability verdict = {0};

    rh_client_ask_verdict(table.clients[0], FALSE, NULL, rh_table_keep, NULL);

    g_autoptr(GAsyncResult) result = rh_table_await();

    g_assert_cmpint(rh_client_verdict_finish(result, &verdict), ==, table.seats == 1);
    g_assert_cmpint(verdict.status != RH_WINNABILITY_UNKNOWN, ==, table.seats == 1);
}

static void test_modes_are_enforced(const RhGame *game)
{
    const RhPlayMode *mode = game->career ? game->career->modes : NULL;

    for (; mode && mode->id; mode++) {
        g_autofree char *occasion = g_strconcat(mode->id, " 1", NULL);
        g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, 1, occasion));
        g_auto(RhActions) plan = {0};
        RhRemark reason;

        rh_table_play(&table, &(RhRng){0});
        rh_client_undo(table.clients[0], rh_table_keep, NULL);
        g_assert_cmpstr(rh_table_await_refusal(), ==,
                        mode->forbidden & RH_FORBID_UNDO ? RH_REFUSAL_FORBIDDEN : NULL);
        g_assert_cmpint(gets_hint(table.clients[0], &plan, &reason), ==,
                        !(mode->forbidden & RH_FORBID_HELP));
    }
}

static void test_a_program_holds_a_seat(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, 0, NULL));
    RhEventLog *log = rh_document_get_log(table.document);

    for (int seat = 0; seat < table.seats; seat++)
        rh_client_attend(rh_table_join(&table, seat, RH_GUEST_PROGRAM, NULL), &eager);
    rh_table_idle(20);
    rh_table_play(&table, &(RhRng){0});
    g_assert_cmpuint(rh_head_get_number(table.head), ==, 1);
    g_assert_cmpint(rh_event_log_get_action(log, 1).chooser, ==, RH_CHOOSER_BOT);

    rh_client_forfeit_turn(client_to_act(&table), "It stalled.", rh_table_keep, NULL);
    g_assert_cmpstr(rh_table_await_refusal(), ==, NULL);
    g_assert_cmpstr(rh_event_log_get_note(log, rh_event_log_get_action(log, 2).first_event), ==,
                    "It stalled.");
    rh_client_undo(table.clients[0], rh_table_keep, NULL);
    g_assert_cmpstr(rh_table_await_refusal(), ==, RH_REFUSAL_FORBIDDEN);
}

static void test_variations_are_followed(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 2, RH_MAX_SEATS, NULL));
    RhRng rng = rh_rng_seeded(2);

    for (int step = 0; step < 3; step++)
        rh_table_play(&table, &rng);
    rh_document_try_from(table.document, 1);
    rh_table_settle();
    rh_table_play(&table, &rng);
    g_assert_true(rh_client_get_status(table.clients[0])->trying);
    rh_table_assert_in_step(&table);
    rh_document_stop_trying(table.document);
    rh_table_settle();
    g_assert_cmpuint(rh_client_get_status(table.clients[0])->head, ==, 3);
    rh_table_assert_in_step(&table);
}

static void test_the_host_goes(const RhGame *game)
{
    g_auto(RhTestTable) table = rh_table_open(rh_table_document(game, 1, RH_MAX_SEATS, NULL));

    rh_client_give_up(table.clients[0], rh_table_keep, NULL);
    g_clear_object(&table.host);
    g_clear_object(&table.host_ends[0]);
    g_assert_cmpstr(rh_table_await_refusal(), ==, RH_REFUSAL_DISCONNECTED);
    g_assert_false(rh_client_is_waiting(table.clients[0]));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_table_add("clients-follow", test_clients_follow, FALSE);
    rh_table_add("scrubbing", test_a_client_scrubs_its_own_events, FALSE);
    rh_table_add("no-seed", test_no_seed_is_sent, FALSE);
    rh_table_add("turns", test_turns_are_kept, TRUE);
    rh_table_add("double-click", test_a_double_click_plays_once, FALSE);
    rh_table_add("bad-messages", test_bad_messages, FALSE);
    rh_table_add("no-free-tries", test_actions_before_a_refused_one_stand, FALSE);
    rh_table_add("plain-guest", test_a_guest_that_does_not_fold_gets_its_view, FALSE);
    rh_table_add("bad-states", test_a_client_refuses_a_state_that_does_not_fit, FALSE);
    rh_table_add("bots-wait", test_bots_wait_for_the_watcher, TRUE);
    rh_table_add("clock", test_time_counts_without_the_focus, FALSE);
    rh_table_add("automatic", test_automatic_moves_start_no_clock, FALSE);
    rh_table_add("stale", test_a_decision_from_before_an_undo_is_stale, FALSE);
    rh_table_add("hints", test_hints, FALSE);
    rh_table_add("verdicts", test_verdicts_only_alone, FALSE);
    rh_table_add("modes", test_modes_are_enforced, FALSE);
    rh_table_add("program", test_a_program_holds_a_seat, TRUE);
    rh_table_add("variations", test_variations_are_followed, FALSE);
    rh_table_add("host-goes", test_the_host_goes, FALSE);
    return g_test_run();
}
