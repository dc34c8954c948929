/* Opening files: whole, torn, damaged, edited by hand and from other releases. */
#include "engine/json.h"
#include "log/clock.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "store/fixture.h"
#include "store/game-file.h"
#include "support/documents.h"

/* Saves a game of `actions` actions, one on each line after the first, and returns its path. */
static char *save_game(const RhGame *game, guint actions)
{
    char *path = rh_fixture_path("game.roundhouse");

    g_object_unref(rh_fixture_new_saved(game, path, actions));
    return path;
}

static void assert_damaged(const char *path, guint line, const char *cause)
{
    g_autoptr(RhDocument) document = rh_fixture_open(path);
    g_autofree char *place = g_strdup_printf("Line %u: ", line);
    const RhFileReport *report = rh_game_file_get_report(rh_game_file_of(document));

    rh_fixture_assert_contains(report->damage, place);
    rh_fixture_assert_contains(report->damage, cause);
    g_assert_cmpuint(report->damaged_line, ==, line);
    g_assert_false(rh_test_document_verify(path, rh_games(), NULL, NULL));
}

static void assert_refused(const char *path, RhErrorCode code, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(rh_store_open(path, rh_games(), &error));
    g_assert_error(error, RH_ERROR, (int)code);
    rh_fixture_assert_contains(error->message, cause);
}

/* These files were saved by an earlier build, and must open for ever. A change of rules that
 * stops them needs a new `rules_version`. RH_UPDATE_GOLDEN only writes one that is missing. */
static void test_format_1(const RhGame *game)
{
    g_autofree char *relative = g_strdup_printf("tests/store/format-1/%s.roundhouse", game->id);
    g_autofree char *path = rh_test_source_path(relative);

    if (g_getenv("RH_UPDATE_GOLDEN") && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autoptr(RhDocument) made = rh_fixture_new_saved(game, path, 0);

        rh_fixture_use_everything(made);
        rh_fixture_finish(made);
    }

    g_autoptr(RhDocument) document = rh_fixture_open(path);
    RhVariation variation;

    g_assert_cmpstr(rh_game_file_get_report(rh_game_file_of(document))->damage, ==, NULL);
    g_assert_cmpuint(rh_game_file_get_report(rh_game_file_of(document))->torn_line, ==, 0);
    g_assert_true(rh_document_get_game(document) == game);
    g_assert_true(rh_head_get_outcome(rh_document_head(document)).over);
    g_assert_cmpstr(rh_document_get_profile(document), ==, "Player");
    g_assert_cmpstr(rh_document_get_title(document), ==, "Évening game");
    g_assert_true(rh_test_document_is_starred(document));
    g_assert_cmpuint(rh_clock_get_seconds(rh_document_clock(document)), ==, 6);
    g_assert_cmpuint(rh_document_get_undo_count(document), ==, 4);
    g_assert_cmpuint(rh_document_get_hint_count(document), ==, 1);
    rh_fixture_assert_contains(rh_event_log_get_note(rh_document_get_log(document), 1), "🚂");
    g_assert_true(rh_document_get_variation(document, 1, &variation));
    g_assert_cmpstr(variation.name, ==, "Another way");
    g_assert_cmpuint(variation.action_count, ==, 2);
}

static void test_first_line(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) document = rh_fixture_new_saved(game, path, 0);
    g_autoptr(RhDocument) opened = rh_fixture_open(path);
    GDateTime *started = rh_document_get_started(opened);

    g_assert_cmpstr(rh_test_document_get_id(opened), ==, rh_test_document_get_id(document));
    g_assert_cmpint(g_date_time_to_unix(started), ==,
                    g_date_time_to_unix(rh_document_get_started(document)));
    g_assert_cmpint(g_date_time_get_utc_offset(started), ==, 330 * G_TIME_SPAN_MINUTE);
    g_assert_cmpuint(rh_document_get_setup(opened)->seed, ==,
                     rh_document_get_setup(document)->seed);
    g_assert_true(json_node_equal(rh_document_get_setup(opened)->content,
                                  rh_document_get_setup(document)->content));
}

