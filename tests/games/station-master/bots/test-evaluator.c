/* The outlook and the verdicts of Study. bench-advice has the full figures. */
#include "plants.h"

#include "games/station-master/state/edit.h"

static RhGrade judge_text(const RhSmState *state, const char *text, RhJudgement *judgement)
{
    g_auto(RhActions) played = {0};

    rh_sm_trial_parse(state, text, &played);
    return rh_sm_trial_judge(state, &played, 1, judgement);
}

static void assert_mistake(const RhSmState *state, const char *text, RhGrade least,
                           const char *reason)
{
    g_auto(RhJudgement) judgement = {0};

    g_assert_cmpint(judge_text(state, text, &judgement), >=, least);
    g_assert_cmpstr(judgement.reason.title, ==, reason);
}

static void test_collision(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    const RhSmState state = rh_sm_trial_meet(setup);
    g_auto(RhJudgement) judgement = {0};

    assert_mistake(&state, "switch; move 8 G3; end", RH_GRADE_MISTAKE,
                   "You left train 8 on G3, in the path of train 7.");
    assert_mistake(&state, "agent; end", RH_GRADE_MISTAKE,
                   "You called the Freight Agent with train 8 on the main track and train 7 about "
                   "to arrive.");
    g_assert_cmpint(judge_text(&state, "switch; move 8 G3; move 8 D2; end", &judgement), ==,
                    RH_GRADE_FINE);
}

static void test_delivery(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    const RhSmState state = rh_sm_trial_delivery(setup);
    g_auto(RhJudgement) roundabout = {0};
    g_auto(RhJudgement) unfinished = {0};

    assert_mistake(&state, "switch; end", RH_GRADE_INACCURACY,
                   "You skipped this turn, so the Sawmill went without an empty boxcar.");
    assert_mistake(&state, "switch; move 8 B4; drop 8 west 1; hold 8; end", RH_GRADE_INACCURACY,
                   "You left train 8 at the Sawmill, which cannot start work with a train there.");
    g_assert_cmpint(judge_text(&state,
                               "switch; move 8 G3; move 8 B4; drop 8 west 1; move 8 F4; end",
                               &roundabout),
                    ==, RH_GRADE_FINE);
    g_assert_cmpint(judge_text(&state, "switch; move 8 G3", &unfinished), ==, RH_GRADE_FINE);
}

/* The reason names only the car that was not delivered. */
static void test_half_a_delivery(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_office(setup);

    state.offices[0].squares[RH_SM_WEST_SITE].facility.pay = 6;
    rh_sm_trial_add_train(&state, 8, rh_sm_office_position(0), RH_SM_OFFICE_SQUARE,
                          rh_sm_car(RH_SM_BOXCAR, FALSE, 0), 2);
    assert_mistake(&state, "switch; move 8 B4; drop 8 west 1; end", RH_GRADE_INACCURACY,
                   "The Sawmill went without an empty boxcar that you could have delivered.");
}

static void test_removal(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_office(setup);

    rh_sm_trial_add_train(&state, 8, rh_sm_office_position(0), RH_SM_OFFICE_SQUARE, 0, 0);
    for (int i = 0; i < 2; i++)
        rh_sm_stand_car(&state.offices[0], RH_SM_WEST_SITE, RH_SM_WEST,
                        rh_sm_yard_take(&state, RH_SM_BOXCAR, FALSE));
    assert_mistake(&state, "switch; move 8 B4; end", RH_GRADE_INACCURACY,
                   "You took away 2 empty boxcars that the Sawmill had yet to work.");
}

static void test_planted(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, "days=2");
    RhSmPlantTally tallies[RH_SM_PLANT_KINDS] = {0};

    for (int seed = 1; seed <= rh_test_rounds(3, 6); seed++)
        rh_sm_plant_mistakes(setup, seed, "greedy", 1, tallies);
    for (RhSmPlant kind = 0; kind < RH_SM_PLANT_KINDS; kind++) {
        g_assert_cmpint(tallies[kind].planted, >=, rh_test_rounds(2, 4));
        g_assert_cmpfloat(tallies[kind].found, >=, 0.9 * tallies[kind].planted);
    }
}

