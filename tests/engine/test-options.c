#include "engine/json.h"
#include "engine/options.h"

#include <string.h>

static const RhOption table[] = {
    {.key = RH_OPTION_SEATS, .kind = RH_OPTION_NUMBER, .fallback = 1, .min = 1, .max = 4},
    {.key = "draw", .kind = RH_OPTION_CHOICE, .choices = (const RhChoice[]){{"1"}, {"3"}, {0}}},
    {.key = RH_OPTION_LEVEL, .kind = RH_OPTION_TEXT},
    {0},
};

static void test_round_trip(void)
{
    RhOptions options = rh_options_default(table), read = options;

    g_assert_null(rh_options_level(&options));
    g_assert_true(rh_options_assign(&options, "SEATS = 3", NULL));
    g_assert_true(rh_options_assign(&options, "draw=3", NULL));
    g_assert_true(rh_options_assign(&options, "level=12", NULL));

    g_autoptr(JsonObject) object = rh_options_to_json(&options);
    g_autofree char *text = rh_json_object_to_string(object);

    g_assert_cmpstr(text, ==, "{\"seats\":3,\"draw\":3,\"level\":\"12\"}");
    g_assert_true(rh_options_read_json(&read, object, NULL));
    g_assert_cmpint(rh_options_seats(&read), ==, 3);
    g_assert_cmpint(read.values[1].number, ==, 1);
    g_assert_cmpstr(rh_options_level(&read), ==, "12");
}

static void test_errors_say_what_is_accepted(void)
{
    static const char *const cases[][2] = {
        {"seats=5", "1 to 4"},  {"draw=2", "1, 3"}, {"colour=red", "seats, draw, level"},
        {"seats", "KEY=VALUE"}, {"", "KEY=VALUE"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        RhOptions options = rh_options_default(table);
        g_autoptr(GError) error = NULL;

        g_assert_false(rh_options_assign(&options, cases[i][0], &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/options/round-trip", test_round_trip);
    g_test_add_func("/options/errors", test_errors_say_what_is_accepted);
    return g_test_run();
}
