/* The `json` target on seeded texts: well-formed ones, and the same with a small change. */
#include "engine/error.h"
#include "engine/json.h"
#include "fuzz/targets.h"
#include "games/registry.h"
#include "store/game-file.h"
#include "support/support.h"

#define PICK(rng, list) (list)[rh_rng_below(rng, G_N_ELEMENTS(list))]

static void append_string(GString *text, RhRng *rng)
{
    static const char *const pieces[] = {
        "a",    "b",   "é",   "😀",       "\x7f",    "\xef\xbf\xbf", "[",       "\\\"",
        "\\\\", "\\/", "\\n", "\\u001f", "\\u00E9", "\\u202e",      "\\uffff", "\\ud83d\\ude00",
    };

    g_string_append_c(text, '"');
    for (guint left = rh_rng_below(rng, 3); left > 0; left--)
        g_string_append(text, PICK(rng, pieces));
    g_string_append_c(text, '"');
}

static void append_number(GString *text, RhRng *rng)
{
    static const char *const signs[] = {"", "", "-"};
    static const char *const wholes[] = {"0",
                                         "7",
                                         "9007199254740993",
                                         "9223372036854775807",
                                         "9223372036854775808",
                                         "18446744073709551617"};
    static const char *const fractions[] = {"", "", "", ".0", ".1", ".30000000000000004"};
    static const char *const powers[] = {"", "", "", "", "e19", "E+2", "e-07", "e-324", "e308"};

    g_string_append(text, PICK(rng, signs));
    g_string_append(text, PICK(rng, wholes));
    g_string_append(text, PICK(rng, fractions));
    g_string_append(text, PICK(rng, powers));
}

static void append_container(GString *text, int depth, RhRng *rng);

static void append_value(GString *text, int depth, RhRng *rng)
{
    static const char *const words[] = {"true", "false", "null"};
    static const char *const spaces[] = {"", "", " ", "\t", "\r\n"};
    const guint kind = rh_rng_below(rng, depth > 0 ? 4 : 3);

    g_string_append(text, PICK(rng, spaces));
    if (kind == 0)
        g_string_append(text, PICK(rng, words));
    else if (kind == 1)
        append_string(text, rng);
    else if (kind == 2)
        append_number(text, rng);
    else
        append_container(text, depth - 1, rng);
}

static void append_container(GString *text, int depth, RhRng *rng)
{
    const gboolean is_object = (gboolean)rh_rng_below(rng, 2);

    g_string_append_c(text, is_object ? '{' : '[');
    for (guint i = 0, count = rh_rng_below(rng, 5); i < count; i++) {
        g_string_append(text, i > 0 ? "," : "");
        if (is_object) {
            append_string(text, rng);
            g_string_append_c(text, ':');
        }
        append_value(text, depth, rng);
    }
    g_string_append_c(text, is_object ? '}' : ']');
}

static void change(GString *text, RhRng *rng)
{
    static const char *const pieces[] = {
        "",   ",",    ":",   "\"", "\\",      "]",       "}",       "[",       "0",
        "-",  "+",    ".",   "e",  "x",       "\f",      "\x1f",    "\xff",    "\xed\xa0\x80",
        "//", "/**/", "NaN", "'",  "\\ud83d", "\\ude00", "\\u0000", "\\uZZZZ", "\xef\xbb\xbf",
    };
    const gssize place = rh_rng_below(rng, (guint32)text->len + 1);

    if ((gsize)place < text->len && rh_rng_below(rng, 2))
        g_string_erase(text, place, 1);
    g_string_insert(text, place, PICK(rng, pieces));
}

static void test_agrees_with_jansson(void)
{
    const int rounds = rh_test_rounds(10000, 500000);
    RhRng rng = rh_rng_seeded(1);
    int accepted = 0;

    for (int round = 0; round < rounds; round++) {
        g_autoptr(GString) text = g_string_new(NULL);

        append_container(text, 3, &rng);
        if (round % 3 > 0)
            change(text, &rng);
        rh_fuzz_json(text->str, text->len);

        g_autoptr(JsonNode) node = rh_json_parse(text->str, -1, NULL);

        accepted += node != NULL;
    }
    g_assert_cmpint(accepted, >, rounds / 4);
    g_assert_cmpint(accepted, <, 3 * rounds / 4);
}

/* A parser that swallows the quote after the surrogate takes the brackets for nesting. */
static void test_brackets_after_a_lone_surrogate(void)
{
    g_autofree char *brackets = g_strnfill(500000, '[');
    g_autofree char *text = g_strconcat("[\"\\ud83d\",\",", brackets, "\"]\n", NULL);
    g_autofree char *path = g_build_filename(g_get_home_dir(), "brackets.roundhouse", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_assert_null(rh_store_open(path, rh_games(), &error));
    g_assert_error(error, RH_ERROR, RH_ERROR_INVALID);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    g_test_add_func("/json/agrees-with-jansson", test_agrees_with_jansson);
    rh_test_add_at_home("/json/brackets-after-a-lone-surrogate",
                        test_brackets_after_a_lone_surrogate);
    return g_test_run();
}