static int serious_mistakes(const char *settings, const char *bot)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, settings);
    RhSmState state = rh_sm_trial_deal(setup, 1);
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_auto(RhActions) played = {0};
    int count = 0;

    for (RhSmState before = state; rh_sm_trial_turn(&state, bot, &search, &played);
         before = state) {
        g_auto(RhJudgement) judgement = {0};

        count += rh_sm_trial_judge(&before, &played, 1, &judgement) >= RH_GRADE_MISTAKE;
    }
    return count;
}

static void test_good_and_bad_play(void)
{
    g_assert_cmpint(serious_mistakes("days=1", "planner"), ==, 0);
    g_assert_cmpint(serious_mistakes("days=1", "random"), >=, 2);
}

/* Even given the whole state, the verdict on a gamble does not depend on how it came out. */
static void test_luck_is_not_judged(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_delivery(setup);
    g_auto(RhActions) played = {0};
    double costs[2];

    rh_sm_trial_parse(&state, "draw; take deck; end", &played);
    for (guint64 i = 0; i < G_N_ELEMENTS(costs); i++) {
        RhSearch search = {.rng = rh_rng_seeded(1)};
        g_auto(RhJudgement) judgement = {0};

        state.rng = rh_rng_seeded(i);
        rh_rng_shuffle(&state.rng, state.cards.deck, state.cards.deck_count);
        rh_sm_game.evaluator->judge((RhState *)&state, &played, &search, &judgement);
        costs[i] = judgement.cost;
    }
    g_assert_cmpfloat(costs[0], >, 0);
    g_assert_cmpfloat(costs[0], ==, costs[1]);
}

static double outlook(const RhSmState *state, int seat)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};
    RhSmState view = *state;

    rh_sm_conceal(&view, seat);
    return rh_sm_game.evaluator->evaluate((RhState *)&view, seat, &search, NULL);
}

static void test_outlook(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    const RhSmState end = rh_sm_trial_game(setup, 1, "greedy");
    RhSmState state = rh_sm_trial_meet(setup);
    const double before = outlook(&state, 0);

    g_assert_cmpfloat_with_epsilon(before, 130, 35);
    rh_test_play(&rh_sm_game, (RhState *)&state, "agent", NULL);
    g_assert_cmpfloat(outlook(&state, 0), <, before - 3);
    g_assert_cmpfloat(outlook(&end, 0), ==, end.offices[0].revenue);
}

/* Seat 1 has a meet to make with the Division one collision from the floor. That it might fail is
 * no reason for seat 0's outlook to fall to nothing. */
static void test_outlook_near_the_floor(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, "seats=2 mode=competitive");
    RhSmState state = rh_sm_trial_office(setup);

    rh_sm_trial_add_train(&state, 8, rh_sm_office_position(1), RH_SM_OFFICE_SQUARE, 0, 0);
    rh_sm_trial_add_train(&state, 7, rh_sm_office_position(1) + 1, RH_SM_NONE, 0, 0);

    const double far_from_it = outlook(&state, 0);

    state.collisions = 2;
    g_assert_cmpfloat_with_epsilon(outlook(&state, 0), far_from_it, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/evaluator/collision", test_collision);
    g_test_add_func("/evaluator/delivery", test_delivery);
    g_test_add_func("/evaluator/half-a-delivery", test_half_a_delivery);
    g_test_add_func("/evaluator/removal", test_removal);
    g_test_add_func("/evaluator/planted", test_planted);
    g_test_add_func("/evaluator/good-and-bad-play", test_good_and_bad_play);
    g_test_add_func("/evaluator/luck-is-not-judged", test_luck_is_not_judged);
    g_test_add_func("/evaluator/outlook", test_outlook);
    g_test_add_func("/evaluator/outlook-near-the-floor", test_outlook_near_the_floor);
    return g_test_run();
}
