#include "harness.h"
#include "support/family.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXAMPLE "\"$RH_PYTHON\" \"$RH_SOURCE_DIR/docs/example-bot.py\""
#define TWO_SEATS "station-master --seed 4 --set seats=2 --set days=1"

static void test_example(gconstpointer data)
{
    const RhGame *game = data;
    g_autoptr(RhRun) run = rh_run_well(
        NULL, "simulate %s --bot 'exec:" EXAMPLE "' --games 1 --json" RH_NO_HURRY, game->id);
    g_autoptr(JsonObject) report = rh_run_object(run);

    g_assert_cmpint(
        json_array_get_int_element(json_object_get_array_member(report, "stand_ins"), 0), ==, 0);
    g_assert_cmpfloat(json_object_get_double_member(report, "mean_actions"), >=, 4);
}

/* Only a person is addressed as “you”. */
static char *without_narration(const char *lines)
{
    g_autoptr(GRegex) text = g_regex_new("\"text\":\"[^\"]*\"", 0, 0, NULL);

    return g_regex_replace_literal(text, lines, -1, 0, "", 0, NULL);
}

/* It is told just what it would be told through `play --json`, and its answers are played. */
static void test_same_lines(void)
{
    g_autoptr(RhRun) hosted =
        rh_run_well(NULL, "play " TWO_SEATS " --bot 0=random --bot '1=exec:tee heard | " EXAMPLE
                          " | tee said'" RH_NO_HURRY);
    g_autofree char *heard = rh_scratch_read("heard");
    g_autofree char *said = rh_scratch_read("said");
    g_autoptr(RhRun) direct = rh_run_well(said, "play " TWO_SEATS " --bot 0=random --json");

    rh_assert_has(heard, "\"over\":true");

    g_autofree char *as_bot = without_narration(heard);
    g_autofree char *as_person = without_narration(direct->out);

    g_assert_cmpstr(as_bot, ==, as_person);
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"exit 3", "died"},
        {"./absent 2>/dev/null", "died"},
        {"read -r line; echo draw", "died"},
        {"while read -r line; do echo dance; done", "illegally (UNKNOWN_ACTION)"},
        {"while read -r line; do echo undo; done", "illegally (UNKNOWN_ACTION)"},
        {"while read -r line; do echo move 8 Z9; done", "illegally"},
        {"while read -r line; do printf \"%5000s\\n\" draw; done", "illegally (LINE_TOO_LONG)"},
        {"sleep 600", "stalled"},
        {"while :; do printf x; done", "stalled"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RhRun) run =
            rh_run(NULL,
                   "play station-master --set days=1 --seed 1 --json --save %u --bot-seconds %s "
                   "--bot '0=exec:%s'",
                   i, g_str_equal(cases[i][1], "stalled") ? "0.1" : "60", cases[i][0]);
        g_autoptr(JsonObject) last = rh_run_object(run);
        g_autoptr(RhRun) replay = rh_run_well(NULL, "replay %u", i);
        g_autoptr(RhRun) verify = rh_run_well(NULL, "verify %u", i);

        g_assert_cmpint(run->status, ==, 0);
        rh_assert_member(last, "over", "true");
        rh_assert_has(run->err, cases[i][1]);
        g_assert_cmpuint(rh_count(run->err, "\n"), ==, 1);
        g_assert_cmpuint(rh_count(replay->out, cases[i][1]), >, 20);
    }
}

static void test_one_slip(void)
{
    g_autoptr(RhRun) run = rh_run(
        NULL, "play klondike --seed 1 --save game --bot '0=exec:for a in draw secret draw give-up; "
              "do read -r line; echo $a; done'" RH_NO_HURRY);
    g_autofree char *file = rh_scratch_read("game");

    rh_assert_has(run->err, "“secret”");
    rh_assert_lacks(file, "secret");
    g_assert_cmpuint(rh_count(file, "\"by\":\"bot\""), ==, 3);
    g_assert_cmpuint(rh_count(file, "\"by\":\"automatic\""), ==, 1);
    g_assert_cmpuint(rh_count(file, "random legal action"), ==, 1);
}

static void test_simulate(void)
{
    g_autoptr(JsonObject) first = NULL;

    for (int jobs = 1; jobs <= 3; jobs += 2) {
        g_autoptr(RhRun) run = rh_run(NULL,
                                      "simulate " TWO_SEATS " --bot '1=exec:A=1,2 false' "
                                      "--bot random --games 6 --jobs %d --json" RH_NO_HURRY,
                                      jobs);
        g_autoptr(JsonObject) report = rh_run_object(run);
        JsonArray *stand_ins = json_object_get_array_member(report, "stand_ins");

        rh_assert_has(run->err, "Seat 1 had");
        rh_assert_member(report, "bots", "[\"random\",\"exec\"]");
        g_assert_cmpint(json_array_get_int_element(stand_ins, 0), ==, 0);
        g_assert_cmpint(json_array_get_int_element(stand_ins, 1), >, 100);
        if (!first)
            first = json_object_ref(report);
        g_assert_true(json_node_equal(json_object_get_member(report, "counters"),
                                      json_object_get_member(first, "counters")));
    }
}

