#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum { MAX_LETTERS_QUOTED = 24, MEBIBYTE = 1 << 20 };

typedef struct {
    const char *start;
    const char *at;
    const char *end;
    guint depth;
    guint max_members;
    GString *token; /* the last string or word read */
    GError **error;
} Reader;

/* `node` must be new: json-glib 1.6 cannot safely give a node a second value. */
static gboolean read_value(Reader *reader, JsonNode *node);

static gboolean refuse(const Reader *reader, const char *fault)
{
    const gsize size = (gsize)(reader->end - reader->start);
    guint line = 1;

    if (size < 2 || !memchr(reader->start, '\n', size - 1))
        return rh_fail(reader->error, RH_ERROR_INVALID, _("This is not valid JSON: %s."), fault);
    for (const char *at = reader->start; at < reader->at; at++)
        line += *at == '\n';
    return rh_fail(reader->error, RH_ERROR_INVALID, _("Line %1$u is not valid JSON: %2$s."), line,
                   fault);
}

/* The next byte, or NUL at the end. The text itself holds none. */
static char peek(const Reader *reader)
{
    return reader->at < reader->end ? *reader->at : '\0';
}

static gboolean accept(Reader *reader, char mark)
{
    if (peek(reader) != mark)
        return FALSE;
    reader->at++;
    return TRUE;
}

static void skip_space(Reader *reader)
{
    while (accept(reader, ' ') || accept(reader, '\n') || accept(reader, '\r') ||
           accept(reader, '\t'))
        continue;
}

static gboolean accept_after_space(Reader *reader, char mark)
{
    skip_space(reader);
    return accept(reader, mark);
}

/* As much of the text from `start` to `end` as a message can quote. */
static char *quote(const char *start, const char *end)
{
    const char *at = start;

    for (int i = 0; i < MAX_LETTERS_QUOTED && at < end && *at != '\n' && *at != '\r'; i++)
        at = g_utf8_next_char(at);
    return g_strndup(start, (gsize)(at - start));
}

static gboolean refuse_missing(const Reader *reader, const char *what_is_missing)
{
    if (!peek(reader))
        return refuse(reader, _("it stops part-way"));

    g_autofree char *found = quote(reader->at, reader->end);
    /* Translators: such as: a colon is missing at “2}” */
    g_autofree char *fault = g_strdup_printf(_("%1$s at “%2$s”"), what_is_missing, found);

    return refuse(reader, fault);
}

/* The four digits after \u, or 0. */
static gunichar read_code_unit(Reader *reader)
{
    gunichar unit = 0;

    for (int i = 0; i < 4; i++) {
        if (!g_ascii_isxdigit(peek(reader)))
            return 0;
        unit = unit << 4 | (gunichar)g_ascii_xdigit_value(*reader->at++);
    }
    return unit;
}

