/* Actions with more events than a line can hold, which only SpellGrid has. */
#include "engine/json.h"
#include "log/cursor.h"
#include "log/head.h"
#include "store/fixture.h"
#include "support/documents.h"

static RhDocument *start(const char *content, const char *path)
{
    const RhGame *game = rh_games_find("spellgrid", NULL);
    const RhOptions options = rh_options_default(game->options);
    g_autofree char *json = g_strdelimit(g_strdup(content), "'", '"');
    g_autoptr(GError) error = NULL;
    g_autoptr(RhSetup) setup = rh_setup_new(game, 1, &options, json, &error);

    g_assert_no_error(error);

    RhDocument *document = rh_store_new_game(setup, NULL, NULL, NULL, &error);

    g_assert_no_error(error);
    g_assert_true(rh_game_file_save_as(rh_game_file_of(document), path, NULL));
    return document;
}

/* A square of one thing, but for the last cell of each row. */
static void append_grid(GString *level, int side, const char *cell, const char *last)
{
    g_string_append(level, "'grid':[");
    for (int y = 0; y < side; y++) {
        g_string_append(level, y ? ",'" : "'");
        for (int x = 1; x < side; x++)
            g_string_append_printf(level, "%s ", cell);
        g_string_append_printf(level, "%s'", last);
    }
    g_string_append(level, "]");
}

/* In each turn every mage moves, becomes a rock, melts and leaves a new mage. */
static RhDocument *start_stampede(int side, const char *path)
{
    g_autoptr(GString) level =
        g_string_new("{'id':'stampede','rules':['MAGE IS YOU','MAGE IS MOVE','MAGE IS ROCK',"
                     "'ROCK IS MELT AND HOT','ROCK HAS MAGE'],");

    append_grid(level, side, "mage", ".");
    return start(g_string_append(level, "}")->str, path);
}

static void play(RhDocument *document, const char *action)
{
    RhRefusal why;

    if (!rh_test_document_play_text(document, action, &why))
        g_error("%s", why.message);
}

static void assert_last_line_has(const char *path, const char *part)
{
    g_autofree char *text = g_strchomp(rh_fixture_read(path));

    rh_fixture_assert_contains(strrchr(text, '\n'), part);
}

static void test_a_full_board(void)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = start_stampede(64, path);
    RhFileReport report;

    play(document, "right");
    assert_last_line_has(path, "\"tally\":{\"went\":1,");
    play(document, "left");
    g_assert_true(rh_head_undo(rh_document_head(document)));
    play(document, "down");
    rh_cursor_set_note(rh_document_cursor(document), 15000, "Far in");
    rh_fixture_assert_holds(path, document);
    g_assert_true(rh_test_document_verify(path, rh_games(), &report, NULL));
    g_assert_cmpuint(report.replayed, ==, 3);
    g_assert_cmpuint(report.events, >, 3 * 16000);

    /* It stands under other rules too, for as long as today's give the same. */
    rh_fixture_edit(path, 1, "\"rules\":", "\"rules\":0,\"was\":");
    rh_fixture_assert_holds(path, document);
}

/* Saved by an earlier build, and must open for ever. */
static void test_stored_tallies(void)
{
    g_autofree char *path = rh_test_source_path("tests/store/format-1/tallies.roundhouse");
    RhFileReport report;

    g_assert_true(rh_test_document_verify(path, rh_games(), &report, NULL));
    g_assert_cmpuint(report.actions, ==, 3);
}

static void test_a_tally_is_not_trusted(void)
{
    static const char *const edits[][3] = {
        {"\"went\":1", "\"went\":2", "tally of events"},
        {"\"went\":1,", "", "tally of events"},
        {"\"went\":1", "\"went\":1,\"won\":1", "tally of events"},
        {"\"went\":1", "\"went\":[]", "tally of events"},
        {"\"tally\":", "\"tally\":7,\"was\":", "“tally”"},
        {"\"right\"", "\"wait\"", "tally of events"},
        {"\"right\"", "\"sing\"", "not allowed"},
        {"\"seat\":0", "\"seat\":1", "out of turn"},
    };
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = start_stampede(64, path);

    play(document, "right");
    g_clear_object(&document);

    g_autofree char *text = rh_fixture_read(path);

    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GError) error = NULL;

        rh_fixture_write(path, text, -1);
        rh_fixture_edit(path, 2, edits[i][0], edits[i][1]);
        g_assert_false(rh_test_document_verify(path, rh_games(), NULL, &error));
        rh_fixture_assert_contains(error->message, edits[i][2]);
    }
}