/* A crash at any byte of the last line: resume, play, reopen. */
static void test_torn_tail(const RhGame *game)
{
    g_autofree char *path = save_game(game, 3);
    g_autofree char *text = rh_fixture_read(path);
    const gsize length = strlen(text);
    const gsize last = (gsize)(g_strrstr_len(text, (gssize)length - 1, "\n") + 1 - text);

    for (gsize cut = last; cut < length; cut++) {
        const gboolean whole = cut == length - 1;

        if (cut % 8 != 0 && cut > last + 2 && cut < length - 3 && !rh_test_is_long())
            continue;
        rh_fixture_write(path, text, (gssize)cut);

        g_autoptr(RhDocument) document = rh_fixture_open(path);

        g_assert_null(rh_game_file_get_report(rh_game_file_of(document))->damage);
        g_assert_cmpuint(rh_game_file_get_report(rh_game_file_of(document))->torn_line, ==,
                         cut == last || whole ? 0 : 4);
        g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, whole ? 3 : 2);
        if (cut % 32 != 0 && cut < length - 3)
            continue;

        /* A record shorter than the torn one must leave none of it behind. */
        g_assert_true(rh_head_undo(rh_document_head(document)));
        rh_fixture_assert_holds(path, document);
        rh_fixture_play(document, 2);
        g_assert_cmpstr(rh_game_file_get_path(rh_game_file_of(document)), ==, path);
        rh_fixture_assert_holds(path, document);
    }
}

/* After a power cut a file may end in zeros, or in half of a character. */
static void test_torn_bytes(const RhGame *game)
{
    static const char tails[][32] = {"", "{\"type\":\"title\",\"text\":\"\xc3"};
    g_autofree char *path = save_game(game, 3);
    g_autofree char *text = rh_fixture_read(path);

    for (guint i = 0; i < G_N_ELEMENTS(tails); i++) {
        g_autoptr(GString) torn = g_string_new(text);

        g_string_append_len(torn, tails[i], i == 0 ? (gssize)sizeof tails[i] : -1);
        rh_fixture_write(path, torn->str, (gssize)torn->len);

        g_autoptr(RhDocument) document = rh_fixture_open(path);

        g_assert_cmpuint(rh_game_file_get_report(rh_game_file_of(document))->torn_line, ==, 5);
        rh_fixture_play(document, 1);
        g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 4);
        rh_fixture_assert_holds(path, document);
    }
}

static void test_damage_makes_a_copy(const RhGame *game)
{
    g_autofree char *path = save_game(game, 6);

    rh_fixture_edit(path, 5, "\"events\":[", "\"events\":");
    assert_damaged(path, 5, "JSON");

    g_autofree char *damaged = rh_fixture_read(path);
    g_autoptr(RhDocument) document = rh_fixture_open(path);
    g_autofree char *id = g_strdup(rh_test_document_get_id(document));
    guint moves = 0;

    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, 3);
    g_assert_true(rh_game_file_flush(rh_game_file_of(document), NULL));
    g_assert_cmpuint(rh_fixture_count_files(g_get_home_dir()), ==, 1);

    g_signal_connect_swapped(rh_game_file_of(document), "changed", G_CALLBACK(rh_fixture_count),
                             &moves);
    rh_fixture_play(document, 2);
    g_assert_cmpuint(moves, ==, 1);
    g_assert_true(
        g_str_has_suffix(rh_game_file_get_path(rh_game_file_of(document)), "/game-2.roundhouse"));
    g_assert_cmpstr(rh_test_document_get_id(document), !=, id);
    rh_fixture_assert_holds(rh_game_file_get_path(rh_game_file_of(document)), document);
    rh_fixture_assert_text(path, damaged);
}

