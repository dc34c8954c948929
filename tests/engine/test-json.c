#include "engine/error.h"
#include "engine/json.h"

#include <math.h>
#include <string.h>

static void assert_refused(const char *text, RhErrorCode code, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(rh_json_parse(text, -1, &error));
    g_assert_error(error, RH_ERROR, (int)code);
    if (!strstr(error->message, cause))
        g_error("“%s” does not mention “%s”", error->message, cause);
}

static char *nested(gsize depth)
{
    g_autofree char *opening = g_strnfill(depth, '[');
    g_autofree char *closing = g_strnfill(depth, ']');

    return g_strconcat(opening, closing, NULL);
}

static void test_limits(void)
{
    g_autofree char *at_limit = nested(RH_JSON_MAX_DEPTH);
    g_autofree char *past_limit = nested(RH_JSON_MAX_DEPTH + 1);
    g_autofree char *would_crash = nested(200000);
    g_autofree char *huge = g_strnfill(RH_JSON_MAX_BYTES + 1, ' ');
    g_autoptr(JsonNode) node = rh_json_parse(at_limit, -1, NULL);

    g_assert_nonnull(node);
    assert_refused(past_limit, RH_ERROR_LIMIT, "32");
    assert_refused(would_crash, RH_ERROR_LIMIT, "32");
    assert_refused(huge, RH_ERROR_LIMIT, "1 MiB");
}

static void test_faults_are_named(void)
{
    assert_refused("", RH_ERROR_INVALID, "empty");
    assert_refused("[1][2]", RH_ERROR_INVALID, "more text");
    assert_refused("{\"a\":[1", RH_ERROR_INVALID, "part-way");
    assert_refused("{\"a\":\"b", RH_ERROR_INVALID, "not closed");
    assert_refused("{\"a\":\"\\u0000\"}", RH_ERROR_INVALID, "escape");
    assert_refused("{'a':1}", RH_ERROR_INVALID, "'a'");
    assert_refused("{\"a\":010}", RH_ERROR_INVALID, "010");
    assert_refused("{\"a\":\"\xff\"}", RH_ERROR_INVALID, "UTF-8");
    assert_refused("{\n\"a\":1,\n\"b\" 2\n}", RH_ERROR_INVALID, "Line 3");
}

static void test_only_strict_json(void)
{
    static const char *const escapes[] = {"\\ud83d", "\\ude00", "\\ud83d\\u0041", "\\ud83dx",
                                          "\\uZZZZ", "\\u12",   "\\x41",          "\\'"};
    static const char *const words[] = {"+1",  "-",   "1.",  ".5",      "1e",   "-01",   "0x10",
                                        "NaN", "nul", "inf", "1e+19.0", "True", "/**/1", "\f1"};

    for (gsize i = 0; i < G_N_ELEMENTS(escapes); i++) {
        g_autofree char *text = g_strdup_printf("[\"%s\",\"\"]", escapes[i]);

        assert_refused(text, RH_ERROR_INVALID, "wrong escape");
    }
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autofree char *text = g_strdup_printf("[%s]", words[i]);

        assert_refused(text, RH_ERROR_INVALID, words[i]);
    }
    assert_refused("[\"a\tb\"]", RH_ERROR_INVALID, "tab");
    assert_refused("[\"\xed\xa0\xbd\"]", RH_ERROR_INVALID, "UTF-8");
    assert_refused("[1e999]", RH_ERROR_INVALID, "too large");
    assert_refused("[1,]", RH_ERROR_INVALID, "a value is missing");
    assert_refused("{\"a\":1,}", RH_ERROR_INVALID, "a name in quotes is missing");
    assert_refused("[1 2]", RH_ERROR_INVALID, "a comma or ] is missing at “2]”");
    assert_refused("{\"a\":1]", RH_ERROR_INVALID, "a comma or } is missing");
    assert_refused("[] // why", RH_ERROR_INVALID, "more text");
}

static char *object_of(int members)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < members; i++)
        g_string_append_printf(text, "%c\"%d\":0", i ? ',' : '{', i);
    return g_string_free(g_string_append_c(text, '}'), FALSE);
}

