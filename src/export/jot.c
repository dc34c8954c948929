#include "export/jot.h"

#include "engine/json.h"

#include <math.h>

void rh_jot_key(GString *json, const char *key)
{
    if (json->len > 0 && !strchr("[{", json->str[json->len - 1]))
        g_string_append_c(json, ',');
    if (key) {
        g_string_append_c(json, '"');
        g_string_append(json, key);
        g_string_append(json, "\":");
    }
}

void rh_jot_object(GString *json, const char *key)
{
    rh_jot_key(json, key);
    g_string_append_c(json, '{');
}

void rh_jot_list(GString *json, const char *key)
{
    rh_jot_key(json, key);
    g_string_append_c(json, '[');
}

void rh_jot_end_object(GString *json)
{
    g_string_append_c(json, '}');
}

void rh_jot_end_list(GString *json)
{
    g_string_append_c(json, ']');
}

/* Without printf, as a long game's page has millions of them. */
void rh_jot_int(GString *json, const char *key, int value)
{
    char digits[16];
    char *start = digits + sizeof digits;
    gint64 rest = ABS((gint64)value);

    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        *--start = '-';
    rh_jot_key(json, key);
    g_string_append_len(json, start, digits + sizeof digits - start);
}

void rh_jot_ints(GString *json, const char *key, const int *values, guint count)
{
    rh_jot_list(json, key);
    for (guint i = 0; i < count; i++)
        rh_jot_int(json, NULL, values[i]);
    rh_jot_end_list(json);
}

void rh_jot_real(GString *json, const char *key, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    rh_jot_key(json, key);
    g_string_append(json, g_ascii_formatd(text, sizeof text, "%.12g",
                                          isfinite(value) ? round(value * 1000) / 1000 : 0));
}

void rh_jot_flag(GString *json, const char *key, gboolean value)
{
    if (key && !value)
        return;
    rh_jot_key(json, key);
    g_string_append(json, value ? "true" : "false");
}

void rh_jot_text(GString *json, const char *key, const char *text)
{
    if (key && (!text || !text[0]))
        return;
    rh_jot_key(json, key);
    rh_json_append_string(json, text ? text : "");
}
