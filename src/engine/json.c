#include "engine/json.h"

#include "engine/error.h"
#include "engine/language.h"

#include <math.h>
#include <string.h>

enum { MAX_INTEGER_DIGITS = 18 };

/* Copies text for json-glib, token by token, while refusing what it would mishandle. */
typedef struct {
    const char *at;
    const char *end;
    guint line;
    guint depth;
    gboolean several_lines;
    GString *safe;
} Screen;

static gboolean fail_at(const Screen *screen, guint line, const char *fault, GError **error)
{
    if (screen->several_lines)
        return rh_fail(error, RH_ERROR_INVALID, _("Line %1$u is not valid JSON: %2$s."), line,
                       fault);
    return rh_fail(error, RH_ERROR_INVALID, _("This is not valid JSON: %s."), fault);
}

static gboolean screen_string(Screen *screen, GError **error)
{
    const char *start = screen->at++;

    for (; screen->at < screen->end && *screen->at != '"'; screen->at++) {
        if ((guchar)*screen->at < ' ')
            break;
        if (*screen->at != '\\' || screen->at + 1 == screen->end)
            continue;
        screen->at++;
        if (!strchr("\"\\/bfnrtu", *screen->at) ||
            (screen->end - screen->at >= 5 && memcmp(screen->at, "u0000", 5) == 0))
            return fail_at(screen, screen->line, _("a string has a wrong escape"), error);
    }
    if (screen->at == screen->end || *screen->at != '"')
        return fail_at(screen, screen->line, _("a string is not closed"), error);
    screen->at++;
    g_string_append_len(screen->safe, start, screen->at - start);
    return TRUE;
}

static gsize skip_digits(const char **at)
{
    const gsize count = strspn(*at, "0123456789");

    *at += count;
    return count;
}

static gboolean is_number(const char *word, gboolean *too_long)
{
    word += *word == '-';

    const gboolean starts_with_zero = *word == '0';
    const gsize digits = skip_digits(&word);

    *too_long = digits > MAX_INTEGER_DIGITS && *word == '\0';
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

static gboolean screen_word(Screen *screen, GError **error)
{
    const gsize start = screen->safe->len;
    gboolean too_long = FALSE;

    while (screen->at < screen->end && !strchr("{}[]:,\" \t\r\n", *screen->at))
        g_string_append_c(screen->safe, *screen->at++);

    const char *word = screen->safe->str + start;

    if (!is_number(word, &too_long) && !g_str_equal(word, "true") && !g_str_equal(word, "false") &&
        !g_str_equal(word, "null")) {
        g_autofree char *shown = g_utf8_substring(word, 0, MIN(g_utf8_strlen(word, -1), 24));
        g_autofree char *fault = g_strdup_printf(_("“%s” is not a value"), shown);

        return fail_at(screen, screen->line, fault, error);
    }
    if (too_long)
        g_string_append(screen->safe, ".0");
    return TRUE;
}

static gboolean screen_token(Screen *screen, GError **error)
{
    const char mark = *screen->at;

    if (mark == '"')
        return screen_string(screen, error);
    if (!strchr("{}[]:,", mark))
        return screen_word(screen, error);
    if ((mark == '{' || mark == '[') && ++screen->depth > RH_JSON_MAX_DEPTH)
        return rh_fail(error, RH_ERROR_LIMIT, _("The JSON is nested past the limit of %d levels."),
                       RH_JSON_MAX_DEPTH);
    if (mark == '}' || mark == ']')
        screen->depth--;
    g_string_append_c(screen->safe, *screen->at++);
    return TRUE;
}

static gboolean screen_text(Screen *screen, GError **error)
{
    gboolean started = FALSE;

    while (screen->at < screen->end) {
        if (strchr(" \t\r\n", *screen->at)) {
            screen->line += *screen->at == '\n';
            g_string_append_c(screen->safe, *screen->at++);
            continue;
        }
        if (started && screen->depth == 0)
            return fail_at(screen, screen->line, _("more text follows the value"), error);
        if (!started && *screen->at != '{' && *screen->at != '[')
            return fail_at(screen, screen->line, _("it does not start with { or ["), error);
        started = TRUE;
        if (!screen_token(screen, error))
            return FALSE;
    }
    if (!started)
        return fail_at(screen, 1, _("it is empty"), error);
    return screen->depth == 0 || fail_at(screen, screen->line, _("it stops part-way"), error);
}

JsonNode *rh_json_parse(const char *text, gssize length, GError **error)
{
    const gsize size = length < 0 ? strlen(text) : (gsize)length;

    if (size > RH_JSON_MAX_BYTES) {
        rh_fail(error, RH_ERROR_LIMIT, _("The JSON is longer than the limit of 1 MiB."));
        return NULL;
    }
    if (!g_utf8_validate_len(text, size, NULL)) {
        rh_fail(error, RH_ERROR_INVALID, _("This is not UTF-8 text."));
        return NULL;
    }

    g_autoptr(GString) safe = g_string_sized_new(size);
    Screen screen = {.at = text, .end = text + size, .line = 1, .safe = safe};

    screen.several_lines = size > 1 && memchr(text, '\n', size - 1);
    if (!screen_text(&screen, error))
        return NULL;

    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) cause = NULL;

    if (!json_parser_load_from_data(parser, safe->str, (gssize)safe->len, &cause)) {
        /* json-glib gives the place only as “<data>:LINE:COLUMN: Parse error: FAULT”. */
        const char *place = strchr(cause->message, ':');
        const char *fault = strstr(cause->message, ": ");

        fail_at(&screen, place ? (guint)g_ascii_strtoull(place + 1, NULL, 10) : 1,
                fault ? fault + 2 : cause->message, error);
        return NULL;
    }
    return json_node_copy(json_parser_get_root(parser));
}

