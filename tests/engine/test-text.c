#include "engine/text.h"
#include "engine/types.h"

#include <string.h>

#define DECODE(literal, error) rh_text_decode((literal), sizeof(literal) - 1, (error))

static void test_decoding(void)
{
    g_autofree char *windows = DECODE("\xef\xbb\xbfx\r\ny\r", NULL);
    g_autofree char *wide = DECODE("\xff\xfex\0\r\0\n\0y\0\n\0", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_cmpstr(windows, ==, "x\ny\n");
    g_assert_cmpstr(wide, ==, "x\ny\n");
    g_assert_null(DECODE("x\n\xe9t\xe9", &error));
    g_assert_nonnull(strstr(error->message, "Line 2"));
}

static void test_words(void)
{
    static const char *const expected[] = {"move", "x8", "b4", NULL};
    g_auto(GStrv) words = rh_text_words("\xef\xbb\xbf Move\tX8\xc2\xa0 B4\r\n");

    g_assert_cmpstrv(words, expected);
}

static void test_seeds(void)
{
    guint64 seed = 0;

    g_assert_true(rh_text_to_seed(" 9007199254740991 ", &seed, NULL));
    g_assert_cmpuint(seed, ==, RH_MAX_SEED);
    g_assert_false(rh_text_to_seed("9007199254740992", &seed, NULL));
    g_assert_false(rh_text_to_seed("-1", &seed, NULL));
    g_assert_false(rh_text_to_seed("", &seed, NULL));
}

static void test_format_cuts_between_characters(void)
{
    char buffer[5];

    RH_FORMAT(buffer, "%s", "ab♠");
    g_assert_cmpstr(buffer, ==, "ab");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/decoding", test_decoding);
    g_test_add_func("/text/words", test_words);
    g_test_add_func("/text/seeds", test_seeds);
    g_test_add_func("/text/format", test_format_cuts_between_characters);
    return g_test_run();
}
