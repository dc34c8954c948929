/* `replay`, `verify`, `review` and `export`. */
#include "harness.h"

static GString *save_game(void)
{
    g_autoptr(RhRun) run =
        rh_run_well("move AD F\ndraw\ndraw\n", "play klondike --seed 1 --save game");
    g_autofree char *text = rh_scratch_read("game");

    return g_string_new(text);
}

static void test_replay(void)
{
    g_autoptr(GString) file = save_game();
    g_autoptr(RhRun) text = rh_run_well(NULL, "replay game");
    g_autoptr(RhRun) json = rh_run_well(NULL, "replay game --json");
    g_autoptr(RhRun) revealed = rh_run_well(NULL, "replay game --json --reveal");
    g_autoptr(GPtrArray) events = rh_run_json(json);
    g_auto(GStrv) lines = g_strsplit(text->out, "\n", -1);
    g_autofree char *after = rh_scratch_read("game");

    g_assert_cmpuint(events->len, >=, 4);
    g_assert_cmpuint(rh_count(text->out, "\n"), ==, events->len);
    for (guint i = 0; i < events->len; i++)
        g_assert_cmpstr(json_object_get_string_member(events->pdata[i], "text"), ==, lines[i]);
    rh_assert_lacks(json->out, "\"KS\"");
    rh_assert_has(revealed->out, "\"KS\"");
    g_assert_cmpstr(after, ==, file->str);
    rh_assert_fails(2, "--seat", "replay game --seat 1");
}

static void test_resaved(void)
{
    g_autoptr(GString) file = save_game();
    g_autoptr(RhRun) clean = rh_run_well(NULL, "replay game");

    g_string_replace(file, "\n", "\r\n\r\n", 0);
    rh_scratch_write("game", g_string_prepend(file, "\uFEFF")->str);

    g_autoptr(RhRun) resaved = rh_run_well(NULL, "replay game");

    g_assert_cmpstr(resaved->out, ==, clean->out);
}

static void test_damage(void)
{
    g_autoptr(GString) file = save_game();

    g_assert_cmpuint(g_string_replace(file, "\"draw\",", "\"move AS F\",", 1), ==, 1);
    rh_scratch_write("game", file->str);
    rh_assert_fails(1, "game: Line 3", "verify game");

    g_autoptr(RhRun) replay = rh_run(NULL, "replay game");

    g_assert_cmpint(replay->status, ==, 1);
    rh_assert_has(replay->out, "A♦");
    rh_assert_has(replay->err, "Line 3");
}

static void test_torn(void)
{
    g_autoptr(GString) file = save_game();

    rh_scratch_write("game", g_string_append(file, "{\"type\":\"act")->str);

    g_autoptr(RhRun) verify = rh_run(NULL, "verify game");

    g_assert_cmpint(verify->status, ==, 0);
    rh_assert_has(verify->out, " 3 actions");
    rh_assert_has(verify->err, "cut short");
}

/* Random play loses this deal, which can be won. */
static void test_review(void)
{
    g_autoptr(RhRun) play = rh_run_well(NULL, "play klondike --seed 3 --bot random --save game");
    g_autoptr(RhRun) json = rh_run_well(NULL, "review game --json");
    g_autoptr(RhRun) text = rh_run_well(NULL, "review game");
    g_autoptr(JsonObject) report = rh_run_object(json);
    JsonArray *mistakes = json_object_get_array_member(report, "mistakes");

    g_assert_cmpuint(json_array_get_length(mistakes), >, 0);

    JsonObject *mistake = json_array_get_object_element(mistakes, 0);
    g_autofree char *file = rh_scratch_read("game");
    g_auto(GStrv) records = g_strsplit(file, "\n", -1);
    g_autofree char *played = rh_member_text(mistake, "played");

    rh_assert_has(records[json_object_get_int_member(mistake, "action")], played);
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(mistake, "better")), >, 0);
    g_assert_cmpfloat(json_object_get_double_member(mistake, "cost"), >, 0);
    rh_assert_has(text->out, json_object_get_string_member(mistake, "reason"));
    g_assert_cmpuint(rh_count(text->out, "  Better: "), ==, json_array_get_length(mistakes));
}

static void test_export(void)
{
    static const char *const formats[][2] = {{"out.html", "<!DOCTYPE html>"},
                                             {"out.TXT", "Klondike\n"},
                                             {"out.png", "\x89PNG"},
                                             {"out.svg", "<?xml"}};
    g_autoptr(GString) file = save_game();

    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(RhRun) run = rh_run_well(NULL, "export game -o %s --at 2", formats[i][0]);
        g_autofree char *written = rh_scratch_read(formats[i][0]);

        g_assert_true(g_str_has_prefix(written, formats[i][1]));
    }
    rh_assert_fails(2, "--at", "export game -o out.png --at 999");
    rh_assert_fails(1, "absent/out.png: ", "export game -o absent/out.png");
    rh_scratch_write("game.txt", file->str);
    rh_assert_fails(1, "own file", "export game.txt -o ./game.txt");
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/saved-games/replay", test_replay);
    rh_test_add_at_home("/saved-games/resaved", test_resaved);
    rh_test_add_at_home("/saved-games/damage", test_damage);
    rh_test_add_at_home("/saved-games/torn", test_torn);
    rh_test_add_at_home("/saved-games/review", test_review);
    rh_test_add_at_home("/saved-games/export", test_export);
    return g_test_run();
}