static void test_file_starts_nothing(void)
{
    static const char *const readers[] = {"replay", "verify", "review", "export -o out.txt"};
    g_autofree char *marker = rh_scratch_path("marker");
    g_autoptr(RhRun) run =
        rh_run_well(NULL, "play klondike --seed 1 --save game --bot '0=exec:touch marker; "
                          "echo draw; echo give-up'" RH_NO_HURRY);
    g_autofree char *text = rh_scratch_read("game");
    g_autoptr(GString) edited = g_string_new(text);

    g_assert_cmpint(g_remove(marker), ==, 0);
    rh_assert_lacks(text, "marker");
    g_assert_cmpuint(g_string_replace(edited, "\"exec\"", "\"exec:touch marker\"", 0), ==, 1);
    rh_scratch_write("game", edited->str);
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++)
        rh_run_free(rh_run_well(NULL, "%s game", readers[i]));
    g_assert_false(g_file_test(marker, G_FILE_TEST_EXISTS));
}

static int pid_of(GSubprocess *process)
{
    return (int)g_ascii_strtoll(g_subprocess_get_identifier(process), NULL, 10);
}

/* Bots share the standard error of the game, so that is how they speak to a test. */
static GDataInputStream *errors_of(GSubprocess *process)
{
    return g_data_input_stream_new(g_subprocess_get_stderr_pipe(process));
}

/* NULL is the end: nothing is left that could write. */
static void expect_line(GDataInputStream *stream, const char *expected)
{
    g_autofree char *line = g_data_input_stream_read_line(stream, NULL, NULL, NULL);

    g_assert_cmpstr(line, ==, expected);
}

/* The game is stopped for longer than the bot may take. It answers meanwhile, or just afterwards.
 */
static void test_suspended(void)
{
    g_autofree char *path = rh_scratch_path("go");

    g_assert_cmpint(mkfifo(path, 0600), ==, 0);

    const int go = g_open(path, O_RDWR | O_CLOEXEC, 0);

    for (int meanwhile = FALSE; meanwhile <= TRUE; meanwhile++) {
        /* Its second is running, so the bot starts no program and waits for no disk. */
        g_autoptr(GSubprocess) game =
            rh_start("play klondike --seed 1 --no-save --bot-seconds 1 --bot '0=exec:read -r l; "
                     "echo asked >&2; read -r l <go; echo give-up'");
        g_autoptr(GDataInputStream) errors = errors_of(game);

        expect_line(errors, "asked");
        kill(pid_of(game), SIGSTOP);
        if (meanwhile)
            g_assert_cmpint(write(go, "\n", 1), ==, 1);
        g_usleep(1100 * G_TIME_SPAN_MILLISECOND);
        kill(pid_of(game), SIGCONT);
        g_usleep(20 * G_TIME_SPAN_MILLISECOND);
        if (!meanwhile)
            g_assert_cmpint(write(go, "\n", 1), ==, 1);
        expect_line(errors, NULL);
        g_assert_true(g_subprocess_wait_check(game, NULL, NULL));
    }
    close(go);
}

/* The lines that it never reads fill the pipe. */
static void test_answers_without_reading(void)
{
    g_autoptr(RhRun) run = rh_run_well(
        NULL, "play klondike --seed 1 --save game --bot-seconds 30 --bot "
              "'0=exec:for i in $(seq 23); do echo draw; done; echo give-up; sleep 600'");
    g_autoptr(RhRun) verify = rh_run_well(NULL, "verify game");

    rh_assert_has(verify->out, " 23 actions");
}

/* One child is in the background, and one in a session of its own. All ignore what they can. */
static void test_nothing_outlives_us(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};
    static const char *const commands[] = {"play klondike --seed 1 --no-save",
                                           "simulate klondike --games 1"};

    /* A test that is run in the background inherits these as ignored, and would pass that on. */
    signal(SIGINT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_autofree char *arguments =
            g_strconcat(commands[i % 2],
                        " --bot-seconds 600 --bot 'exec:trap \"\" INT TERM HUP; sleep 600 & "
                        "setsid sh -c \"echo started >&2; sleep 600\" & sleep 600'",
                        NULL);
        g_autoptr(GSubprocess) game = rh_start(arguments);
        g_autoptr(GDataInputStream) errors = errors_of(game);

        expect_line(errors, "started");
        kill(pid_of(game), signals[i]);
        expect_line(errors, NULL);
        g_assert_true(g_subprocess_wait(game, NULL, NULL));
        g_assert_cmpint(g_subprocess_get_term_sig(game), ==, signals[i]);
    }
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        g_autofree char *path = g_strconcat("/outside-bots/example/", (*game)->id, NULL);

        rh_test_add_data_at_home(path, *game, test_example);
    }
    rh_test_add_at_home("/outside-bots/same-lines", test_same_lines);
    rh_test_add_at_home("/outside-bots/faults", test_faults);
    rh_test_add_at_home("/outside-bots/one-slip", test_one_slip);
    rh_test_add_at_home("/outside-bots/simulate", test_simulate);
    rh_test_add_at_home("/outside-bots/file-starts-nothing", test_file_starts_nothing);
    rh_test_add_at_home("/outside-bots/suspended", test_suspended);
    rh_test_add_at_home("/outside-bots/answers-without-reading", test_answers_without_reading);
    rh_test_add_at_home("/outside-bots/nothing-outlives-us", test_nothing_outlives_us);
    return g_test_run();
}
