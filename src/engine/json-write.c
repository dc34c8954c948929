/* json-glib escapes the strings. Its numbers cannot be used: it writes 1e+19.0, nan.0 and
 * 0.10000000000000001. */
#include "engine/json-text.h"

#include <math.h>
#include <string.h>

typedef struct {
    GString *line;
    gboolean rounded;
} Writer;

static void write_node(Writer *writer, JsonNode *node);

/* json-glib leaves these bare, though U+001F is not even valid so. */
static gboolean is_control(gunichar letter)
{
    return letter < ' ' || (letter >= 0x7f && letter <= 0x9f) ||
           (letter >= 0x2028 && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

static void write_escaped(GString *line, const char *text)
{
    g_autoptr(JsonGenerator) generator = json_generator_new();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), valid);

    json_generator_set_root(generator, node);

    g_autofree char *quoted = json_generator_to_data(generator, NULL);
    const char *pending = quoted;

    for (const char *at = quoted; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);

        if (is_control(letter)) {
            g_string_append_len(line, pending, at - pending);
            g_string_append_printf(line, "\\u%04x", letter);
            pending = g_utf8_next_char(at);
        }
    }
    g_string_append(line, pending);
}

/* Nearly all are keys and short words, which the generator takes several times as long over. */
void rh_json_append_string(GString *line, const char *text)
{
    const char *end = text;

    while (g_ascii_isprint(*end) && *end != '"' && *end != '\\')
        end++;
    if (*end) {
        write_escaped(line, text);
        return;
    }
    g_string_append_c(line, '"');
    g_string_append_len(line, text, end - text);
    g_string_append_c(line, '"');
}

static void write_exact_real(GString *line, double real)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], real), NULL) == real)
            break;
    }
    g_string_append(line, text);
    if (!strpbrk(text, ".e"))
        g_string_append(line, ".0");
}

static void write_real(const Writer *writer, double real)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    if (!isfinite(real))
        g_string_append(writer->line, "null");
    else if (writer->rounded)
        g_string_append(writer->line, g_ascii_formatd(text, sizeof text, "%.12g", real));
    else
        write_exact_real(writer->line, real);
}

/* Several times as quick as printf. */
void rh_json_append_int(GString *line, gint64 integer)
{
    char digits[sizeof "-9223372036854775808"];
    char *start = digits + sizeof digits;
    guint64 rest = integer < 0 ? -(guint64)integer : (guint64)integer;

    do
        *--start = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (integer < 0)
        *--start = '-';
    g_string_append_len(line, start, digits + sizeof digits - start);
}

void rh_json_append_flag(GString *line, gboolean flag)
{
    g_string_append(line, flag ? "true" : "false");
}

GString *rh_json_member(GString *line, const char *key)
{
    g_string_append(g_string_append_c(rh_json_next(line), '"'), key);
    g_string_append_c(line, '"');
    return g_string_append_c(line, ':');
}

static void write_array(Writer *writer, JsonArray *array)
{
    g_string_append_c(writer->line, '[');
    for (guint i = 0, count = json_array_get_length(array); i < count; i++) {
        if (i > 0)
            g_string_append_c(writer->line, ',');
        write_node(writer, json_array_get_element(array, i));
    }
    g_string_append_c(writer->line, ']');
}

static void write_object(Writer *writer, JsonObject *object)
{
    JsonObjectIter members;
    const char *key = NULL;
    JsonNode *member = NULL;

    g_string_append_c(writer->line, '{');
    json_object_iter_init_ordered(&members, object);
    for (guint i = 0; json_object_iter_next_ordered(&members, &key, &member); i++) {
        if (i > 0)
            g_string_append_c(writer->line, ',');
        rh_json_append_string(writer->line, key);
        g_string_append_c(writer->line, ':');
        write_node(writer, member);
    }
    g_string_append_c(writer->line, '}');
}

static void write_node(Writer *writer, JsonNode *node)
{
    const GType type = JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_NONE;

    if (type == G_TYPE_INT64)
        rh_json_append_int(writer->line, json_node_get_int(node));
    else if (type == G_TYPE_STRING && json_node_get_string(node))
        rh_json_append_string(writer->line, json_node_get_string(node));
    else if (type == G_TYPE_DOUBLE)
        write_real(writer, json_node_get_double(node));
    else if (type == G_TYPE_BOOLEAN)
        rh_json_append_flag(writer->line, json_node_get_boolean(node));
    else if (JSON_NODE_HOLDS_ARRAY(node))
        write_array(writer, json_node_get_array(node));
    else if (JSON_NODE_HOLDS_OBJECT(node))
        write_object(writer, json_node_get_object(node));
    else
        g_string_append(writer->line, "null");
}

void rh_json_append_object(GString *line, JsonObject *object)
{
    write_object(&(Writer){line}, object);
}

void rh_json_append_array(GString *line, JsonArray *array)
{
    write_array(&(Writer){line}, array);
}

static char *to_line(JsonNode *node, gboolean rounded)
{
    Writer writer = {g_string_new(NULL), rounded};

    write_node(&writer, node);
    return g_string_free(writer.line, FALSE);
}

char *rh_json_to_string(JsonNode *node)
{
    return to_line(node, FALSE);
}

char *rh_json_object_to_string(JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);

    return to_line(node, FALSE);
}

char *rh_json_object_to_rounded_string(JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);

    return to_line(node, TRUE);
}
