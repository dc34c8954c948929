/* `simulate` and `solve`. */
#include "harness.h"

#include "cli/statistics.h"
#include "support/family.h"

#define WINNABLE                                                                                   \
    "AC 2S 4D 5H 6H 7D 7S AD 3C 4H 5S 6S 7H AH 3D 4S 6C 7C AS 3H 5C 6D 2C 3S 5D 2D 4C 2H "         \
    "8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS"

static double first_of(JsonObject *object, const char *key)
{
    return json_array_get_double_element(json_object_get_array_member(object, key), 0);
}

static JsonObject *simulate(const char *arguments, int jobs)
{
    g_autoptr(RhRun) run = rh_run_well(NULL, "simulate %s --jobs %d --json", arguments, jobs);
    JsonObject *report = rh_run_object(run);

    g_assert_cmpfloat(json_object_get_double_member(report, "seconds"), >, 0);
    json_object_remove_member(report, "seconds");
    json_object_remove_member(report, "cpu_ms_per_game");
    return report;
}

static void test_any_jobs(gconstpointer data)
{
    const RhGame *game = data;
    const int games = rh_test_rounds(250, 600);
    g_autofree char *arguments = g_strdup_printf("%s --bot random --games %d", game->id, games);
    g_autoptr(JsonObject) alone = simulate(arguments, 1);
    g_autoptr(JsonObject) shared = simulate(arguments, 5);
    g_autoptr(RhRun) table = rh_run_well(NULL, "simulate %s --bot random --games 9", game->id);
    JsonArray *interval =
        json_array_get_array_element(json_object_get_array_member(alone, "mean_score_ci95"), 0);

    g_assert_true(json_object_equal(alone, shared));
    g_assert_cmpint(json_object_get_int_member(alone, "games"), ==, games);
    g_assert_cmpfloat(json_array_get_double_element(interval, 0), <, first_of(alone, "mean_score"));
    g_assert_cmpfloat(json_array_get_double_element(interval, 1), >, first_of(alone, "mean_score"));
    rh_assert_has(table->out, game->wording->score_label);
    rh_assert_has(table->out, " ± ");
}

static void test_consecutive_seeds(void)
{
    g_autoptr(JsonObject) both = simulate("klondike --bot greedy --games 2 --seed 3", 2);
    g_autoptr(JsonObject) first = simulate("klondike --bot greedy --games 1 --seed 3", 2);
    g_autoptr(JsonObject) second = simulate("klondike --bot greedy --games 1 --seed 4", 2);

    g_assert_cmpfloat(first_of(first, "mean_score"), !=, first_of(second, "mean_score"));
    g_assert_cmpfloat(2 * first_of(both, "mean_score"), ==,
                      first_of(first, "mean_score") + first_of(second, "mean_score"));
    rh_assert_member(first, "mean_score_ci95", "[null]");
}

static void test_seats_and_content(void)
{
    rh_scratch_write("deal", WINNABLE);

    g_autoptr(JsonObject) dealt = simulate("klondike --bot greedy --games 3 --content deal", 1);
    g_autoptr(JsonObject) rivals =
        simulate("station-master --set seats=2 --set days=1 --bot random,GREEDY --games 1", 1);

    g_assert_cmpfloat(first_of(dealt, "win_rate"), ==, 1);
    rh_assert_member(rivals, "bots", "[\"random\",\"greedy\"]");
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(rivals, "win_rate")), ==,
                     2);
}

/* Against the tables of Student's t, and Wilson's formula worked separately. */
static void test_intervals(void)
{
    RhSample few = {0}, many = {0}, wins = {0};

    for (int i = 1; i <= 5; i++)
        rh_sample_add(&few, i);
    for (int i = 1; i <= 31; i++)
        rh_sample_add(&many, i);
    for (int i = 0; i < 100; i++)
        rh_sample_add(&wins, i < 10);
    g_assert_cmpfloat_with_epsilon(rh_sample_mean(&few).high, 4.963, 0.001);
    g_assert_cmpfloat_with_epsilon(rh_sample_mean(&many).low, 12.665, 0.001);
    g_assert_cmpfloat_with_epsilon(rh_sample_rate(&wins).low, 0.0552, 0.0001);
    g_assert_cmpfloat_with_epsilon(rh_sample_rate(&wins).high, 0.1744, 0.0001);
}

