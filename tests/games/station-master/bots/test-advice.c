/* The one-click advice at make-up, in the Work phase and at a clearance. */
#include "trials.h"

#include "games/station-master/bots/advice.h"
#include "games/station-master/rules/forecast.h"

typedef struct {
    int make_ups, work_turns, grants, dangers;
} Seen;

static void check_cars(const RhSmState *state, const RhActions *plan)
{
    RhSmState after = *state;

    rh_sm_trial_play(&after, plan);
    if (state->rules->seats > 1)
        g_assert_cmpuint(plan->len, ==, 1);
    else
        g_assert_true(after.phase != RH_SM_PHASE_MAKE_UP || after.turn.train != state->turn.train);
}

static void check_work(const RhSmState *state, const RhActions *plan)
{
    RhSmState before_end = *state;
    g_auto(RhActions) legal = {0};

    g_assert_cmpint(plan->items[plan->len - 1].verb, ==, RH_SM_DO_END);
    rh_sm_trial_play(&before_end, &(RhActions){.items = plan->items, .len = plan->len - 1});
    rh_sm_legal(&before_end, &legal);
    g_assert_cmpuint(legal.len, ==, 1);
}

static void check_ruling(const RhSmState *state, const RhActions *plan, Seen *seen)
{
    const gboolean granted = plan->items[0].verb == RH_SM_DO_GRANT;
    RhSmRisk risk;

    rh_sm_clearance_risk(state, &risk);
    g_assert_cmpuint(plan->len, ==, 1);
    g_assert_true(rh_sm_check(state, &plan->items[0], NULL));
    g_assert_false(granted && risk.collides);
    seen->grants += granted;
    seen->dangers += risk.collides;
}

static void check_advice(const RhSmState *state, void *data)
{
    const RhSmState view = rh_sm_trial_view(state);
    g_auto(RhActions) cars = {0};
    g_auto(RhActions) work = {0};
    g_auto(RhActions) ruling = {0};
    Seen *seen = data;

    rh_sm_suggest_cars(&view, &cars);
    rh_sm_work_everything(&view, &work);
    if (view.phase == RH_SM_PHASE_CLEARANCE)
        rh_bot_find(&rh_sm_game, "greedy", NULL)
            ->plan((const RhState *)&view, &(RhSearch){0}, &ruling);
    g_assert_cmpint(cars.len > 0, ==, view.phase == RH_SM_PHASE_MAKE_UP);
    g_assert_cmpint(work.len > 0, ==, view.phase == RH_SM_PHASE_WORK);
    g_assert_cmpint(ruling.len > 0, ==, view.phase == RH_SM_PHASE_CLEARANCE);
    if (cars.len > 0)
        check_cars(state, &cars);
    if (work.len > 0)
        check_work(state, &work);
    if (ruling.len > 0)
        check_ruling(state, &ruling, seen);
    seen->make_ups += cars.len > 0;
    seen->work_turns += work.len > 0;
}

static void test_every_decision(void)
{
    static const char *const settings[] = {"seats=1", "seats=3", "seats=4 mode=competitive"};
    Seen seen = {0};

    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, settings[i]);

        for (guint64 seed = 1; seed <= 4; seed++)
            rh_sm_trial_wander(setup, seed, 8, check_advice, &seen);
    }
    g_assert_cmpint(seen.make_ups, >, 100);
    g_assert_cmpint(seen.work_turns, >, 100);
    g_assert_cmpint(seen.grants, >, 0);
}

/* Train 10 waits at the signal while train 7 takes the Office's arrival, so whatever follows it
 * runs into it. */
static void test_dangerous_clearance(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_office(setup);
    Seen seen = {0};

    memset(state.timetable, 0, sizeof state.timetable);
    rh_sm_trial_add_train(&state, 10, 1, RH_SM_NONE, 0, 0);
    rh_sm_trial_add_train(&state, 12, 0, RH_SM_NONE, 0, 0);
    rh_sm_trial_add_train(&state, 7, rh_sm_point_position(state.rules, RH_SM_EAST), RH_SM_NONE, 0,
                          0);
    rh_test_play(&rh_sm_game, (RhState *)&state, "agent; end", NULL);
    g_assert_cmpint(state.phase, ==, RH_SM_PHASE_CLEARANCE);
    check_advice(&state, &seen);
    g_assert_cmpint(seen.dangers, ==, 1);
}

static void test_cars_suit_the_facilities(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_office(setup);
    g_auto(RhActions) plan = {0};

    state.time = 1;
    rh_test_play(&rh_sm_game, (RhState *)&state, "agent; end", NULL);

    const RhSmState view = rh_sm_trial_view(&state);

    rh_sm_suggest_cars(&view, &plan);
    g_assert_true(rh_actions_contain(&plan, &RH_SM_ACTION(RH_SM_DO_PLACE, RH_SM_BOXCAR, FALSE)));
}

static void test_finished_game(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, "days=1");
    const RhSmState end = rh_sm_trial_game(setup, 1, "greedy");

    check_advice(&end, &(Seen){0});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/advice/every-decision", test_every_decision);
    g_test_add_func("/advice/dangerous-clearance", test_dangerous_clearance);
    g_test_add_func("/advice/cars-suit-the-facilities", test_cars_suit_the_facilities);
    g_test_add_func("/advice/finished-game", test_finished_game);
    return g_test_run();
}
