#include "harness.h"

#include "support/family.h"
#include "support/support.h"

#define KLONDIKE "play klondike --seed 1"

static JsonObject *hear(GDataInputStream *lines)
{
    g_autofree char *line = g_data_input_stream_read_line(lines, NULL, NULL, NULL);

    g_assert_nonnull(line);

    g_autoptr(JsonNode) node = rh_json_parse(line, -1, NULL);

    return json_node_dup_object(node);
}

static void check_turn(JsonObject *turn)
{
    JsonArray *events = json_object_get_array_member(turn, "events");

    g_assert_cmpuint(json_object_get_size(turn), ==, 7);
    g_assert_cmpuint(json_object_get_size(json_object_get_object_member(turn, "view")), >, 0);
    g_assert_cmpuint(json_array_get_length(events), >, 0);
    for (guint i = 0; i < json_array_get_length(events); i++) {
        JsonObject *event = json_array_get_object_element(events, i);

        g_assert_nonnull(rh_json_get_text(event, "type", NULL));
        g_assert_nonnull(rh_json_get_text(event, "text", NULL));
        g_assert_false(json_object_has_member(event, "rng"));
    }
}

/* Each line comes before the next is written, and what was answered survives a kill. */
static void test_conversation(gconstpointer data)
{
    const RhGame *game = data;
    g_autofree char *arguments = g_strdup_printf("play %s --seed 7 --json --save game", game->id);
    g_autoptr(GSubprocess) process = rh_start(arguments);
    g_autoptr(GDataInputStream) lines =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));

    for (guint i = 0; i <= 12; i++) {
        g_autoptr(JsonObject) turn = hear(lines);
        JsonArray *legal = json_object_get_array_member(turn, "legal");

        check_turn(turn);
        rh_assert_member(turn, "over", "false");
        rh_assert_member(turn, "winners", "[]");
        if (i < 12)
            g_output_stream_printf(
                g_subprocess_get_stdin_pipe(process), NULL, NULL, NULL, "%s\n",
                json_array_get_string_element(legal, i % json_array_get_length(legal)));
    }
    g_subprocess_force_exit(process);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));

    g_autoptr(RhRun) verify = rh_run_well(NULL, "verify game");

    rh_assert_has(verify->out, " 12 actions");
}

static void test_words(void)
{
    static const char *const script[][3] = {
        {"undo", "error", "\"NOTHING_TO_UNDO\""},
        {"move AD F", "scores", "[15]"},
        {"UNDO", "scores", "[0]"},
        {"redo", "scores", "[15]"},
        {"redo", "error", "\"NOTHING_TO_REDO\""},
        {"", "events", "[]"},
        {"move 5C 1", "error", "\"RULE_VIOLATION\""},
        {"help", "error", "\"UNKNOWN_ACTION\""},
        {"\xff\xfe", "error", "\"UNKNOWN_ACTION\""},
        {"give-up", "over", "true"},
        {"", "legal", "[]"},
        {"draw", "error", "\"GAME_OVER\""},
        {"restart", "scores", "[0]"},
        {"move AS F", "scores", "[10]"},
        {"quit", "seat", "0"},
    };
    g_autoptr(GString) input = g_string_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(script); i++)
        g_string_append_printf(input, "%s\n", script[i][0]);
    g_string_append(input, "draw\n");

    g_autoptr(RhRun) run = rh_run_well(input->str, KLONDIKE " --json --save game");
    g_autoptr(RhRun) verify = rh_run_well(NULL, "verify game");
    g_autoptr(GPtrArray) lines = rh_run_json(run);

    g_assert_cmpuint(lines->len, ==, 1 + G_N_ELEMENTS(script));
    for (guint i = 0; i < G_N_ELEMENTS(script); i++)
        rh_assert_member(lines->pdata[i + 1], script[i][1], script[i][2]);
    rh_assert_has(verify->out, " 2 actions");
}

static void test_untidy_input(void)
{
    g_autofree char *long_line = g_strnfill(100000, 'x');
    g_autofree char *input = g_strconcat(long_line, "\nmove AD F\n", NULL);
    g_autoptr(RhRun) clean = rh_run_well("move AD F\ndraw\n", KLONDIKE " --json");
    g_autoptr(RhRun) untidy = rh_run_well("\uFEFF Move\tad  f \r\nDRAW", KLONDIKE " --json");
    g_autoptr(RhRun) overlong = rh_run_well(input, KLONDIKE " --json");
    g_autoptr(GPtrArray) lines = rh_run_json(overlong);

    g_assert_cmpstr(untidy->out, ==, clean->out);
    g_assert_cmpuint(lines->len, ==, 3);
    rh_assert_member(lines->pdata[1], "error", "\"LINE_TOO_LONG\"");
    rh_assert_member(lines->pdata[2], "scores", "[15]");
}

