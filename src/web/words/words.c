#include "web/words/words.h"

#include "engine/json.h"
#include "engine/language.h"
#include "web/words/messages.h"

enum { PICKED_COUNTS = 200 };

static JsonObject *translate_plural(const RhWebMessage *message)
{
    JsonObject *plural = json_object_new();
    JsonArray *forms = json_array_new();
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    char picks[PICKED_COUNTS + 1] = "";

    for (guint count = 0; count < PICKED_COUNTS; count++) {
        const char *form = rh_translate_plural(message->text, message->plural, count);
        guint index = seen->len;

        if (!g_ptr_array_find(seen, form, &index)) {
            g_ptr_array_add(seen, (gpointer)form);
            json_array_add_string_element(forms, form);
        }
        picks[count] = (char)('0' + index);
    }
    json_object_set_array_member(plural, "forms", forms);
    json_object_set_string_member(plural, "picks", picks);
    return plural;
}

/* One that stays as it is needs no entry. */
static void add_translation(JsonObject *messages, const RhWebMessage *message)
{
    const char *text = message->context ? rh_translate_in(message->context, message->text)
                                        : rh_translate(message->text);
    g_autofree char *key = message->context
                               ? g_strconcat(message->context, "\004", message->text, NULL)
                               : g_strdup(message->text);

    if (!g_str_equal(text, message->text))
        json_object_set_string_member(messages, key, text);
}

char *rh_web_words(const char *const *folders)
{
    g_autoptr(JsonObject) words = json_object_new();
    JsonObject *messages = json_object_new(), *plurals = json_object_new();

    for (const RhWebMessage *message = rh_web_messages; message->folder; message++) {
        if (!g_strv_contains(folders, message->folder))
            continue;
        if (message->plural)
            json_object_set_object_member(plurals, message->text, translate_plural(message));
        else
            add_translation(messages, message);
    }
    json_object_set_object_member(words, "messages", messages);
    json_object_set_object_member(words, "plurals", plurals);

    g_autofree char *json = rh_json_object_to_string(words);
    GString *element = g_string_new(json);

    /* So that no string can end the element. */
    g_string_replace(element, "<", "\\u003c", 0);
    g_string_prepend(element, "<script type=\"application/json\" id=\"words\">");
    g_string_append(element, "</script>");
    return g_string_free(element, FALSE);
}