/* The letter that follows a backslash, or 0. */
static gunichar read_escape(Reader *reader)
{
    static const char written[] = "\"\\/bfnrt";
    static const char meant[] = "\"\\/\b\f\n\r\t";

    for (gsize i = 0; written[i]; i++) {
        if (accept(reader, written[i]))
            return (gunichar)meant[i];
    }

    const gunichar first = accept(reader, 'u') ? read_code_unit(reader) : 0;

    if (first < 0xd800 || first > 0xdfff)
        return first;
    if (first >= 0xdc00 || !accept(reader, '\\') || !accept(reader, 'u'))
        return 0;

    const gunichar second = read_code_unit(reader);

    if (second < 0xdc00 || second > 0xdfff)
        return 0;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

/* Reads what follows an opening quote into the token. */
static gboolean read_string(Reader *reader)
{
    g_string_truncate(reader->token, 0);
    while (!accept(reader, '"')) {
        const char next = peek(reader);

        if (next == '\0' || next == '\n' || next == '\r')
            return refuse(reader, _("a string is not closed"));
        if ((guchar)next < ' ')
            return refuse(reader, _("a string holds a tab or a control code"));
        reader->at++;
        if (next != '\\') {
            g_string_append_c(reader->token, next);
            continue;
        }

        const gunichar letter = read_escape(reader);

        if (letter == 0)
            return refuse(reader, _("a string has a wrong escape"));
        g_string_append_unichar(reader->token, letter);
    }
    return TRUE;
}

static gsize skip_digits(const char **at)
{
    const char *start = *at;

    while (g_ascii_isdigit(**at))
        (*at)++;
    return (gsize)(*at - start);
}

static gboolean is_number(const char *word, gboolean *whole)
{
    word += *word == '-';

    const gboolean starts_with_zero = *word == '0';
    const gsize digits = skip_digits(&word);

    *whole = *word == '\0';
    if (digits == 0 || (starts_with_zero && digits > 1))
        return FALSE;
    if (*word == '.') {
        word++;
        if (skip_digits(&word) == 0)
            return FALSE;
    }
    if (*word == 'e' || *word == 'E') {
        word += word[1] == '+' || word[1] == '-' ? 2 : 1;
        if (skip_digits(&word) == 0)
            return FALSE;
    }
    return *word == '\0';
}

static gboolean set_number(const Reader *reader, gboolean whole, JsonNode *node)
{
    if (whole) {
        errno = 0;

        const gint64 integer = g_ascii_strtoll(reader->token->str, NULL, 10);

        if (errno == 0) {
            json_node_init_int(node, integer);
            return TRUE;
        }
    }

    const double real = g_ascii_strtod(reader->token->str, NULL);

    if (!isfinite(real))
        return refuse(reader, _("a number is too large"));
    json_node_init_double(node, real);
    return TRUE;
}

static gboolean refuse_word(const Reader *reader)
{
    const char *word = reader->token->str;

    if (!*word)
        return refuse_missing(reader, _("a value is missing"));

    g_autofree char *shown = quote(word, word + reader->token->len);
    g_autofree char *fault = g_strdup_printf(_("“%s” is not a value"), shown);

    return refuse(reader, fault);
}

static gboolean read_word(Reader *reader, JsonNode *node)
{
    gboolean whole = FALSE;

    g_string_truncate(reader->token, 0);
    while (!strchr(",]}:[{\" \t\r\n", peek(reader)))
        g_string_append_c(reader->token, *reader->at++);

    const char *word = reader->token->str;

    if (is_number(word, &whole))
        return set_number(reader, whole, node);
    if (g_str_equal(word, "true") || g_str_equal(word, "false"))
        json_node_init_boolean(node, word[0] == 't');
    else if (g_str_equal(word, "null"))
        json_node_init_null(node);
    else
        return refuse_word(reader);
    return TRUE;
}

static gboolean read_array(Reader *reader, JsonNode *node)
{
    g_autoptr(JsonArray) array = json_array_new();

    json_node_init_array(node, array);
    if (accept_after_space(reader, ']'))
        return TRUE;
    do {
        JsonNode *element = json_node_new(JSON_NODE_NULL);

        json_array_add_element(array, element);
        if (!read_value(reader, element))
            return FALSE;
    } while (accept_after_space(reader, ','));
    return accept(reader, ']') || refuse_missing(reader, _("a comma or ] is missing"));
}

static gboolean read_member(Reader *reader, JsonObject *object)
{
    if (!accept_after_space(reader, '"'))
        return refuse_missing(reader, _("a name in quotes is missing"));
    if (!read_string(reader))
        return FALSE;
    if (!accept_after_space(reader, ':'))
        return refuse_missing(reader, _("a colon is missing"));

    JsonNode *member = json_node_new(JSON_NODE_NULL);

    json_object_set_member(object, reader->token->str, member);
    if (json_object_get_size(object) > reader->max_members)
        return rh_fail(reader->error, RH_ERROR_LIMIT,
                       _("A JSON object is past the limit of %u members."), reader->max_members);
    return read_value(reader, member);
}

static gboolean read_object(Reader *reader, JsonNode *node)
{
    g_autoptr(JsonObject) object = json_object_new();

    json_node_init_object(node, object);
    if (accept_after_space(reader, '}'))
        return TRUE;
    do {
        if (!read_member(reader, object))
            return FALSE;
    } while (accept_after_space(reader, ','));
    return accept(reader, '}') || refuse_missing(reader, _("a comma or } is missing"));
}

static gboolean at_container(const Reader *reader)
{
    return peek(reader) == '{' || peek(reader) == '[';
}

static gboolean read_container(Reader *reader, JsonNode *node)
{
    if (reader->depth == RH_JSON_MAX_DEPTH)
        return rh_fail(reader->error, RH_ERROR_LIMIT,
                       _("The JSON is nested past the limit of %d levels."), RH_JSON_MAX_DEPTH);
    reader->depth++;

    const gboolean read =
        *reader->at++ == '{' ? read_object(reader, node) : read_array(reader, node);

    reader->depth--;
    return read;
}

static gboolean read_value(Reader *reader, JsonNode *node)
{
    skip_space(reader);
    if (at_container(reader))
        return read_container(reader, node);
    if (!accept(reader, '"'))
        return read_word(reader, node);
    if (!read_string(reader))
        return FALSE;
    json_node_init_string(node, reader->token->str);
    return TRUE;
}

static gboolean read_text(Reader *reader, JsonNode *root)
{
    skip_space(reader);
    if (!peek(reader))
        return refuse(reader, _("it is empty"));
    if (!at_container(reader))
        return refuse(reader, _("it does not start with { or ["));
    if (!read_container(reader, root))
        return FALSE;
    skip_space(reader);
    return !peek(reader) || refuse(reader, _("more text follows the value"));
}

static gboolean check_bytes(const char *text, gsize size, gsize max_bytes, GError **error)
{
    if (size > max_bytes && max_bytes % MEBIBYTE == 0)
        return rh_fail(error, RH_ERROR_LIMIT, _("The JSON is longer than the limit of %lu MiB."),
                       (gulong)(max_bytes / MEBIBYTE));
    if (size > max_bytes)
        return rh_fail(error, RH_ERROR_LIMIT, _("The JSON is longer than the limit of %lu bytes."),
                       (gulong)max_bytes);
    return g_utf8_validate_len(text, size, NULL) ||
           rh_fail(error, RH_ERROR_INVALID, _("This is not UTF-8 text."));
}

static JsonNode *parse(const char *text, gssize length, gsize max_bytes, guint max_members,
                       GError **error)
{
    const gsize size = length < 0 ? strlen(text) : (gsize)length;

    if (!check_bytes(text, size, max_bytes, error))
        return NULL;

    g_autoptr(GString) token = g_string_new(NULL);
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_NULL);
    Reader reader = {
        .start = text,
        .at = text,
        .end = text + size,
        .max_members = max_members,
        .token = token,
        .error = error,
    };

    return read_text(&reader, root) ? g_steal_pointer(&root) : NULL;
}

JsonNode *rh_json_parse(const char *text, gssize length, GError **error)
{
    return parse(text, length, RH_JSON_MAX_BYTES, G_MAXUINT, error);
}

JsonNode *rh_json_parse_within(const char *text, gssize length, gsize max_bytes, GError **error)
{
    return parse(text, length, max_bytes, RH_JSON_MAX_MEMBERS, error);
}