static void test_text(void)
{
    g_autoptr(RhRun) run = rh_run("help\nhint\nblocked\nmove AD F\nmove 5C 1\n", KLONDIKE);
    const char *saved = g_strrstr(run->out, g_get_user_data_dir());

    g_assert_cmpint(run->status, ==, 0);
    rh_assert_has(run->out, "Klondike, seed 1.");
    rh_assert_has(run->out, "give-up | quit");
    rh_assert_has(run->out, "Score: 15");
    rh_assert_has(run->err, "RULE_VIOLATION");
    g_assert_cmpuint(rh_count(run->err, "\n"), ==, 1);
    g_assert_nonnull(saved);

    g_autoptr(RhRun) verify = rh_run_well(NULL, "verify %.*s", (int)strcspn(saved, "\n"), saved);

    rh_assert_has(verify->out, " 1 action ");
}

static void test_saving(void)
{
    g_autoptr(RhRun) unsaved = rh_run_well("draw\n", KLONDIKE " --no-save");

    rh_assert_lacks(unsaved->out, "saved");
    g_assert_false(g_file_test(g_get_user_data_dir(), G_FILE_TEST_EXISTS));
    rh_scratch_write("precious", "Keep me");
    rh_assert_fails(1, "precious: ", KLONDIKE " --save precious");

    g_autofree char *kept = rh_scratch_read("precious");

    g_assert_cmpstr(kept, ==, "Keep me");
}

static void test_bots_take_their_turns(void)
{
    g_autoptr(RhRun) mixed = rh_run_well(
        "draw\nend\n", "play station-master --seed 1 --set seats=3 --bot random --bot 2=greedy "
                       "--set days=1 --json");
    g_autoptr(RhRun) seated = rh_run_well(
        "draw\nend\n", "play station-master --seed 1 --set seats=2 --bot 1=random --json");
    g_autoptr(GPtrArray) all = rh_run_json(mixed);
    g_autoptr(GPtrArray) lines = rh_run_json(seated);

    rh_assert_member(all->pdata[0], "over", "true");
    rh_assert_member(all->pdata[0], "seat", "null");
    g_assert_cmpuint(lines->len, ==, 3);
    for (guint i = 0; i < lines->len; i++) {
        check_turn(lines->pdata[i]);
        rh_assert_member(lines->pdata[i], "seat", "0");
    }
}

static char *script_of(JsonArray *steps, JsonArray *refused)
{
    GString *input = g_string_new(NULL);

    for (guint i = 0; i < json_array_get_length(steps); i++) {
        for (guint j = 0; j < json_array_get_length(refused); j++) {
            JsonArray *refusal = json_array_get_array_element(refused, j);

            if (json_array_get_int_element(refusal, 0) == i)
                g_string_append_printf(input, "%s\n", json_array_get_string_element(refusal, 1));
        }
        g_string_append_printf(
            input, "%s\n",
            json_array_get_string_element(json_array_get_array_element(steps, i), 2));
    }
    return g_string_free(input, FALSE);
}

static void assert_same(JsonObject *object, const char *key, JsonNode *expected)
{
    g_autofree char *text = json_to_string(expected, FALSE);

    rh_assert_member(object, key, text);
}

static void check_recorded(JsonObject *game)
{
    JsonObject *options = json_object_get_object_member(game, "options");
    JsonArray *steps = json_object_get_array_member(game, "steps");
    JsonArray *refused = json_object_get_array_member(game, "refused");
    g_autofree char *input = script_of(steps, refused);
    g_autoptr(RhRun) run = rh_run_well(
        input, "play station-master --json --seed %d --set seats=%d --set days=%d --set mode=%s",
        (int)json_object_get_int_member(game, "seed"),
        (int)json_object_get_int_member(options, "seats"),
        (int)json_object_get_int_member(options, "days"),
        json_object_get_string_member_with_default(options, "mode", "co-op"));
    g_autoptr(GPtrArray) lines = rh_run_json(run);
    JsonObject *turn = lines->pdata[0];
    guint played = 0, refusals = 0;

    g_assert_cmpuint(lines->len, ==,
                     1 + json_array_get_length(steps) + json_array_get_length(refused));
    for (guint i = 1; i < lines->len; i++) {
        if (json_object_has_member(lines->pdata[i], "error")) {
            assert_same(
                lines->pdata[i], "error",
                json_array_get_element(json_array_get_array_element(refused, refusals++), 2));
            continue;
        }

        JsonArray *step = json_array_get_array_element(steps, played++);

        assert_same(turn, "seat", json_array_get_element(step, 0));
        g_assert_cmpint(json_array_get_length(json_object_get_array_member(turn, "legal")), ==,
                        json_array_get_int_element(step, 1));
        turn = lines->pdata[i];
        assert_same(turn, "scores", json_array_get_element(step, 3));
    }
    rh_assert_member(turn, "over", "true");
    assert_same(turn, "winners", json_object_get_member(game, "winners"));
}

