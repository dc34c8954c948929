/* Holds our JSON reader and writer against Jansson, a strict parser that shares no code with them.
 */
#include "engine/json.h"
#include "fuzz/targets.h"

#include <math.h>
#include <string.h>

/* Both libraries have a function of this name. Jansson's is not used, and is linked second. */
#define json_object_iter_next jansson_object_iter_next
#include <jansson.h>
#undef json_object_iter_next

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* `as_reals`: Jansson was told to read every number as a real. */
static void assert_same(JsonNode *ours, json_t *theirs, gboolean as_reals);

static void assert_same_real(double ours, double theirs)
{
    g_assert_cmpmem(&ours, sizeof ours, &theirs, sizeof theirs);
}

static void assert_same_object(JsonObject *ours, json_t *theirs, gboolean as_reals)
{
    g_autoptr(GList) keys = json_object_get_members(ours);

    g_assert_cmpuint(g_list_length(keys), ==, json_object_size(theirs));
    for (GList *key = keys; key; key = key->next)
        assert_same(json_object_get_member(ours, key->data), json_object_get(theirs, key->data),
                    as_reals);
}

static void assert_same(JsonNode *ours, json_t *theirs, gboolean as_reals)
{
    const GType type = json_node_get_value_type(ours);

    if (json_is_object(theirs)) {
        assert_same_object(json_node_get_object(ours), theirs, as_reals);
    } else if (json_is_array(theirs)) {
        JsonArray *array = json_node_get_array(ours);

        g_assert_cmpuint(json_array_get_length(array), ==, json_array_size(theirs));
        for (guint i = 0; i < json_array_size(theirs); i++)
            assert_same(json_array_get_element(array, i), json_array_get(theirs, i), as_reals);
    } else if (json_is_string(theirs)) {
        g_assert_cmpstr(rh_json_node_to_text(ours), ==, json_string_value(theirs));
    } else if (json_is_integer(theirs)) {
        g_assert_true(type == G_TYPE_INT64);
        g_assert_cmpint(json_node_get_int(ours), ==, json_integer_value(theirs));
    } else if (json_is_real(theirs) && as_reals && type == G_TYPE_INT64) {
        g_assert_cmpfloat((double)json_node_get_int(ours), ==, json_real_value(theirs));
    } else if (json_is_real(theirs)) {
        g_assert_true(type == G_TYPE_DOUBLE);
        assert_same_real(json_node_get_double(ours), json_real_value(theirs));
    } else if (json_is_boolean(theirs)) {
        g_assert_true(type == G_TYPE_BOOLEAN);
        g_assert_cmpint(json_node_get_boolean(ours), ==, json_is_true(theirs));
    } else {
        g_assert_true(json_is_null(theirs) && JSON_NODE_HOLDS_NULL(ours));
    }
}

/* Of valid JSON. */
static int depth_of(const char *bytes, gsize length)
{
    gboolean quoted = FALSE;
    int deepest = 0, depth = 0;

    for (gsize i = 0; i < length; i++) {
        quoted ^= bytes[i] == '"';
        if (quoted)
            i += bytes[i] == '\\';
        else
            depth += (bytes[i] == '[' || bytes[i] == '{') - (bytes[i] == ']' || bytes[i] == '}');
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

/* What Jansson reads within our limits, or NULL. */
static json_t *read_independently(const char *bytes, gsize length, gboolean *as_reals)
{
    json_error_t fault;
    g_autoptr(json_t) value = json_loadb(bytes, length, 0, &fault);

    *as_reals = !value && json_error_code(&fault) == json_error_numeric_overflow;
    if (*as_reals)
        value = json_loadb(bytes, length, JSON_DECODE_INT_AS_REAL, NULL);
    /* Jansson's one lapse: it passes over a NUL byte after a number or a word. */
    if (!value || memchr(bytes, '\0', length))
        return NULL;
    if (length > RH_JSON_MAX_BYTES || depth_of(bytes, length) > RH_JSON_MAX_DEPTH)
        return NULL;
    return g_steal_pointer(&value);
}

/* Writes `node`, which both parsers must then read as `expected`. */
static void assert_written(JsonNode *node, JsonNode *expected)
{
    g_autofree char *line = rh_json_to_string(node);
    g_autoptr(json_t) theirs = json_loads(line, 0, NULL);
    g_autoptr(JsonNode) ours = rh_json_parse(line, -1, NULL);

    g_assert_nonnull(theirs);
    assert_same(expected, theirs, FALSE);
    if (strlen(line) <= RH_JSON_MAX_BYTES)
        assert_same(ours, theirs, FALSE);
    for (const char *at = line; *at; at = g_utf8_next_char(at))
        g_assert_false(g_unichar_iscntrl(g_utf8_get_char(at)));
}

/* The bytes as a string, and their start as an integer and as a real. */
static void check_as_values(const char *bytes, gsize length)
{
    g_autofree char *text = g_strndup(bytes, MIN(length, 256));
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(JsonArray) given = json_array_new();
    g_autoptr(JsonArray) expected = json_array_new();
    union {
        gint64 integer;
        double real;
    } number = {0};

    memcpy(&number, bytes, MIN(length, sizeof number));
    json_array_add_string_element(given, text);
    json_array_add_string_element(expected, valid);
    json_array_add_int_element(given, number.integer);
    json_array_add_int_element(expected, number.integer);
    json_array_add_double_element(given, number.real);
    if (isfinite(number.real))
        json_array_add_double_element(expected, number.real);
    else
        json_array_add_null_element(expected);

    g_autoptr(JsonNode) given_node = json_node_init_array(json_node_alloc(), given);
    g_autoptr(JsonNode) expected_node = json_node_init_array(json_node_alloc(), expected);

    assert_written(given_node, expected_node);
}

void rh_fuzz_json(const char *bytes, gsize length)
{
    gboolean as_reals = FALSE;
    g_autoptr(json_t) theirs = read_independently(bytes, length, &as_reals);
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) ours = rh_json_parse(bytes, (gssize)length, &error);

    g_assert_cmpint(ours != NULL, ==, theirs != NULL);
    if (ours) {
        g_assert_no_error(error);
        assert_same(ours, theirs, as_reals);
        assert_written(ours, ours);
    } else {
        g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
    }
    check_as_values(bytes, length);
}
