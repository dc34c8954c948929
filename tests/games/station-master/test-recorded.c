/* Replays the games that a separate implementation of the rulebook recorded. */
#include "engine/json.h"
#include "games/station-master/game.h"
#include "support/support.h"

static const RhGame *const game = &rh_sm_game;

static RhSetup *setup_of(JsonObject *record)
{
    RhOptions options = rh_options_default(game->options);

    g_assert_true(
        rh_options_read_json(&options, json_object_get_object_member(record, "options"), NULL));
    return rh_setup_new(game, json_object_get_int_member(record, "seed"), &options, NULL, NULL);
}

/* Returns how many were recorded after this many steps. */
static guint check_refusals(const RhState *state, JsonArray *refusals, guint steps)
{
    guint checked = 0;

    for (guint i = 0; i < json_array_get_length(refusals); i++) {
        JsonArray *refusal = json_array_get_array_element(refusals, i);

        if (json_array_get_int_element(refusal, 0) != steps)
            continue;
        checked++;
        g_assert_cmpstr(rh_test_refusal(game, state, json_array_get_string_element(refusal, 1)), ==,
                        json_array_get_string_element(refusal, 2));
    }
    return checked;
}

static void check_step(RhState *state, JsonArray *step)
{
    const char *text = json_array_get_string_element(step, 2);
    JsonArray *scores = json_array_get_array_element(step, 3);
    g_auto(RhActions) legal = {0};
    RhAction action;

    game->legal(state, &legal);
    g_assert_cmpint(game->to_act(state), ==, json_array_get_int_element(step, 0));
    g_assert_cmpuint(legal.len, ==, json_array_get_int_element(step, 1));
    g_assert_true(rh_game_parse_action(game, state, text, &action, NULL));

    g_autofree char *written = rh_game_format_action(game, state, &action);

    g_assert_cmpstr(written, ==, text);
    rh_test_play(game, state, text, NULL);
    g_assert_cmpstr(game->audit(state), ==, NULL);

    const RhOutcome outcome = rh_game_outcome(game, state);

    g_assert_cmpint(outcome.seats, ==, json_array_get_length(scores));
    for (int seat = 0; seat < outcome.seats; seat++)
        g_assert_cmpint(outcome.scores[seat], ==, json_array_get_int_element(scores, seat));
}

static void check_game(JsonObject *record)
{
    g_autoptr(RhSetup) setup = setup_of(record);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    JsonArray *steps = json_object_get_array_member(record, "steps");
    JsonArray *winners = json_object_get_array_member(record, "winners");
    JsonArray *refusals = json_object_get_array_member(record, "refused");
    guint expected = 0, refused = 0;

    g_test_message("seed %d", (int)setup->seed);
    for (guint i = 0; i < json_array_get_length(steps); i++) {
        refused += check_refusals(state, refusals, i);
        check_step(state, json_array_get_array_element(steps, i));
    }
    refused += check_refusals(state, refusals, json_array_get_length(steps));
    g_assert_cmpuint(refused, ==, json_array_get_length(refusals));
    for (guint i = 0; i < json_array_get_length(winners); i++)
        expected |= 1U << json_array_get_int_element(winners, i);
    g_assert_true(rh_game_outcome(game, state).over);
    g_assert_cmpuint(rh_game_outcome(game, state).winners, ==, expected);
}

static void test_recorded_games(void)
{
    g_autofree char *text = rh_test_read("tests/games/station-master/station-master-games.jsonl");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);

    g_assert_cmpuint(g_strv_length(lines), ==, 30);
    for (char **line = lines; *line; line++) {
        g_autoptr(JsonNode) record = rh_json_parse(*line, -1, NULL);

        check_game(json_node_get_object(record));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/recorded-games", test_recorded_games);
    return g_test_run();
}
