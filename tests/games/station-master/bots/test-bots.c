/* How `greedy` and `planner` play. The floors lie well below the measured means in docs/balance.md,
 * and well above what a broken search earns. */
#include "trials.h"

#include "engine/json.h"
#include "games/station-master/bots/bots.h"

static double mean_revenue(const RhSetup *setup, const char *bot, int games, int *collisions)
{
    double sum = 0;

    for (int seed = 1; seed <= games; seed++) {
        const RhSmState end = rh_sm_trial_game(setup, seed, bot);

        g_assert_cmpint(end.ending, ==, RH_SM_ENDING_TIME);
        sum += rh_sm_trial_revenue_per_day(&end);
        if (collisions)
            *collisions += end.collisions;
    }
    return sum / games;
}

static void test_greedy_strength(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);

    g_assert_cmpfloat(mean_revenue(setup, "greedy", rh_test_rounds(10, 20), NULL), >, 28);
}

static void test_planner_strength(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    int collisions = 0;

    g_assert_cmpfloat(mean_revenue(setup, "planner", rh_test_rounds(1, 2), &collisions), >, 39);
    g_assert_cmpint(collisions, ==, 0);
}

static void test_company(gconstpointer settings)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, settings);
    int collisions = 0;

    g_assert_cmpfloat(mean_revenue(setup, "planner", 1, &collisions), >, 9);
    g_assert_cmpint(collisions, ==, 0);
}

/* The default catalogue with some members replaced. */
static RhSetup *setup_with(const char *changes)
{
    g_autoptr(JsonNode) standard = rh_sm_catalogue_default();
    g_autofree char *standard_text = json_to_string(standard, FALSE);
    g_autoptr(JsonNode) catalogue = rh_json_parse(standard_text, -1, NULL);
    g_autoptr(JsonNode) members = rh_json_parse(changes, -1, NULL);
    g_autoptr(GError) error = NULL;
    const RhOptions options = rh_options_default(rh_sm_game.options);
    JsonObjectIter iter;
    const char *key;
    JsonNode *value;

    json_object_iter_init(&iter, json_node_get_object(members));
    while (json_object_iter_next(&iter, &key, &value))
        json_object_set_member(json_node_get_object(catalogue), key, json_node_copy(value));

    RhSetup *setup = rh_setup_new_from_json(&rh_sm_game, 0, &options, catalogue, &error);

    g_assert_no_error(error);
    return setup;
}

static void test_other_catalogue(gconstpointer changes)
{
    g_autoptr(RhSetup) setup = setup_with(changes);
    const double by_chance = mean_revenue(setup, "random", 10, NULL);

    g_assert_cmpfloat(mean_revenue(setup, "greedy", 3, NULL), >, MAX(by_chance, 0) + 3);
    g_assert_cmpfloat(mean_revenue(setup, "planner", 1, NULL), >, MAX(by_chance, 0) + 3);
}

static RhSmState after_turn(RhSmState state, const char *bot)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_auto(RhActions) played = {0};

    rh_sm_trial_turn(&state, bot, &search, &played);
    return state;
}

static void test_meet(gconstpointer bot)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_meet(setup);

    memset(state.timetable, 0, sizeof state.timetable);
    g_assert_cmpint(after_turn(state, bot).collisions, ==, 0);
    rh_test_play(&rh_sm_game, (RhState *)&state, "switch; end", NULL);
    g_assert_cmpint(state.collisions, ==, 1);
}

/* The rulebook's facing-point example takes five Moves, of which the first four earn nothing. */
static void test_run_round(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_office(setup);

    rh_sm_trial_add_train(&state, 8, rh_sm_office_position(0), RH_SM_OFFICE_SQUARE,
                          rh_sm_car(RH_SM_BOXCAR, TRUE, 0), 2);
    rh_test_play(&rh_sm_game, (RhState *)&state, "switch", NULL);
    g_assert_cmpint(after_turn(state, "planner").offices[0].squares[RH_SM_EAST_SITE].car_count, ==,
                    2);
}

static gboolean stop_at_once(void *data)
{
    return TRUE;
}

static float planned_value(const RhSmState *view, RhSearch search)
{
    RhSmOptions options;

    rh_sm_plan(view, &rh_sm_planner_planning, &search, &options);
    g_assert_cmpint(options.count, >, 0);
    return options.items[0].value;
}

/* With no budget left, or once stopped, it answers without looking ahead. */
static void test_budget(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    const RhSmState state = rh_sm_trial_delivery(setup);
    const RhSmState view = rh_sm_trial_view(&state);
    const RhRng rng = rh_rng_seeded(1);
    const float usual = planned_value(&view, (RhSearch){rng});
    const float hurried = planned_value(&view, (RhSearch){rng, .budget = 1});

    g_assert_cmpfloat(usual, ==, planned_value(&view, (RhSearch){rng}));
    g_assert_cmpfloat(usual, !=, hurried);
    g_assert_cmpfloat(hurried, ==, planned_value(&view, (RhSearch){rng, .stop = stop_at_once}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bots/greedy/strength", test_greedy_strength);
    g_test_add_data_func("/bots/greedy/meet", "greedy", test_meet);
    g_test_add_func("/bots/planner/strength", test_planner_strength);
    g_test_add_data_func("/bots/planner/meet", "planner", test_meet);
    g_test_add_func("/bots/planner/run-round", test_run_round);
    g_test_add_func("/bots/planner/budget", test_budget);
    g_test_add_data_func("/bots/company/co-op", "days=1 seats=2", test_company);
    g_test_add_data_func("/bots/company/competitive",
                         rh_test_is_long() ? "days=1 seats=4 mode=competitive"
                                           : "days=1 seats=2 mode=competitive",
                         test_company);
    g_test_add_data_func("/bots/catalogue/lavish",
                         "{\"days\": 1, \"stages_per_day\": 16, \"tray_slots\": 6, \"takes\": 4,"
                         " \"plays\": 6, \"hand_limit\": 9, \"face_up_cards\": 6,"
                         " \"haul\": {\"loaded\": 20, \"empty\": 9},"
                         " \"office\": {\"moves\": 12, \"laborers\": 12, \"operations\": 9},"
                         " \"standing_cars\": {\"straight\": 4, \"curve\": 4, \"facility\": 4}}",
                         test_other_catalogue);
    g_test_add_data_func("/bots/catalogue/meagre",
                         "{\"days\": 2, \"takes\": 1, \"plays\": 1, \"starting_hand\": 1,"
                         " \"hand_limit\": 1, \"face_up_cards\": 1,"
                         " \"crew_trays_by_seats\": [2, 2, 2, 2],"
                         " \"office\": {\"moves\": 3, \"laborers\": 1, \"operations\": 1},"
                         " \"standing_cars\": {\"straight\": 1, \"curve\": 1, \"facility\": 1}}",
                         test_other_catalogue);
    return g_test_run();
}
