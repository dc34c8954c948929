#include "engine/bidi.h"

enum { LEFT_TO_RIGHT_MARK = 0x200e, RIGHT_TO_LEFT_MARK = 0x200f };

gboolean rh_bidi_is_control(gunichar letter)
{
    return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

/* The ranges that Unicode keeps for such scripts. */
static gboolean runs_right_to_left(gunichar letter)
{
    static const gunichar ranges[][2] = {
        {0x0590, 0x08ff},   {0xfb1d, 0xfdff},   {0xfe70, 0xfefe},
        {0x10800, 0x10fff}, {0x1e800, 0x1efff},
    };

    for (guint i = 0; i < G_N_ELEMENTS(ranges); i++) {
        if (letter >= ranges[i][0] && letter <= ranges[i][1])
            return TRUE;
    }
    return letter == RIGHT_TO_LEFT_MARK;
}

/* The end of a paragraph would end the isolate too. */
static gboolean breaks_line(gunichar letter)
{
    const GUnicodeType type = g_unichar_type(letter);

    return type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR ||
           type == G_UNICODE_CONTROL;
}

char *rh_bidi_isolate(const char *text)
{
    if (!text)
        return NULL;

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *shown = g_string_new(NULL);
    gboolean needed = FALSE;

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);

        needed |= runs_right_to_left(letter);
        if (!rh_bidi_is_control(letter))
            g_string_append_unichar(shown, breaks_line(letter) ? ' ' : letter);
    }
    if (needed) {
        g_string_prepend_unichar(shown, RH_BIDI_ISOLATE_START);
        g_string_append_unichar(shown, RH_BIDI_ISOLATE_END);
        /* Pango takes a paragraph's direction from its first letter, even one inside an isolate.
         * Every language that Roundhouse speaks runs from left to right. */
        g_string_prepend_unichar(shown, LEFT_TO_RIGHT_MARK);
    }
    return g_string_free(shown, FALSE);
}
