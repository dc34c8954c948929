#include "trials.h"

/* After a draw, the 10♠ covers the 9♠ for good: both red jacks are buried. */
#define LAST_CHANCE "KS | QS | | | | | JH JD QH QD KH KD / JS", "9S / TS"

static void test_planted_losses(void)
{
    RhRng rng = rh_rng_seeded(1);
    int planted = 0;
    int found = 0;

    for (int seed = 0; planted < rh_test_rounds(4, 12); seed++) {
        const RhKlState deal = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);
        g_auto(RhActions) line = {0};
        const int index = rh_kl_trial_plant_loss(&deal, &rng, &line);

        if (index < 0)
            continue;

        const RhKlTrialReview review = rh_kl_trial_review(&deal, &line);

        g_test_message("%s. %s", review.reason.title, review.reason.detail);
        g_assert_cmpint(review.faults, <=, 1);
        planted++;
        found += review.index == index;
    }
    g_assert_cmpint(found * 10, >=, planted * 9);
}

static void test_a_won_game_has_no_fault(void)
{
    const RhKlState deal = rh_kl_test_deal(3, 1);
    g_auto(RhActions) line = {0};
    RhSearch search = {0};

    g_assert_cmpint(rh_kl_game.solver->solve(STATE(&deal), &search, &line), ==,
                    RH_VERDICT_WINNABLE);
    g_assert_cmpint(rh_kl_trial_review(&deal, &line).faults, ==, 0);
}

static void judge(const RhKlState *state, const char *text, RhJudgement *judgement)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};
    RhAction action;

    g_assert_true(rh_game_parse_action(&rh_kl_game, STATE(state), text, &action, NULL));
    rh_kl_game.evaluator->judge(STATE(state), &(RhActions){&action, 1, 1}, &search, judgement);
}

static double outlook(const RhKlState *state)
{
    RhSearch search = {0};

    return rh_kl_game.evaluator->evaluate(STATE(state), 0, &search, NULL);
}

static void test_knowable(void)
{
    RhKlState state = rh_kl_test_state(3, LAST_CHANCE);
    g_auto(RhJudgement) judgement = {0};

    state.talon_seen = 2;
    judge(&state, "draw", &judgement);

    g_autofree char *better = rh_kl_test_format(&judgement.better);

    g_assert_cmpfloat(judgement.cost, >, rh_kl_game.evaluator->blunder);
    g_assert_false(judgement.hindsight);
    g_assert_cmpstr(better, ==, "move 9S F");
    g_assert_cmpstr(judgement.reason.title, ==, "Drawing here lost the game");
    g_assert_nonnull(strstr(judgement.reason.detail, "9♠, which drawing no longer brings"));
}

static void test_outlook(void)
{
    RhKlState state = rh_kl_test_state(3, LAST_CHANCE);
    const RhKlState deal = rh_kl_test_deal(3, 1);

    g_assert_cmpfloat(outlook(&deal), >, 0.3);
    g_assert_cmpfloat(outlook(&deal), <, 1);
    rh_kl_test_play(&state, "draw");
    g_assert_cmpfloat(outlook(&state), ==, 0);
    state = rh_kl_test_state(1, "KS", "");
    g_assert_cmpfloat(outlook(&state), ==, 1);
    rh_kl_test_play(&state, "move KS F");
    g_assert_cmpfloat(outlook(&state), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/evaluator/outlook", test_outlook);
    g_test_add_func("/evaluator/knowable", test_knowable);
    g_test_add_func("/evaluator/won-game", test_a_won_game_has_no_fault);
    g_test_add_func("/evaluator/planted-losses", test_planted_losses);
    return g_test_run();
}
