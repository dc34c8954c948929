/* A file reads the same however an editor or a tool has saved it, and can be played on. */
#include "engine/json.h"
#include "store/fixture.h"
#include "store/game-file.h"

typedef void (*Reshape)(GString *text);

/* Returns whether play went on in the same file. */
static gboolean check_form(const RhGame *game, Reshape reshape)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");
    g_autoptr(RhDocument) original = rh_fixture_new_saved(game, path, 0);
    g_autofree char *reshaped = rh_fixture_path("reshaped.roundhouse");

    rh_fixture_use_everything(original);

    g_autofree char *clean = rh_fixture_read(path);
    g_autoptr(GString) text = g_string_new(clean);

    reshape(text);
    g_assert_cmpstr(text->str, !=, clean);
    rh_fixture_write(reshaped, text->str, (gssize)text->len);
    rh_fixture_assert_holds(reshaped, original);

    g_autoptr(RhDocument) document = rh_fixture_open(reshaped);
    g_autofree char *copy = rh_fixture_path("copy.roundhouse");

    rh_fixture_play(document, 2);
    rh_fixture_assert_holds(rh_game_file_get_path(rh_game_file_of(document)), document);

    const gboolean in_place =
        g_str_equal(rh_game_file_get_path(rh_game_file_of(document)), reshaped);

    g_assert_true(rh_game_file_save_as(rh_game_file_of(document), copy, NULL));
    rh_fixture_assert_holds(copy, document);
    return in_place;
}

static void as_on_windows(GString *text)
{
    g_string_replace(text, "\n", "\r\n", 0);
    g_string_prepend(text, "\xef\xbb\xbf");
}

static void with_blank_lines(GString *text)
{
    g_string_replace(text, "\n", " \n\n \t\n  ", 0);
    g_string_prepend(text, "\n\n");
}

static void without_last_line_end(GString *text)
{
    g_string_truncate(text, text->len - 1);
}

static void in_capitals(GString *text)
{
    g_string_replace(text, ":\"action\"", ":\"ACTION\"", 0);
    g_string_replace(text, ":\"person\"", ":\"Person\"", 0);
    g_string_replace(text, ":\"roundhouse\"", ":\"Roundhouse\"", 0);
}

/* Reverses the keys and adds an unknown one, here and in each of "events". */
static JsonObject *shuffled(JsonObject *object)
{
    g_autoptr(GList) keys = g_list_reverse(json_object_get_members(object));
    JsonObject *result = json_object_new();

    json_object_set_string_member(result, "x-comment", "added by a tool");
    for (const GList *key = keys; key; key = key->next) {
        JsonNode *member = json_object_dup_member(object, key->data);
        JsonArray *events = g_str_equal(key->data, "events") ? json_node_get_array(member) : NULL;

        for (guint i = 0; events && i < json_array_get_length(events); i++) {
            JsonNode *event = json_array_get_element(events, i);

            json_node_take_object(event, shuffled(json_node_get_object(event)));
        }
        json_object_set_member(result, key->data, member);
    }
    return result;
}

static void with_other_keys(GString *text)
{
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);

    g_string_truncate(text, 0);
    for (char **line = lines; **line; line++) {
        g_autoptr(JsonNode) root = rh_json_parse(*line, -1, NULL);
        g_autoptr(JsonObject) object = shuffled(json_node_get_object(root));
        g_autofree char *written = rh_json_object_to_string(object);

        g_string_append_printf(text, "%s\n", written);
    }
}

static void with_carriage_returns(GString *text)
{
    g_string_replace(text, "\n", "\r\r", 0);
}

static void in_utf16(GString *text)
{
    gsize length = 0;
    g_autofree char *wide = g_convert(text->str, -1, "UTF-16", "UTF-8", NULL, &length, NULL);

    g_string_append_len(g_string_truncate(text, 0), wide, (gssize)length);
}

#define FORM_TEST(reshape, in_place)                                                               \
    static void test_##reshape(const RhGame *game)                                                 \
    {                                                                                              \
        g_assert_cmpint(check_form(game, reshape), ==, in_place);                                  \
    }

FORM_TEST(as_on_windows, TRUE)
FORM_TEST(with_blank_lines, TRUE)
FORM_TEST(without_last_line_end, TRUE)
FORM_TEST(in_capitals, TRUE)
FORM_TEST(with_other_keys, TRUE)
FORM_TEST(with_carriage_returns, FALSE)
FORM_TEST(in_utf16, FALSE)

static void test_lines_count_as_in_an_editor(const RhGame *game)
{
    g_autofree char *path = rh_fixture_path("game.roundhouse");

    g_object_unref(rh_fixture_new_saved(game, path, 3));
    rh_fixture_edit(path, 3, "{", "\r\n \n?{");

    g_autoptr(RhDocument) document = rh_fixture_open(path);

    g_assert_cmpuint(rh_game_file_get_report(rh_game_file_of(document))->damaged_line, ==, 5);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_fixture_add("bom-and-crlf", test_as_on_windows);
    rh_fixture_add("blank-lines", test_with_blank_lines);
    rh_fixture_add("no-last-line-end", test_without_last_line_end);
    rh_fixture_add("capitals", test_in_capitals);
    rh_fixture_add("other-keys", test_with_other_keys);
    rh_fixture_add("carriage-returns", test_with_carriage_returns);
    rh_fixture_add("utf-16", test_in_utf16);
    rh_fixture_add("line-numbers", test_lines_count_as_in_an_editor);
    return g_test_run();
}
