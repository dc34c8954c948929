#include "export/plain-text.h"

#include "engine/bidi.h"

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

static gboolean is_control(gunichar letter)
{
    return g_unichar_iscntrl(letter) || letter == LINE_SEPARATOR || letter == PARAGRAPH_SEPARATOR ||
           rh_bidi_is_control(letter);
}

/* What follows an isolate that starts here and has no control inside, or else NULL. */
static const char *skip_isolate(const char *at)
{
    if (g_utf8_get_char(at) != RH_BIDI_ISOLATE_START)
        return NULL;
    do
        at = g_utf8_next_char(at);
    while (!is_control(g_utf8_get_char(at)));
    return g_utf8_get_char(at) == RH_BIDI_ISOLATE_END ? g_utf8_next_char(at) : NULL;
}

char *rh_plain_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *plain = g_string_new(NULL);

    for (const char *at = valid; *at;) {
        const gunichar letter = g_utf8_get_char(at);
        const char *end = is_control(letter) ? skip_isolate(at) : g_utf8_next_char(at);

        if (end)
            g_string_append_len(plain, at, end - at);
        else
            g_string_append(plain, g_unichar_isspace(letter) ? " " : "\uFFFD");
        at = end ? end : g_utf8_next_char(at);
    }
    return g_string_free(plain, FALSE);
}
