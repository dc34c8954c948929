#include "log/change.h"

static char *clean_text(const char *text, guint max_length, gboolean keep_layout)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(text ? text : "", -1));
    GString *clean = g_string_new(NULL);
    guint length = 0;

    for (const char *at = valid; *at && length < max_length; at = g_utf8_next_char(at), length++) {
        const gunichar letter = g_utf8_get_char(at);
        const gboolean kept = keep_layout && (letter == '\n' || letter == '\t');

        if (letter != '\r' || at[1] != '\n')
            g_string_append_unichar(clean, g_unichar_iscntrl(letter) && !kept ? ' ' : letter);
    }
    return g_string_free(clean, g_strstrip(clean->str)[0] == '\0');
}

char *rh_clean_name(const char *text)
{
    return clean_text(text, RH_MAX_NAME_LENGTH, FALSE);
}

char *rh_clean_note(const char *text)
{
    return clean_text(text, RH_MAX_NOTE_LENGTH, TRUE);
}
