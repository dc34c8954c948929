#include "export/plain-text.h"

gboolean rh_plain_is_control(gunichar letter)
{
    return g_unichar_iscntrl(letter) || (letter >= 0x2028 && letter <= 0x202e) ||
           (letter >= 0x2066 && letter <= 0x2069);
}

char *rh_plain_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *plain = g_string_new(NULL);

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);

        if (!rh_plain_is_control(letter))
            g_string_append_unichar(plain, letter);
        else
            g_string_append(plain, g_unichar_isspace(letter) ? " " : "\uFFFD");
    }
    return g_string_free(plain, FALSE);
}