static void test_edited_records(const RhGame *game)
{
    static const char *const edits[][3] = {
        {"\"id\":2", "\"id\":9", "action 2 should come next"},
        {"\"parent\":1", "\"parent\":0", "play had reached action 1"},
        {"\"gesture\":2", "\"gesture\":7", "gesture"},
        {"\"seat\":", "\"seat\":5,\"was\":", " was to act"},
        {"\"seat\":", "\"seat\":18446744073709551616,\"was\":", "whole number"},
        {"\"id\":", "\"offset\":90000,\"id\":", "“offset”"},
        {"\"person\"", "\"ghost\"", "person, bot, automatic"},
        {"\"action\":\"", "\"action\":\"sing ", "not allowed"},
        {"\"events\":[", "\"events\":[],\"was\":[", "The rules give"},
        {"\"events\":[{\"type\":\"", "\"events\":[{\"type\":\"x", "no event of the type"},
        {"\"id\":", "\"variation\":1,\"id\":", "no variation 1"},
        {"{", "{\"type\":\"star\",\"starred\":true}{", "more text"},
        {"{", "[]\n{", "must be an object"},
        {"{", "{\"type\":\"dance\"}\n{", "“dance”"},
        {"{", "{\"type\":\"head\",\"to\":2,\"why\":\"redo\"}\n{", "no action 2"},
        {"{", "{\"type\":\"note\",\"on\":1,\"event\":99,\"text\":\"\"}\n{", "no event 99"},
        {"{", "{\"type\":\"try\",\"variation\":2,\"from\":0}\n{", "variation 1 should come next"},
        {"{", "{\"type\":\"title\",\"text\":\"\xff\"}\n{", "UTF-8"},
    };
    g_autofree char *path = save_game(game, 4);
    g_autofree char *text = rh_fixture_read(path);

    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        rh_fixture_write(path, text, -1);
        rh_fixture_edit(path, 3, edits[i][0], edits[i][1]);
        assert_damaged(path, 3, edits[i][2]);
    }
}

/* Gives one member of one event another value of the same kind. */
static void tamper(JsonNode *node)
{
    if (JSON_NODE_HOLDS_ARRAY(node))
        json_array_add_null_element(json_node_get_array(node));
    else if (JSON_NODE_HOLDS_NULL(node))
        json_node_init_int(node, 1);
    else if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
        json_node_set_boolean(node, !json_node_get_boolean(node));
    else if (json_node_get_value_type(node) == G_TYPE_INT64)
        json_node_set_int(node, json_node_get_int(node) + 1);
    else
        json_node_set_string(node, g_str_equal(json_node_get_string(node), "1") ? "2" : "1");
}

static void assert_each_edit_refused(const char *path, const char *text, guint number)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(JsonNode) root = rh_json_parse(lines[number - 1], -1, NULL);
    JsonObject *record = json_node_get_object(root);
    JsonObject *event =
        json_array_get_object_element(json_object_get_array_member(record, "events"), 0);
    g_autoptr(GList) keys = json_object_get_members(event);

    for (const GList *key = keys; key; key = key->next) {
        g_autoptr(JsonNode) copy = rh_json_parse(lines[number - 1], -1, NULL);
        JsonArray *events = json_object_get_array_member(json_node_get_object(copy), "events");

        tamper(json_object_get_member(json_array_get_object_element(events, 0), key->data));

        g_autofree char *edited = rh_json_object_to_string(json_node_get_object(copy));

        rh_fixture_write(path, text, -1);
        rh_fixture_edit(path, number, lines[number - 1], edited);
        if (number == 1)
            assert_refused(path, RH_ERROR_INVALID, "Line 1: ");
        else
            assert_damaged(path, number, "vent");
    }
}

static void test_edited_events(const RhGame *game)
{
    const guint actions = (guint)rh_test_rounds(8, 20);
    g_autofree char *path = save_game(game, actions);
    g_autofree char *text = rh_fixture_read(path);

    for (guint number = 1; number <= actions + 1; number++)
        assert_each_edit_refused(path, text, number);
}

