#include "trials.h"

#include "games/klondike/deals/grades.h"
#include "games/klondike/rules/assist.h"

enum { QUICK = 20000 };

static void assert_hint(const RhKlState *state, const char *expected_plan, const char *words)
{
    g_auto(RhActions) plan = {0};
    RhSearch search = {0};
    RhRemark reason = {0};

    rh_kl_game.solver->hint(STATE(state), &search, &plan, &reason);

    g_autofree char *text = rh_kl_test_format(&plan);
    g_autofree char *sentence = rh_remark_to_sentence(&reason);

    g_assert_cmpstr(text, ==, expected_plan);
    g_assert_cmpstr(sentence, ==, words);
}

static void test_reasons(void)
{
    RhKlState state = rh_kl_test_state(1, "KS QH | KH", "");

    assert_hint(&state, "move QH F",
                "Send the Q♥ up to its foundation. It is safe there: no other card will need to "
                "lie on it.");
    state = rh_kl_test_state(1, "KS | JH / QH | QS / KH", "");
    assert_hint(&state, "move QH 1",
                "Move the Q♥ on to the K♠. That turns up a card in pile 2. The game can still be "
                "won this way.");
    state = rh_kl_test_state(3, "KS", "/ KH QH QS");
    assert_hint(&state, "draw",
                "Draw from the stock. The stock still has cards that you have not seen. The game "
                "can still be won this way.");
}

static void test_no_progress(void)
{
    RhSearch search = {0};
    int stuck = 0;

    for (int seed = 0; seed < 30; seed++) {
        RhKlState state = rh_kl_test_deal(3, seed);

        rh_kl_test_let_play(&state, "greedy", 1000, &search);
        if (state.phase != RH_KL_PHASE_PLAYING || rh_kl_can_progress(&state))
            continue;
        stuck++;
        assert_hint(&state, "",
                    "No move makes progress. However the cards are drawn or moved about, none can "
                    "be turned up or played from the waste.");
        g_assert_cmpint(rh_kl_trial_verdict(&state, 0), ==, RH_VERDICT_UNWINNABLE);
    }
    g_assert_cmpint(stuck, >, 5);
}

static void test_hints_win(void)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};
    const int games = rh_test_rounds(24, 60);
    int won = 0;
    int lost = 0;

    for (int seed = 0; seed < games; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);

        rh_kl_test_let_play(&state, seed % 4 < 2 ? "random" : "greedy", seed % 3 * 30, &search);

        const RhVerdict verdict = rh_kl_trial_verdict(&state, QUICK);

        if (verdict == RH_VERDICT_UNKNOWN)
            continue;
        rh_kl_trial_follow_hints(&state, NULL);
        g_assert_cmpint(state.phase == RH_KL_PHASE_WON, ==, verdict == RH_VERDICT_WINNABLE);
        g_assert_false(rh_kl_can_progress(&state));
        won += verdict == RH_VERDICT_WINNABLE;
        lost += verdict == RH_VERDICT_UNWINNABLE;
    }
    g_assert_cmpint(won, >, games * 5 / 12);
    g_assert_cmpint(lost, >, games / 20);
}

/* Every point that following hints loses to a redeal was named beforehand. */
static void test_redeals_are_priced(void)
{
    int paid = 0;

    for (int seed = 0; seed < rh_test_rounds(4, 40); seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);

        for (guint count = 1; count > 0 && state.phase == RH_KL_PHASE_PLAYING;) {
            const int before = state.points[RH_KL_DEED_REDEAL];
            g_auto(RhActions) plan = {0};
            RhRemark reason = {0};

            rh_kl_game.solver->hint(STATE(&state), &(RhSearch){.budget = QUICK}, &plan, &reason);
            for (count = 0; count < plan.len; count++)
                rh_kl_test_act(&state, &plan.items[count]);

            const int price = before - state.points[RH_KL_DEED_REDEAL];
            g_autofree char *words = g_strdup_printf("costs %d points", price);

            g_assert_cmpint(strstr(reason.detail, price ? words : "costs") != NULL, ==, price > 0);
            paid += price > 0;
        }
    }
    g_assert_cmpint(paid, >, 0);
}

static void test_solve_gives_a_winning_line(void)
{
    int won = 0;

    for (int seed = 0; seed < 20; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);
        RhSearch search = {.budget = QUICK};
        g_auto(RhActions) line = {0};
        const RhVerdict verdict = rh_kl_game.solver->solve(STATE(&state), &search, &line);

        for (guint i = 0; i < line.len; i++)
            rh_kl_test_act(&state, &line.items[i]);
        g_assert_cmpint(state.phase == RH_KL_PHASE_WON, ==, verdict == RH_VERDICT_WINNABLE);
        won += verdict == RH_VERDICT_WINNABLE;
    }
    g_assert_cmpint(won, >, 10);
}

static guint64 pick(const char *settings, guint64 start)
{
    static guint64 picks;
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_kl_game, 0, settings);
    /* Another generator each time, which must make no difference. */
    RhSearch search = {.rng = rh_rng_seeded(++picks)};

    return rh_kl_game.solver->pick_seed(setup->rules, start, &search);
}

static void test_pick_seed(void)
{
    int skipped = 0;

    for (guint64 start = 0; start < 30; start++) {
        const guint64 seed = pick("draw=3", start);
        const RhKlState state = rh_kl_test_deal(3, seed);

        g_assert_cmpuint(seed, >=, start);
        g_assert_cmpuint(seed, ==, pick("draw=3", start));
        g_assert_cmpint(rh_kl_trial_verdict(&state, 0), ==, RH_VERDICT_WINNABLE);
        g_assert_cmpuint(pick("deals=any", start), ==, start);
        skipped += seed > start;
    }
    g_assert_cmpint(skipped, >, 0);
    g_assert_cmpuint(pick("deals=easy", RH_MAX_SEED), <=, RH_MAX_SEED);
    g_assert_cmpuint(pick("deals=hard", RH_MAX_SEED), <=, RH_MAX_SEED);
}

static int greedy_wins(const char *settings)
{
    RhSearch search = {0};
    guint64 next = 0;
    int wins = 0;

    for (int i = 0; i < 25; i++) {
        const guint64 seed = pick(settings, next);
        RhKlState state = rh_kl_test_deal(1, seed);

        rh_kl_test_let_play(&state, "greedy", 1000, &search);
        wins += state.phase == RH_KL_PHASE_WON;
        next = seed + 1;
    }
    return wins;
}

static void test_grades_follow_win_rates(void)
{
    const int medium = greedy_wins("deals=medium");

    g_assert_cmpint(greedy_wins("deals=easy"), >, medium);
    g_assert_cmpint(greedy_wins("deals=hard"), <, medium);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hints/reasons", test_reasons);
    g_test_add_func("/hints/no-progress", test_no_progress);
    g_test_add_func("/hints/win-and-never-loop", test_hints_win);
    g_test_add_func("/hints/redeals-are-priced", test_redeals_are_priced);
    g_test_add_func("/hints/solve", test_solve_gives_a_winning_line);
    g_test_add_func("/deals/pick-seed", test_pick_seed);
    g_test_add_func("/deals/grades", test_grades_follow_win_rates);
    return g_test_run();
}