char *rh_json_object_to_string(JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
    g_autofree char *text = json_to_string(node, FALSE);
    GString *line = g_string_sized_new(strlen(text));

    /* json-glib 1.6 leaves U+001F unescaped, which no strict reader accepts. */
    for (const char *at = text; *at; at++) {
        if ((guchar)*at < ' ')
            g_string_append_printf(line, "\\u%04x", (guint)*at);
        else
            g_string_append_c(line, *at);
    }
    return g_string_free(line, FALSE);
}

static GType value_type(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_NONE;
}

gboolean rh_json_node_to_int(JsonNode *node, gint64 min, gint64 max, gint64 *value)
{
    gint64 number = 0;

    if (value_type(node) == G_TYPE_INT64) {
        number = json_node_get_int(node);
    } else if (value_type(node) == G_TYPE_DOUBLE) {
        const double real = json_node_get_double(node);

        if (!(fabs(real) < 0x1p53) || real != floor(real))
            return FALSE;
        number = (gint64)real;
    } else {
        return FALSE;
    }
    if (number < min || number > max)
        return FALSE;
    *value = number;
    return TRUE;
}

const char *rh_json_node_to_text(JsonNode *node)
{
    const char *text = value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : NULL;

    /* An escape can smuggle in half of a surrogate pair. */
    return text && g_utf8_validate(text, -1, NULL) ? text : NULL;
}

static JsonNode *required_member(JsonObject *object, const char *key, GError **error)
{
    JsonNode *node = json_object_get_member(object, key);

    if (!node)
        rh_fail(error, RH_ERROR_INVALID, _("“%s” is missing."), key);
    return node;
}

gboolean rh_json_get_int(JsonObject *object, const char *key, gint64 min, gint64 max, gint64 *value,
                         GError **error)
{
    JsonNode *node = required_member(object, key, error);

    if (!node)
        return FALSE;
    return rh_json_node_to_int(node, min, max, value) ||
           rh_fail(error, RH_ERROR_INVALID,
                   _("“%1$s” must be a whole number from %2$lld to %3$lld."), key, (long long)min,
                   (long long)max);
}

const char *rh_json_get_text(JsonObject *object, const char *key, GError **error)
{
    JsonNode *node = required_member(object, key, error);
    const char *text = rh_json_node_to_text(node);

    if (node && !text)
        rh_fail(error, RH_ERROR_INVALID, _("“%s” must be text in quotes."), key);
    return text;
}

JsonArray *rh_json_get_array(JsonObject *object, const char *key, GError **error)
{
    JsonNode *node = required_member(object, key, error);

    if (node && JSON_NODE_HOLDS_ARRAY(node))
        return json_node_get_array(node);
    if (node)
        rh_fail(error, RH_ERROR_INVALID, _("“%s” must be a list in [ ]."), key);
    return NULL;
}

JsonObject *rh_json_get_object(JsonObject *object, const char *key, GError **error)
{
    JsonNode *node = required_member(object, key, error);

    if (node && JSON_NODE_HOLDS_OBJECT(node))
        return json_node_get_object(node);
    if (node)
        rh_fail(error, RH_ERROR_INVALID, _("“%s” must be an object in { }."), key);
    return NULL;
}