static void test_solution_wins(void)
{
    rh_scratch_write("deal", WINNABLE "\n");

    g_autoptr(RhRun) run = rh_run_well(NULL, "solve klondike deal --set draw=3 --json");
    g_autoptr(JsonObject) solution = rh_run_object(run);
    g_autoptr(GString) input = g_string_new(NULL);
    JsonArray *actions = json_object_get_array_member(solution, "actions");

    rh_assert_member(solution, "verdict", "\"winnable\"");
    g_assert_cmpfloat(json_object_get_double_member(solution, "cpu_ms"), >, 0);
    for (guint i = 0; i < json_array_get_length(actions); i++)
        g_string_append_printf(input, "%s\n", json_array_get_string_element(actions, i));

    g_autoptr(RhRun) play =
        rh_run_well(input->str, "play klondike --content deal --set draw=3 --json");
    g_autoptr(GPtrArray) lines = rh_run_json(play);

    rh_assert_lacks(play->out, "\"error\"");
    rh_assert_member(lines->pdata[lines->len - 1], "winners", "[0]");
}

static void test_deal_on_several_lines(void)
{
    g_autofree char *text = rh_test_read("tests/cli/files/one-deal-on-several-lines.txt");
    g_autofree char *commented = g_strconcat("# From a book\n", text, NULL);
    g_autoptr(RhRun) run = rh_run_well(commented, "solve klondike - --json");
    g_autoptr(JsonObject) solution = rh_run_object(run);

    rh_assert_member(solution, "verdict", "\"winnable\"");
    memset(strstr(text, "4C"), ' ', 2);

    g_autoptr(RhRun) short_of_one = rh_run(text, "solve klondike -");

    g_assert_cmpint(short_of_one->status, ==, 1);
    g_assert_cmpuint(rh_count(short_of_one->err, "\n"), ==, 1);
    rh_assert_has(short_of_one->err, "4C");
}

static void test_bad_deal_among_good(void)
{
    g_autoptr(RhRun) run =
        rh_run("id\tdeal\nfirst\t" WINNABLE "\nshort\tAC 2C\nlast\t" WINNABLE "\n",
               "solve klondike - --jobs 3 --json");
    g_autoptr(GPtrArray) lines = rh_run_json(run);

    g_assert_cmpint(run->status, ==, 1);
    rh_assert_has(run->err, "Line 3");
    g_assert_cmpuint(lines->len, ==, 2);
    rh_assert_member(lines->pdata[0], "id", "\"first\"");
    rh_assert_member(lines->pdata[1], "id", "\"last\"");
    rh_assert_member(lines->pdata[1], "verdict", "\"winnable\"");
}

static void test_a_range_of_seeds(void)
{
    g_autoptr(RhRun) run = rh_run_well(
        NULL, "solve klondike --seeds 7-26 --set draw=3 --jobs 3 --seconds 0.05 --json");
    g_autoptr(GPtrArray) lines = rh_run_json(run);
    guint wins = 0;

    g_assert_cmpuint(lines->len, ==, 20);
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *seed = g_strdup_printf("%u", 7 + i);
        JsonArray *actions = json_object_get_array_member(lines->pdata[i], "actions");
        g_autoptr(GString) typed = g_string_new(NULL);

        g_assert_cmpstr(json_object_get_string_member(lines->pdata[i], "id"), ==, seed);
        for (guint j = 0; j < json_array_get_length(actions); j++)
            g_string_append_printf(typed, "%s\n", json_array_get_string_element(actions, j));
        if (typed->len == 0 || ++wins != 5)
            continue;

        g_autoptr(RhRun) played =
            rh_run_well(typed->str, "play klondike --seed %s --set draw=3", seed);

        rh_assert_has(played->out, "You won");
    }
    g_assert_cmpuint(wins, >=, 5);
    rh_assert_fails(1, "could not be written",
                    "solve klondike --seeds 1-2000000000 --seconds 0.01 >/dev/full");
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        g_autofree char *path = g_strconcat("/simulate/any-jobs/", (*game)->id, NULL);

        rh_test_add_data_at_home(path, *game, test_any_jobs);
    }
    rh_test_add_at_home("/simulate/consecutive-seeds", test_consecutive_seeds);
    rh_test_add_at_home("/simulate/seats-and-content", test_seats_and_content);
    rh_test_add_at_home("/simulate/intervals", test_intervals);
    rh_test_add_at_home("/solve/a-range-of-seeds", test_a_range_of_seeds);
    rh_test_add_at_home("/solve/solution-wins", test_solution_wins);
    rh_test_add_at_home("/solve/bad-deal-among-good", test_bad_deal_among_good);
    rh_test_add_at_home("/solve/deal-on-several-lines", test_deal_on_several_lines);
    return g_test_run();
}
