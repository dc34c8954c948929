#include "engine/plural.h"

#include <string.h>

enum { MAX_DEPTH = 64 };

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
    OPERATORS,
} Operator;

/* A sign comes before any that it starts with. */
static const struct {
    const char *sign;
    int precedence;
} operators[OPERATORS] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [PLUS] = {"+", 5},     [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [OVER] = {"/", 6},
    [MODULO] = {"%", 6},
};

typedef struct {
    const char *at;
    gulong count;
    gboolean malformed;
} Reader;

static gulong read_choice(Reader *reader, int depth);

static gboolean accept(Reader *reader, const char *sign)
{
    reader->at += strspn(reader->at, " \t");
    if (reader->malformed || strncmp(reader->at, sign, strlen(sign)) != 0)
        return FALSE;
    reader->at += strlen(sign);
    return TRUE;
}

static void expect(Reader *reader, const char *sign)
{
    if (!accept(reader, sign))
        reader->malformed = TRUE;
}

static gulong apply(Operator which, gulong left, gulong right)
{
    const gulong results[OPERATORS] = {
        [OR] = left || right,
        [AND] = left && right,
        [EQUAL] = left == right,
        [UNEQUAL] = left != right,
        [AT_MOST] = left <= right,
        [AT_LEAST] = left >= right,
        [LESS] = (left < right),
        [MORE] = (left > right),
        [PLUS] = left + right,
        [MINUS] = left - right,
        [TIMES] = left * right,
        [OVER] = right ? left / right : 0,
        [MODULO] = right ? left % right : 0,
    };

    return results[which];
}

static gulong read_operand(Reader *reader, int depth)
{
    gulong value = 0;

    reader->malformed |= depth > MAX_DEPTH;
    if (accept(reader, "n"))
        return reader->count;
    if (accept(reader, "!"))
        return !read_operand(reader, depth + 1);
    if (accept(reader, "(")) {
        value = read_choice(reader, depth + 1);
        expect(reader, ")");
        return value;
    }
    reader->malformed |= !g_ascii_isdigit(*reader->at);
    while (g_ascii_isdigit(*reader->at))
        value = 10 * value + (gulong)(*reader->at++ - '0');
    return value;
}

/* OPERATORS if none follows that binds tighter than `precedence`. */
static Operator accept_operator(Reader *reader, int precedence)
{
    Operator which = 0;

    while (which < OPERATORS &&
           (operators[which].precedence <= precedence || !accept(reader, operators[which].sign)))
        which++;
    return which;
}

static gulong read_operations(Reader *reader, int precedence, int depth)
{
    gulong value = read_operand(reader, depth);

    for (Operator which; (which = accept_operator(reader, precedence)) != OPERATORS;)
        value = apply(which, value, read_operations(reader, operators[which].precedence, depth));
    return value;
}

static gulong read_choice(Reader *reader, int depth)
{
    const gulong condition = read_operations(reader, 0, depth);

    if (!accept(reader, "?"))
        return condition;

    const gulong if_so = read_choice(reader, depth + 1);

    expect(reader, ":");

    const gulong if_not = read_choice(reader, depth + 1);

    return condition ? if_so : if_not;
}

gboolean rh_plural_form(const char *rule, gulong count, gulong *form)
{
    Reader reader = {.at = rule, .count = count};

    *form = read_choice(&reader, 0);
    return !reader.malformed && strchr(";\n", *reader.at) != NULL;
}