/* So a level whose turns just fit a line does not fill the file in 64 of them. */
static void test_a_fuller_file_takes_shorter_lines(void)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = start_stampede(46, path);

    play(document, "wait");
    assert_last_line_has(path, "\"events\":[");
    g_clear_object(&document);

    g_autofree char *text = rh_fixture_read(path);
    g_autofree char *blank_lines = g_strnfill(RH_MAX_LOG_BYTES / 2, '\n');
    g_autofree char *padded = g_strconcat(text, blank_lines, NULL);

    rh_fixture_write(path, padded, -1);
    document = rh_fixture_open(path);
    play(document, "wait");
    assert_last_line_has(path, "\"tally\":{");
    rh_fixture_assert_holds(path, document);
}

/* The greatest kind of turn: `echoes` triggers, each of whose 8 deeds reaches every minion. */
static RhDocument *start_choir(int side, int echoes, const char *path)
{
    g_autoptr(GString) content = g_string_new("{'cards':[");
    const char *const heal = "{'action':'heal','amount':1,'to':'all'}";

    for (int card = 0; card < 2; card++) {
        g_string_append_printf(content,
                               "%s{'id':'%s','name':'Singer','type':'minion','cost':0,"
                               "'noun':'MOTH','attack':1,'health':1,'triggers':[",
                               card ? "," : "", card ? "echo" : "mute");
        for (int deed = 0; card && deed < 8; deed++)
            g_string_append_printf(content, "%s%s%s", deed ? "," : "{'on':'summoned','do':[", heal,
                                   deed == 7 ? "]}" : "");
        g_string_append(content, "]}");
    }
    g_string_append(content, "],'levels':[{'id':'choir','rules':['MAGE IS YOU'],"
                             "'hand':['mute','mute'],'cards':[");
    for (int i = 0; i < side * (side - 1); i++)
        g_string_append_printf(content, "%s{'card':'%s','x':%d,'y':%d}", i ? "," : "",
                               i < echoes ? "echo" : "mute", i % (side - 1), i / (side - 1));
    g_string_append(content, "],");
    append_grid(content, side, ".", ".");
    g_string_replace(content, " .']", " mage']", 1);
    return start(g_string_append(content, "}]}")->str, path);
}

static void test_the_greatest_turn(void)
{
    const int side = rh_test_rounds(16, 64), echoes = rh_test_rounds(100, 1000);
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = start_choir(side, echoes, path);
    g_autofree char *action = g_strdup_printf("cast mute %d %d", side - 1, side - 2);
    RhFileReport report;
    RhRefusal why;

    play(document, action);
    if (rh_test_is_long()) {
        g_assert_false(rh_test_document_play_text(document, "cast mute 63 61", &why));
        rh_fixture_assert_contains(why.message, "50 million events");
    }
    g_clear_object(&document);
    g_assert_true(rh_test_document_verify(path, rh_games(), &report, NULL));
    g_assert_cmpuint(report.events, >, (guint)(echoes * 8 * side * (side - 1)));
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/a-full-board", test_a_full_board);
    g_test_add_func("/stored-tallies", test_stored_tallies);
    rh_test_add_at_home("/a-tally-is-not-trusted", test_a_tally_is_not_trusted);
    rh_test_add_at_home("/a-fuller-file-takes-shorter-lines",
                        test_a_fuller_file_takes_shorter_lines);
    rh_test_add_at_home("/the-greatest-turn", test_the_greatest_turn);
    return g_test_run();
}