/* The rules' own tests play them all. In the long run, so does this. */
static void test_recorded_games(void)
{
    g_autofree char *path = rh_test_shared_path("rules/station-master-games.jsonl");
    g_autofree char *text = NULL;

    if (!path || !g_file_get_contents(path, &text, NULL, NULL)) {
        g_test_skip("The recorded games are not in ../shared.");
        return;
    }

    g_autoptr(GPtrArray) games = rh_run_json(&(RhRun){.out = text});

    for (guint i = 0; i < games->len && (i < 2 || rh_test_is_long()); i++)
        check_recorded(games->pdata[i]);
}

/* After a step back, each person gets their own view of that position again. */
static void test_hot_seat_undo(void)
{
    g_autoptr(RhRun) run = rh_run_well("bid 0\nbid 1\nundo\nundo\nredo\ngive-up\nrestart\n",
                                       "play wizard --seed 5 --set seats=3 --json --no-save");
    g_autoptr(GPtrArray) lines = rh_run_json(run);
    static const char *const seats[] = {"0", "1", "2", "1", "0", "1", "null", "0"};
    /* The line whose view each repeats. */
    static const guint views[] = {0, 1, 2, 1, 0, 1, 1, 0};

    g_assert_cmpuint(lines->len, ==, G_N_ELEMENTS(seats));
    for (guint i = 0; i < lines->len; i++) {
        rh_assert_member(lines->pdata[i], "seat", seats[i]);
        assert_same(lines->pdata[i], "view",
                    json_object_get_member(lines->pdata[views[i]], "view"));
    }
    assert_same(lines->pdata[7], "events", json_object_get_member(lines->pdata[0], "events"));
}

static void test_json_is_english(void)
{
    g_autoptr(RhRun) english = rh_run_well("draw\nfly\n", KLONDIKE " --json");

    g_setenv("LANGUAGE", "de", TRUE);

    g_autoptr(RhRun) german = rh_run_well("draw\nfly\n", KLONDIKE " --json");
    g_autoptr(RhRun) hosted =
        rh_run_well(NULL, KLONDIKE " --bot '0=exec:head -n 1 >heard; echo give-up'" RH_NO_HURRY);
    g_autofree char *heard = rh_scratch_read("heard");

    g_setenv("LANGUAGE", "en", TRUE);
    g_assert_cmpstr(german->out, ==, english->out);
    g_assert_true(g_str_has_prefix(english->out, heard));
    rh_assert_lacks(hosted->out, "The game was given up.");
}

static void test_short_keys(void)
{
    g_autoptr(RhRun) run =
        rh_run_well("hint\nhint\nd\nR\n.\nz\nd\nd\nw\nc jolt 4 2\ns\nd\nd\nd\na\nz\nd\nq\nz\n",
                    "play spellgrid --save game");
    g_autoptr(RhRun) replay = rh_run_well(NULL, "replay game");

    rh_assert_has(run->out, "Aim to form DEATHRATTLE IS DOUBLE. There is a win in 9 turns.");
    rh_assert_has(run->out, "Go right ×2 · Go up");
    rh_assert_has(run->out, "It took 9 turns, and par is 9.");
    rh_assert_has(replay->out, "\n      New rule: DEATHRATTLE IS DOUBLE.");
    rh_assert_has(replay->out, "and wins");
}

static void test_review_names_the_losing_turn(void)
{
    g_autoptr(RhRun) run = rh_run_well("d\nc jolt 4 2\nd\n", "play spellgrid --save game");
    g_autoptr(RhRun) review = rh_run_well(NULL, "review game --json");
    g_autoptr(RhRun) words = rh_run_well(NULL, "review game");

    g_assert_cmpuint(rh_count(review->out, "\"grade\""), ==, 1);
    rh_assert_lacks(words->out, "(null)");
    rh_assert_has(review->out, "\"action\":2");
    rh_assert_has(review->out, "\"moment\":\"Turn 2\"");
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        g_autofree char *path = g_strconcat("/play/conversation/", (*game)->id, NULL);

        rh_test_add_data_at_home(path, *game, test_conversation);
    }
    rh_test_add_at_home("/play/words", test_words);
    rh_test_add_at_home("/play/untidy-input", test_untidy_input);
    rh_test_add_at_home("/play/text", test_text);
    rh_test_add_at_home("/play/short-keys", test_short_keys);
    rh_test_add_at_home("/play/losing-turn", test_review_names_the_losing_turn);
    rh_test_add_at_home("/play/hot-seat-undo", test_hot_seat_undo);
    rh_test_add_at_home("/play/json-is-english", test_json_is_english);
    rh_test_add_at_home("/play/saving", test_saving);
    rh_test_add_at_home("/play/bots-take-their-turns", test_bots_take_their_turns);
    rh_test_add_at_home("/play/recorded-games", test_recorded_games);
    return g_test_run();
}
