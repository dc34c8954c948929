/* What the commands keep hidden, and users' text that must not disturb other text. */
#include "harness.h"

#define FILES "\"$RH_SOURCE_DIR\"/tests/cli/files/"
#define HOT_SEAT FILES "hotseat-unfinished.roundhouse"

static JsonObject *review(const char *arguments)
{
    g_autoptr(RhRun) run = rh_run(NULL, "review %s --json", arguments);

    g_assert_cmpint(run->status, ==, 0);
    return rh_run_object(run);
}

/* A bit for each seat that one of the lists of a review speaks of. */
static guint seats_in(JsonObject *report, const char *key)
{
    JsonArray *list = json_object_get_array_member(report, key);
    guint seats = 0;

    for (guint i = 0; i < json_array_get_length(list); i++)
        seats |= 1U << json_object_get_int_member(json_array_get_object_element(list, i), "seat");
    return seats;
}

static void test_hot_seat_review(void)
{
    g_autoptr(RhRun) text = rh_run(NULL, "review " HOT_SEAT);
    g_autoptr(JsonObject) usual = review(HOT_SEAT);
    g_autoptr(JsonObject) revealed = review(HOT_SEAT " --reveal");

    g_assert_cmpstr(text->out, ==, "Station Master: The game is unfinished.\n");
    rh_assert_has(text->err, "--seat");
    rh_assert_member(usual, "mistakes", "[]");
    rh_assert_member(usual, "seats", "[]");
    rh_assert_member(usual, "rival", "null");
    g_assert_cmpuint(seats_in(revealed, "seats"), ==, 3);
    g_assert_cmpuint(seats_in(revealed, "mistakes"), !=, 0);
    g_assert_false(json_object_get_null_member(revealed, "rival"));
    for (int seat = 0; seat < 2; seat++) {
        g_autofree char *arguments = g_strdup_printf(HOT_SEAT " --seat %d", seat);
        g_autoptr(JsonObject) own = review(arguments);

        g_assert_cmpuint(seats_in(own, "seats"), ==, 1U << seat);
        g_assert_cmpuint(seats_in(own, "mistakes"), ==,
                         seats_in(revealed, "mistakes") & 1U << seat);
        rh_assert_member(own, "rival", "null");
    }
    rh_assert_fails(2, "not both", "review " HOT_SEAT " --seat 0 --reveal");
}

static JsonObject *first_mistake(JsonObject *report)
{
    return json_array_get_object_element(json_object_get_array_member(report, "mistakes"), 0);
}

/* Random play loses this deal. Without its last line, the game has not been given up. */
static void test_unfinished_patience(void)
{
    g_autoptr(RhRun) play = rh_run_well(NULL, "play klondike --seed 3 --bot random --save game");
    g_autofree char *file = rh_scratch_read("game");

    g_strrstr(file, "\n{\"type\":\"action\"")[1] = '\0';
    rh_scratch_write("unfinished", file);

    g_autoptr(JsonObject) finished = review("game");
    g_autoptr(JsonObject) veiled = review("unfinished");
    g_autoptr(JsonObject) revealed = review("unfinished --reveal");
    g_autoptr(RhRun) text = rh_run(NULL, "review unfinished");
    JsonObject *whole = first_mistake(finished);

    g_assert_true(json_object_equal(first_mistake(revealed), whole));
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(whole, "better")), >, 1);
    g_assert_cmpuint(
        json_array_get_length(json_object_get_array_member(first_mistake(veiled), "better")), ==,
        1);
    rh_assert_member(first_mistake(veiled), "veiled", "true");
    rh_assert_lacks(text->out, "lost the game. ");
    rh_assert_has(json_object_get_string_member(whole, "reason"), "lost the game. ");
    rh_assert_lacks(text->out, "strongest bot");
    rh_assert_has(text->err, "--reveal");
}

static void test_seed(void)
{
    g_autoptr(RhRun) unfinished = rh_run_well("help\n", "play wizard --seed 987654321");
    g_autoptr(RhRun) ended = rh_run_well("give-up\n", "play wizard --seed 987654321");
    g_autoptr(RhRun) keyed = rh_run_well("give-up\n", "play wizard --seed system --no-save");

    rh_assert_lacks(unfinished->out, "987654321");
    rh_assert_has(ended->out, "given up.\nThe seed was 987654321.\n");
    g_assert_cmpuint(rh_count(ended->out, "987654321"), ==, 1);
    rh_assert_lacks(keyed->out, "seed");
}

/* Each right-to-left mark lies in an isolate, and no override is left. */
static void assert_isolated(const char *text, guint least)
{
    const char *name = "\xe2\x81\xa8"
                       "aZQ\xe2\x80\x8f"
                       "b c d\xe2\x81\xa9";

    g_assert_cmpuint(rh_count(text, name), >=, least);
    g_assert_cmpuint(rh_count(text, name), ==, rh_count(text, "ZQ"));
}

static void test_right_to_left(void)
{
    g_autoptr(RhRun) replay = rh_run_well(NULL, "replay " FILES "note-rtl.roundhouse");
    g_autoptr(RhRun) json = rh_run_well(NULL, "replay " FILES "note-rtl.roundhouse --json");
    g_autoptr(RhRun) text = rh_run_well(NULL, "export " FILES "note-rtl.roundhouse -o out.txt");
    g_autoptr(RhRun) html = rh_run_well(NULL, "export " FILES "note-rtl.roundhouse -o out.html");
    g_autofree char *transcript = rh_scratch_read("out.txt");
    g_autofree char *page = rh_scratch_read("out.html");
    g_autoptr(GRegex) alone =
        g_regex_new("<title>.*?</title>|dir=\"auto\">[^<]*", G_REGEX_DOTALL, 0, NULL);
    g_autofree char *sentences = g_regex_replace_literal(alone, page, -1, 0, "", 0, NULL);

    *strstr(sentences, "<script") = '\0';
    assert_isolated(replay->out, 3);
    assert_isolated(transcript, 5);
    assert_isolated(sentences, 5);
    rh_assert_has(json->out, "\"note\":\"a\\u202eZQ");
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/secrets/hot-seat-review", test_hot_seat_review);
    rh_test_add_at_home("/secrets/unfinished-patience", test_unfinished_patience);
    rh_test_add_at_home("/secrets/seed", test_seed);
    rh_test_add_at_home("/secrets/right-to-left", test_right_to_left);
    return g_test_run();
}