static void test_other_limits(void)
{
    g_autofree char *spaces = g_strnfill(RH_JSON_MAX_BYTES, ' ');
    g_autofree char *long_text = g_strconcat("[", spaces, "]", NULL);
    g_autofree char *at_limit = object_of(RH_JSON_MAX_MEMBERS);
    g_autofree char *past_limit = object_of(RH_JSON_MAX_MEMBERS + 1);
    g_autoptr(JsonNode) long_one = rh_json_parse_within(long_text, -1, strlen(long_text), NULL);
    g_autoptr(JsonNode) full = rh_json_parse_within(at_limit, -1, RH_JSON_MAX_BYTES, NULL);
    g_autoptr(JsonNode) content = rh_json_parse(past_limit, -1, NULL);
    g_autoptr(GError) too_long = NULL;
    g_autoptr(GError) too_many = NULL;

    g_assert_nonnull(long_one);
    g_assert_nonnull(full);
    g_assert_nonnull(content);
    g_assert_null(rh_json_parse_within("[1,2]", -1, 4, &too_long));
    g_assert_error(too_long, RH_ERROR, RH_ERROR_LIMIT);
    g_assert_nonnull(strstr(too_long->message, "4 bytes"));
    g_assert_null(rh_json_parse_within(past_limit, -1, RH_JSON_MAX_BYTES, &too_many));
    g_assert_error(too_many, RH_ERROR, RH_ERROR_LIMIT);
}

static void assert_rewritten(const char *text, const char *exact, const char *rounded)
{
    g_autoptr(JsonNode) node = rh_json_parse(text, -1, NULL);
    g_autofree char *line = rh_json_to_string(node);
    g_autofree char *rounded_line = rh_json_object_to_rounded_string(json_node_get_object(node));

    g_assert_cmpstr(line, ==, exact);
    g_assert_cmpstr(rounded_line, ==, rounded ? rounded : exact);
}

static void test_writing(void)
{
    assert_rewritten("{\"a\":[1e19,0.1,1E-7,-9223372036854775808]}",
                     "{\"a\":[1e+19,0.1,1e-07,-9223372036854775808]}", NULL);
    assert_rewritten("{\"a\":[3e0,0.30000000000000004]}", "{\"a\":[3.0,0.30000000000000004]}",
                     "{\"a\":[3,0.3]}");
    assert_rewritten("{\"a\":\"b\", \"\":null, \"a\":{}}", "{\"a\":{},\"\":null}", NULL);
    assert_rewritten("{\"\\u001F\":\"\\u009B\\u202E\\ud83d\\ude00\"}",
                     "{\"\\u001f\":\"\\u009b\\u202e😀\"}", NULL);
    /* As json-glib wrote numbers into files of format 1. */
    assert_rewritten("{\"a\":[9.9999999999999995e-08,9.2233720368547758e+18,-0.0]}",
                     "{\"a\":[1e-07,9.223372036854776e+18,-0.0]}",
                     "{\"a\":[1e-07,9.22337203685e+18,-0]}");
}

static void test_what_json_cannot_hold(void)
{
    g_autoptr(JsonObject) object = json_object_new();

    json_object_set_double_member(object, "a", NAN);
    json_object_set_double_member(object, "b", -INFINITY);
    json_object_set_string_member(object, "c", "\xff!");

    g_autofree char *line = rh_json_object_to_string(object);

    g_assert_cmpstr(line, ==, "{\"a\":null,\"b\":null,\"c\":\"\uFFFD!\"}");
}

static void test_integers_are_never_misread(void)
{
    g_autoptr(JsonNode) node =
        rh_json_parse("{\"wraps\":18446744073709551617,\"real\":3.0,\"half\":3.5}", -1, NULL);
    JsonObject *object = json_node_get_object(node);
    gint64 value = 0;

    g_assert_false(rh_json_get_int(object, "wraps", 0, 10, &value, NULL));
    g_assert_false(rh_json_get_int(object, "half", 0, 10, &value, NULL));
    g_assert_true(rh_json_get_int(object, "real", 0, 10, &value, NULL));
    g_assert_cmpint(value, ==, 3);
}

static void test_any_text_survives(void)
{
    g_autoptr(GString) text = g_string_new("é♠😀\\u0000");
    g_autoptr(JsonObject) object = json_object_new();

    for (int letter = 1; letter < 128; letter++)
        g_string_append_c(text, (char)letter);
    json_object_set_string_member(object, "note", text->str);

    g_autofree char *line = rh_json_object_to_string(object);
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) node = rh_json_parse(line, -1, &error);

    g_assert_no_error(error);
    g_assert_cmpstr(rh_json_get_text(json_node_get_object(node), "note", NULL), ==, text->str);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/limits", test_limits);
    g_test_add_func("/json/faults", test_faults_are_named);
    g_test_add_func("/json/integers", test_integers_are_never_misread);
    g_test_add_func("/json/any-text", test_any_text_survives);
    g_test_add_func("/json/strict", test_only_strict_json);
    g_test_add_func("/json/other-limits", test_other_limits);
    g_test_add_func("/json/writing", test_writing);
    g_test_add_func("/json/what-it-cannot-hold", test_what_json_cannot_hold);
    return g_test_run();
}
