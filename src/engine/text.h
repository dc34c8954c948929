/* Text as people save and type it. */
#pragma once

#include <glib.h>

/* Clean UTF-8 with LF line ends, from UTF-8 or (given its byte-order mark) UTF-16, with any line
 * ends. Anything else is refused with its line. */
char *rh_text_decode(const char *bytes, gsize length, GError **error);

/* The words of a line, with ASCII letters in lower case. */
GStrv rh_text_words(const char *line);

/* Reads a whole decimal number from `min` to `max`, and nothing else. */
gboolean rh_text_to_int(const char *text, int min, int max, int *value);

/* Reads a seed, from 0 to RH_MAX_SEED. */
gboolean rh_text_to_seed(const char *text, guint64 *seed, GError **error);

/* Adds an item to a comma-separated list. */
void rh_text_append_item(GString *list, const char *item);

/* Formats into a fixed buffer, cutting only between characters. */
void rh_text_format(char *buffer, gsize size, const char *format, ...) G_GNUC_PRINTF(3, 4);
void rh_text_vformat(char *buffer, gsize size, const char *format, va_list arguments)
    G_GNUC_PRINTF(3, 0);

/* rh_text_format() into a char array. */
#define RH_FORMAT(array, ...) rh_text_format((array), sizeof(array), __VA_ARGS__)
