#include "net/foreign-text.h"

#include "engine/bidi.h"

enum { LONGEST_TOKEN = 4096 };

static gboolean breaks_the_line(gunichar letter)
{
    return g_unichar_iscntrl(letter) || letter == 0x2028 || letter == 0x2029;
}

char *rh_foreign_text(const char *text, glong max_letters)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GString *line = g_string_new(NULL);

    for (const char *at = valid; *at && max_letters > 0; at = g_utf8_next_char(at), max_letters--) {
        const gunichar letter = g_utf8_get_char(at);

        if (!rh_bidi_is_control(letter))
            g_string_append_unichar(line, breaks_the_line(letter) ? ' ' : letter);
    }
    return g_strstrip(g_string_free(line, FALSE));
}

gboolean rh_foreign_is_token(const char *text)
{
    gsize length = 0;

    while (text && g_ascii_isgraph(text[length]))
        length++;
    return length > 0 && length <= LONGEST_TOKEN && text[length] == '\0';
}
