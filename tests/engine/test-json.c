#include "engine/error.h"
#include "engine/json.h"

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
    return g_test_run();
}
