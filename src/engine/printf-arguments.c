#include "engine/printf-arguments.h"

#include <string.h>

enum { MAX_ARGUMENTS = 16, MAX_WIDTH_DIGITS = 3 };

#define DIGITS "0123456789"

typedef enum { UNUSED, INT, LONG, LONG_LONG, SIZE, REAL, STRING } Type;

typedef struct {
    Type types[MAX_ARGUMENTS];
    guint in_order; /* how many were taken without a position */
    gboolean positional;
} Arguments;

static gboolean accept(const char **at, const char *text)
{
    const gboolean found = g_str_has_prefix(*at, text);

    *at += found ? strlen(text) : 0;
    return found;
}

/* The 2 of "2$", or 0. */
static guint64 read_position(const char **at)
{
    const gsize digits = strspn(*at, DIGITS);

    if (digits == 0 || **at == '0' || (*at)[digits] != '$')
        return 0;

    const guint64 position = g_ascii_strtoull(*at, NULL, 10);

    *at += digits + 1;
    return position;
}

static gboolean take(Arguments *arguments, guint64 position, Type type)
{
    arguments->positional |= position > 0;

    const guint64 index = position > 0 ? position - 1 : arguments->in_order++;

    if (type == UNUSED || index >= MAX_ARGUMENTS ||
        (arguments->positional && arguments->in_order > 0) ||
        (arguments->types[index] != UNUSED && arguments->types[index] != type))
        return FALSE;
    arguments->types[index] = type;
    return TRUE;
}

/* A width or a precision. */
static gboolean read_measure(const char **at, Arguments *arguments)
{
    if (accept(at, "*"))
        return take(arguments, read_position(at), INT);

    const gsize digits = strspn(*at, DIGITS);

    *at += digits;
    return digits <= MAX_WIDTH_DIGITS;
}

static Type read_type(const char **at)
{
    Type integer = INT;

    if (accept(at, "ll"))
        integer = LONG_LONG;
    else if (accept(at, "l"))
        integer = LONG;
    else if (accept(at, "z"))
        integer = SIZE;

    const char letter = **at;

    if (letter == '\0')
        return UNUSED;
    (*at)++;
    if (strchr("diuxX", letter))
        return integer;
    if (integer != INT)
        return UNUSED;
    if (strchr("efg", letter))
        return REAL;
    if (letter == 'c')
        return INT;
    return letter == 's' ? STRING : UNUSED;
}

/* FALSE for any directive that messages have no use for, such as %n and "% d". */
static gboolean read_format(const char *format, Arguments *arguments)
{
    for (const char *at = format; (at = strchr(at, '%'));) {
        at++;
        if (accept(&at, "%"))
            continue;

        const guint64 position = read_position(&at);

        at += strspn(at, "-+#0'");
        if (!read_measure(&at, arguments) || (accept(&at, ".") && !read_measure(&at, arguments)) ||
            !take(arguments, position, read_type(&at)))
            return FALSE;
    }
    return TRUE;
}

gboolean rh_printf_can_stand_for(const char *translation, const char *original)
{
    Arguments given = {0}, taken = {0};

    if (!strchr(translation, '%') || !read_format(original, &given))
        return TRUE;
    if (!read_format(translation, &taken))
        return FALSE;
    /* printf() cannot step over an argument whose type it is not told. */
    for (int i = 0; i < MAX_ARGUMENTS; i++) {
        if (taken.types[i] != UNUSED &&
            (taken.types[i] != given.types[i] || (i > 0 && taken.types[i - 1] == UNUSED)))
            return FALSE;
    }
    return TRUE;
}
