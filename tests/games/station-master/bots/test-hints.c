/* Hints: a legal plan, and a reason that says what it does. */
#include "trials.h"

#include "review/review.h"

static RhRemark ask(const RhSmState *state, guint64 seed, RhActions *plan)
{
    const RhSmState view = rh_sm_trial_view(state);
    RhSearch search = {.rng = rh_rng_seeded(seed)};
    RhRemark reason = {0};

    rh_sm_game.adviser->hint((const RhState *)&view, &search, plan, &reason);
    return reason;
}

typedef struct {
    int in_phase[RH_SM_PHASE_OVER];
} Visits;

/* A quick run asks at every fourth decision of each phase. */
static void check_hint(const RhSmState *state, void *data)
{
    Visits *visits = data;

    if (visits->in_phase[state->phase]++ % rh_test_rounds(4, 1) != 0)
        return;

    g_auto(RhActions) plan = {0};
    const RhRemark reason = ask(state, 1, &plan);
    RhSmState after = *state;

    g_assert_cmpuint(plan.len, >, 0);
    g_assert_true(g_str_has_suffix(reason.title, "."));
    g_assert_true(g_str_has_suffix(reason.detail, "."));
    rh_sm_trial_play(&after, &plan);
    /* Only a card from the deck can leave a turn open. */
    if (after.phase != RH_SM_PHASE_DRAW)
        g_assert_true(rh_review_turn_is_over(&rh_sm_game, (RhState *)&after, state->seat));
}

static void test_every_decision(void)
{
    g_autoptr(RhSetup) alone = rh_test_setup(&rh_sm_game, 0, "days=2");
    g_autoptr(RhSetup) company = rh_test_setup(&rh_sm_game, 0, "days=1 seats=2");
    static const RhSmPhase wanted[] = {RH_SM_PHASE_CHOOSE, RH_SM_PHASE_SWITCH,  RH_SM_PHASE_DRAW,
                                       RH_SM_PHASE_AGENT,  RH_SM_PHASE_MAKE_UP, RH_SM_PHASE_WORK};
    Visits visits = {0};

    rh_sm_trial_wander(alone, 1, 10, check_hint, &visits);
    rh_sm_trial_wander(company, 2, 10, check_hint, &visits);
    for (gsize i = 0; i < G_N_ELEMENTS(wanted); i++)
        g_assert_cmpint(visits.in_phase[wanted[i]], >, 0);
}

static void test_delivery(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_delivery(setup);
    g_auto(RhActions) plan = {0};
    const RhRemark reason = ask(&state, 1, &plan);

    g_assert_cmpstr(reason.title, ==, "Switch.");
    g_assert_nonnull(strstr(reason.detail, "Delivering an empty boxcar to the Sawmill on B4 is "
                                           "worth 5 Revenue, once worked and taken away."));
    g_assert_nonnull(strstr(reason.pieces, "square:0:B4"));
    rh_sm_trial_play(&state, &plan);
    g_assert_cmpint(state.offices[0].squares[RH_SM_WEST_SITE].car_count, ==, 1);
}

static void test_meet(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    const RhSmState state = rh_sm_trial_meet(setup);
    g_auto(RhActions) plan = {0};
    const RhRemark reason = ask(&state, 1, &plan);

    g_assert_true(g_pattern_match_simple("Moving train 8 to ?? clears the main track for train 7.*",
                                         reason.detail));
}

static void test_unavoidable_collision(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    RhSmState state = rh_sm_trial_meet(setup);
    g_auto(RhActions) plan = {0};

    rh_test_play(&rh_sm_game, (RhState *)&state, "agent", NULL);

    const RhRemark reason = ask(&state, 1, &plan);

    g_assert_cmpint(reason.tone, ==, RH_TONE_WARNING);
    g_assert_nonnull(strstr(reason.detail, "train 7 from a collision"));
}

/* A hint is the same whenever it is asked for, and Study has nothing against following it. */
static void test_steady(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, "days=1");
    RhSmState state = rh_sm_trial_deal(setup, 3);

    while (state.seat != RH_NO_SEAT) {
        g_auto(RhActions) plan = {0};
        g_auto(RhActions) again = {0};
        g_auto(RhJudgement) judgement = {0};

        ask(&state, 1, &plan);
        ask(&state, 2, &again);
        g_assert_cmpmem(plan.items, plan.len * sizeof(RhAction), again.items,
                        again.len * sizeof(RhAction));
        g_assert_cmpint(rh_sm_trial_judge(&state, &plan, 3, &judgement), ==, RH_GRADE_FINE);
        rh_sm_trial_play(&state, &plan);
    }
}

static void test_finished_game(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, "days=1");
    const RhSmState end = rh_sm_trial_game(setup, 1, "greedy");
    g_auto(RhActions) plan = {0};

    ask(&end, 1, &plan);
    g_assert_cmpuint(plan.len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hints/every-decision", test_every_decision);
    g_test_add_func("/hints/delivery", test_delivery);
    g_test_add_func("/hints/meet", test_meet);
    g_test_add_func("/hints/unavoidable-collision", test_unavoidable_collision);
    g_test_add_func("/hints/steady", test_steady);
    g_test_add_func("/hints/finished-game", test_finished_game);
    return g_test_run();
}
