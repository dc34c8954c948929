/* A wrong catalogue is refused with the key and the fault, and a right one sets the numbers. */
#include "fixture.h"

/* The default catalogue with one piece of its text replaced. */
static RhSetup *edited(const char *old, const char *new, GError **error)
{
    g_autofree char *original = rh_test_read("data/station-master/catalogue.json");
    g_autoptr(GString) text = g_string_new(original);
    const RhOptions options = rh_options_default(rh_sm_game.options);

    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    return rh_setup_new(&rh_sm_game, 1, &options, text->str, error);
}

static void test_faults(void)
{
    static const struct {
        const char *old, *new, *key, *fault;
    } cases[] = {
        {"\"days\": 3,", "", "“days”", "missing"},
        {"\"days\": 3", "\"days\": 0", "“days”", "from 1 to 999"},
        {"\"days\": 3", "\"days\": \"3\"", "“days”", "whole number"},
        {"\"days\": 3", "\"days\": 2.5", "“days”", "whole number"},
        {"\"days\": 3", "\"days\": 3, \"DAYS\": 4", "“days”", "twice"},
        {"\"tray_slots\": 4", "\"tray_slots\": 7", "“tray_slots”", "from 1 to 6"},
        {"[4, 6, 8, 10]", "[]", "“crew_trays_by_seats”", "at least 1"},
        {"[4, 6, 8, 10]", "4", "“crew_trays_by_seats”", "list"},
        {"{\"loaded\": 4, \"empty\": 2}", "[4, 2]", "“haul”", "object"},
        {"\"loaded\": 4", "\"loaded\": -4", "“haul.loaded”", "from 0 to 99"},
        {"\"tank\": 3", "\"tanker\": 3", "“yard_per_seat”", "“tanker” is not a type"},
        {"\"name\": \"Depot\"", "\"name\": \"\"", "“tiers[1].name”", "from 1 to 63"},
        {"\"name\": \"Depot\"", "\"name\": \"De\\npot\"", "“tiers[1].name”", "one line"},
        {"\"revenue_per_day\": 28", "\"revenue_per_day\": 8", "“ranks[2].revenue_per_day”",
         "more than"},
        {"\"C2\"", "\"H2\"", "“starting_layout.H2”", "A1 to G5"},
        {"\"C2\"", "\"B4\"", "“starting_layout.B4”", "starting Facility"},
        {"\"C2\": \"SW-E\"", "\"C2\": \"E-SW\"", "“starting_layout.C2”", "not a shape"},
        {"\"C3\": \"W-E\"", "\"C3\": \"W-NE\"", "“starting_layout.C3”", "main track"},
        {"{\"train\": 7}", "{\"train\": 13}", "“starting_timetable[1].train”", "number 13"},
        {"{\"train\": 7}", "{\"train\": 8}", "“starting_timetable[1]”", "already"},
        {"{\"train\": 7}", "{\"train\": 7, \"stage\": 1}", "“starting_timetable[1].stage”",
         "Another train"},
        {"[3, 4]", "[3, 2]", "“trains[1].numbers[1]”", "twice"},
        {"\"speed\": 1", "\"speed\": 3", "“trains[4].speed”", "from 1 to 2"},
        {"\"id\": \"cannery\"", "\"id\": \"sawmill\"", "“deck[3].id”", "Another card"},
        {"\"id\": \"cannery\"", "\"id\": \"can nery\"", "“deck[3].id”", "letters"},
        {"\"kind\": \"upgrade\"", "\"kind\": \"bonus\"", "“deck[14].kind”", "not one of"},
        {"\"car\": \"tank\"", "\"car\": \"coach\"", "“deck[6].car”", "freight"},
        {"\"figure\": \"crew\"", "\"figure\": \"moves\"", "“deck[15].figure”", "crew, box, pay"},
        {"\"shapes\": [\"W-E\"", "\"shapes\": [\"W-E+NE\"", "“deck[0].shapes[0]”", "two ports"},
        {"\"number\": 2}", "\"number\": 1}", "“deck[22]”", "same train"},
        {"\"copies\": 7", "\"copies\": 100", "“deck”", "limit of 120"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(edited(cases[i].old, cases[i].new, &error));
        g_assert_error(error, RH_ERROR, RH_ERROR_INVALID);
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, cases[i].key));
        g_assert_nonnull(strstr(error->message, cases[i].fault));
    }
}

static void test_letter_case_and_unknown_keys(void)
{
    g_autoptr(RhSetup) plain = rh_test_setup(&rh_sm_game, 1, NULL);
    g_autoptr(RhSetup) shouted = edited("\"C2\": \"SW-E\"", "\"c2\": \"sw-e\"", NULL);
    g_autoptr(RhSetup) noted = edited("\"days\": 3", "\"Days\": 3.0, \"note\": [{}]", NULL);

    g_assert_cmpmem(shouted->rules, sizeof(RhSmRules), plain->rules, sizeof(RhSmRules));
    g_assert_cmpmem(noted->rules, sizeof(RhSmRules), plain->rules, sizeof(RhSmRules));
}

static void test_numbers_are_read(void)
{
    g_autoptr(RhSetup) setup = edited("\"moves\": 6", "\"moves\": 9", NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);

    rh_test_play(&rh_sm_game, state, "switch", NULL);
    g_assert_cmpint(rh_sm_state(state)->turn.moves, ==, 9);
}

static void test_default_is_the_rulebooks(void)
{
    g_autofree char *path = rh_test_shared_path("rules/station-master.json");
    g_autofree char *ours = rh_test_read("data/station-master/catalogue.json");
    g_autofree char *theirs = NULL;

    if (!path) {
        g_test_skip("../shared is absent");
        return;
    }
    g_assert_true(g_file_get_contents(path, &theirs, NULL, NULL));
    g_assert_cmpstr(ours, ==, theirs);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/catalogue/faults", test_faults);
    g_test_add_func("/station-master/catalogue/letter-case-and-unknown-keys",
                    test_letter_case_and_unknown_keys);
    g_test_add_func("/station-master/catalogue/numbers-are-read", test_numbers_are_read);
    g_test_add_func("/station-master/catalogue/default-is-the-rulebooks",
                    test_default_is_the_rulebooks);
    return g_test_run();
}
