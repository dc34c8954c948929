#include "export/jot.h"

#include "engine/json-text.h"

#include <math.h>

void rh_jot_key(GString *json, const char *key)
{
    if (json->len > 0)
        rh_json_next(json);
    if (key)
        g_string_append(g_string_append(g_string_append_c(json, '"'), key), "\":");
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

void rh_jot_int(GString *json, const char *key, int value)
{
    rh_jot_key(json, key);
    rh_json_append_int(json, value);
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
    rh_json_append_flag(json, value);
}

void rh_jot_text(GString *json, const char *key, const char *text)
{
    if (key && (!text || !text[0]))
        return;
    rh_jot_key(json, key);
    rh_json_append_string(json, text ? text : "");
}
