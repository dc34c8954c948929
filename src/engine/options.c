#include "engine/options.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"

#include <string.h>

RhOptions rh_options_default(const RhOption *table)
{
    RhOptions options = {.table = table};

    for (int i = 0; table[i].key; i++) {
        g_assert(i < RH_MAX_OPTIONS);
        options.values[i].number = table[i].fallback;
    }
    return options;
}

int rh_options_find(const RhOptions *options, const char *key)
{
    for (int i = 0; options->table[i].key; i++) {
        if (g_ascii_strcasecmp(options->table[i].key, key) == 0)
            return i;
    }
    return -1;
}

char *rh_option_describe_values(const RhOption *option)
{
    if (option->kind == RH_OPTION_NUMBER)
        return g_strdup_printf(_("%1$d to %2$d"), option->min, option->max);
    if (option->kind == RH_OPTION_TEXT)
        return g_strdup_printf(_("a name of up to %d bytes"), RH_OPTION_TEXT_SIZE - 1);

    GString *words = g_string_new(NULL);

    for (const RhChoice *choice = option->choices; choice->word; choice++)
        rh_text_append_item(words, choice->word);
    return g_string_free(words, FALSE);
}

static gboolean read_value(RhOptions *options, int index, const char *value)
{
    const RhOption *option = &options->table[index];

    if (option->kind == RH_OPTION_NUMBER)
        return rh_text_to_int(value, option->min, option->max, &options->values[index].number);
    if (option->kind == RH_OPTION_TEXT) {
        if (strlen(value) >= RH_OPTION_TEXT_SIZE)
            return FALSE;
        RH_FORMAT(options->values[index].text, "%s", value);
        return TRUE;
    }
    for (int i = 0; option->choices[i].word; i++) {
        if (g_ascii_strcasecmp(option->choices[i].word, value) == 0) {
            options->values[index].number = i;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean rh_options_set(RhOptions *options, const char *key, const char *value, GError **error)
{
    const int index = rh_options_find(options, key);

    if (index < 0) {
        g_autoptr(GString) keys = g_string_new(NULL);

        for (const RhOption *option = options->table; option->key; option++)
            rh_text_append_item(keys, option->key);
        return rh_fail(error, RH_ERROR_USAGE,
                       _("There is no option “%1$s”. The options are: %2$s."), key, keys->str);
    }
    if (!read_value(options, index, value)) {
        g_autofree char *accepted = rh_option_describe_values(&options->table[index]);

        return rh_fail(error, RH_ERROR_USAGE, _("“%1$s” cannot be “%2$s”. It takes: %3$s."),
                       options->table[index].key, value, accepted);
    }
    options->values[index].given = TRUE;
    return TRUE;
}

gboolean rh_options_assign(RhOptions *options, const char *assignment, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);

    if (!parts[0] || !parts[1])
        return rh_fail(error, RH_ERROR_USAGE, _("“%s” is not of the form KEY=VALUE."), assignment);
    return rh_options_set(options, g_strstrip(parts[0]), g_strstrip(parts[1]), error);
}

char *rh_options_format(const RhOptions *options, int index)
{
    const RhOption *option = &options->table[index];

    if (option->kind == RH_OPTION_NUMBER)
        return g_strdup_printf("%d", options->values[index].number);
    if (option->kind == RH_OPTION_TEXT)
        return g_strdup(options->values[index].text);
    return g_strdup(option->choices[options->values[index].number].word);
}

char *rh_option_describe(const RhOption *option, int value)
{
    if (option->describe)
        return option->describe(value);
    if (option->kind == RH_OPTION_NUMBER)
        /* Translators: a name and its value, such as “Cells: 3”. */
        return g_strdup_printf(_("%1$s: %2$d"), _(option->label), value);

    const RhChoice *choice = &option->choices[value];

    return g_strdup(choice->label ? _(choice->label) : choice->word);
}

char *rh_options_describe(const RhOptions *options)
{
    /* Options after these are described only if they have been changed. */
    enum { ALWAYS_NAMED = 2 };
    const gboolean alone = rh_options_seats(options) == 1;
    GString *words = g_string_new(NULL);
    int named = 0;

    for (int i = 0; options->table[i].key; i++) {
        const RhOption *option = &options->table[i];
        const int value = options->values[i].number;

        if (!option->label || option->kind == RH_OPTION_TEXT ||
            (alone && (option->needs_company || g_str_equal(option->key, RH_OPTION_SEATS))))
            continue;

        g_autofree char *phrase = rh_option_describe(option, value);

        if (phrase && (++named <= ALWAYS_NAMED || value != option->fallback))
            g_string_append_printf(words, "%s%s", words->len > 0 ? " · " : "", phrase);
    }
    return g_string_free(words, FALSE);
}

int rh_options_seats(const RhOptions *options)
{
    const int index = rh_options_find(options, RH_OPTION_SEATS);

    return index < 0 ? 1 : options->values[index].number;
}

const char *rh_options_level(const RhOptions *options)
{
    const int index = rh_options_find(options, RH_OPTION_LEVEL);

    return index >= 0 && options->values[index].text[0] ? options->values[index].text : NULL;
}

JsonObject *rh_options_to_json(const RhOptions *options)
{
    JsonObject *object = json_object_new();

    for (int i = 0; options->table[i].key; i++) {
        const RhOption *option = &options->table[i];
        g_autofree char *value = rh_options_format(options, i);
        int number = 0;

        if (option->kind != RH_OPTION_TEXT && rh_text_to_int(value, G_MININT, G_MAXINT, &number))
            json_object_set_int_member(object, option->key, number);
        else if (value[0])
            json_object_set_string_member(object, option->key, value);
    }
    return object;
}

gboolean rh_options_read_json(RhOptions *options, JsonObject *object, GError **error)
{
    for (const RhOption *option = options->table; option->key; option++) {
        JsonNode *node = json_object_get_member(object, option->key);

        if (!node)
            continue;

        const char *text = rh_json_node_to_text(node);
        gint64 number = 0;
        g_autofree char *value = NULL;

        if (rh_json_node_to_int(node, G_MININT, G_MAXINT, &number))
            value = g_strdup_printf("%d", (int)number);
        else
            value = text ? g_strdup(text) : rh_json_to_string(node);
        if (!rh_options_set(options, option->key, value, error))
            return FALSE;
    }
    return TRUE;
}
