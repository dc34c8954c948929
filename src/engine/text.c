#include "engine/text.h"

#include "engine/error.h"
#include "engine/language.h"
#include "engine/types.h"

#include <string.h>

static guint line_at(const char *text, const char *place)
{
    guint line = 1;

    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

static char *with_plain_line_ends(const char *text, gsize length)
{
    GString *plain = g_string_sized_new(length);

    for (gsize i = 0; i < length; i++) {
        if (text[i] != '\r')
            g_string_append_c(plain, text[i]);
        else if (i + 1 == length || text[i + 1] != '\n')
            g_string_append_c(plain, '\n');
    }
    return g_string_free(plain, FALSE);
}

char *rh_text_decode(const char *bytes, gsize length, GError **error)
{
    g_autofree char *converted = NULL;
    const char *end = NULL;

    if (length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0)) {
        converted = g_convert(bytes, (gssize)length, "UTF-8", "UTF-16", NULL, &length, NULL);
        if (!converted) {
            rh_fail(error, RH_ERROR_INVALID, _("The text is damaged UTF-16. Save it as UTF-8."));
            return NULL;
        }
        bytes = converted;
    }
    if (length >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0) {
        bytes += 3;
        length -= 3;
    }
    if (!g_utf8_validate_len(bytes, length, &end)) {
        rh_fail(error, RH_ERROR_INVALID, _("Line %u is not UTF-8 text. Save the file as UTF-8."),
                line_at(bytes, end));
        return NULL;
    }
    return with_plain_line_ends(bytes, length);
}

GStrv rh_text_words(const char *line)
{
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    GPtrArray *words = g_ptr_array_new();
    const char *start = valid;

    for (const char *at = valid;; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);

        if (letter != 0 && letter != 0xfeff && !g_unichar_isspace(letter))
            continue;
        if (at > start)
            g_ptr_array_add(words, g_ascii_strdown(start, at - start));
        if (letter == 0)
            break;
        start = g_utf8_next_char(at);
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

gboolean rh_text_to_int(const char *text, int min, int max, int *value)
{
    gint64 number = 0;

    if (min > max || !g_ascii_string_to_signed(text, 10, min, max, &number, NULL))
        return FALSE;
    *value = (int)number;
    return TRUE;
}

gboolean rh_text_to_seed(const char *text, guint64 *seed, GError **error)
{
    g_autofree char *bare = g_strstrip(g_utf8_make_valid(text, -1));

    if (g_ascii_string_to_unsigned(bare, 10, 0, RH_MAX_SEED, seed, NULL))
        return TRUE;
    return rh_fail(error, RH_ERROR_USAGE,
                   _("A seed is a whole number from 0 to %1$llu, not “%2$s”."),
                   (unsigned long long)RH_MAX_SEED, bare);
}

void rh_text_append_item(GString *list, const char *item)
{
    if (list->len > 0)
        g_string_append(list, ", ");
    g_string_append(list, item);
}

void rh_text_vformat(char *buffer, gsize size, const char *format, va_list arguments)
{
    const char *end = NULL;

    g_vsnprintf(buffer, size, format, arguments);
    if (!g_utf8_validate(buffer, -1, &end))
        buffer[end - buffer] = '\0';
}

void rh_text_format(char *buffer, gsize size, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    rh_text_vformat(buffer, size, format, arguments);
    va_end(arguments);
}