static void test_other_rules(const RhGame *game)
{
    g_autofree char *path = save_game(game, 8);
    g_autofree char *rules = g_strdup_printf("\"rules\":%d,", game->rules_version);
    g_autoptr(RhDocument) today = rh_fixture_open(path);
    RhFileReport report;

    rh_fixture_edit(path, 1, rules, "\"rules\":0,");
    rh_fixture_assert_holds(path, today);

    /* It replays as it was played, though today's rules cannot read an action; and it goes on. */
    rh_fixture_edit(path, 3, "\"action\":\"", "\"action\":\"of old: ");

    g_autoptr(RhDocument) document = rh_fixture_open(path);

    rh_fixture_play(document, 2);
    rh_fixture_assert_holds(path, document);
    g_assert_true(rh_test_document_verify(path, rh_games(), &report, NULL));
    g_assert_cmpuint(report.actions, ==, 10);
    g_assert_cmpuint(report.replayed, ==, 2);
    g_clear_object(&document);

    /* Its events must still fit: here the set-up's come again. */
    g_autofree char *text = rh_fixture_read(path);
    const char *events = strstr(text, "\"events\":[");
    g_autofree char *again =
        g_strdup_printf("%.*s,\"was\":", (int)strcspn(events, "\n") - 1, events);

    rh_fixture_edit(path, 4, "\"events\":", again);
    assert_damaged(path, 4, "does not fit");
}

static void test_bad_first_lines(const RhGame *game)
{
    static const char *const edits[][3] = {
        {"\"roundhouse\"", "\"recipe\"", "not the start of a Roundhouse game"},
        {"\"game\":\"", "\"game\":\"super-", "no game called"},
        {"\"seed\":", "\"seed\":1", "not what the rules give"},
        {"\"started\":\"", "\"started\":\"about ", "“started”"},
        {"\"seats\":[", "\"seats\":[{},", "“seats”"},
        {"\"content\":", "\"contents\":", "“content” is missing"},
        {"\"content\":", "\"content\":{},\"was\":", "Line 1: "},
    };
    g_autofree char *path = save_game(game, 1);
    g_autofree char *text = rh_fixture_read(path);

    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        /* Without chance, one seed is as good as another. */
        if (g_str_equal(edits[i][0], "\"seed\":") && !rh_game_has_secrets(game))
            continue;
        rh_fixture_write(path, text, -1);
        rh_fixture_edit(path, 1, edits[i][0], edits[i][1]);
        assert_refused(path, RH_ERROR_INVALID, edits[i][2]);
    }
    rh_fixture_write(path, "{\"type\":\"roundhouse\",\"format\":99}\n", -1);
    assert_refused(path, RH_ERROR_NEWER, "newer Roundhouse");
    rh_fixture_write(path, "\xef\xbb\xbf\r\n", -1);
    assert_refused(path, RH_ERROR_INVALID, "empty");
}

static void test_open_async(const RhGame *game)
{
    g_autofree char *path = save_game(game, 2);
    g_autoptr(GAsyncResult) result = NULL;
    g_autoptr(GError) error = NULL;

    rh_store_open_async(path, rh_games(), NULL, rh_fixture_keep_result, &result);
    rh_fixture_await(&result);

    g_autoptr(RhDocument) document = rh_store_open_finish(result, NULL);

    rh_fixture_assert_holds(path, document);
    g_assert_null(rh_store_open(g_get_home_dir(), rh_games(), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
}

int main(int argc, char **argv)
{
    g_setenv("TZ", "IST-5:30", TRUE);
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("format-1", test_format_1);
    rh_fixture_add("first-line", test_first_line);
    rh_fixture_add("torn-tail", test_torn_tail);
    rh_fixture_add("torn-bytes", test_torn_bytes);
    rh_fixture_add("damage-makes-a-copy", test_damage_makes_a_copy);
    rh_fixture_add("edited-records", test_edited_records);
    rh_fixture_add("edited-events", test_edited_events);
    rh_fixture_add("other-rules", test_other_rules);
    rh_fixture_add("bad-first-lines", test_bad_first_lines);
    rh_fixture_add("open-async", test_open_async);
    return g_test_run();
}
