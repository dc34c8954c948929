/* The solver under a limit on passes. */
#include "games/klondike/solver/solver.h"
#include "plain-search.h"
#include "replay.h"
#include "support/support.h"

static void test_agrees_with_plain_search(void)
{
    g_autoptr(RhKlSolver) solver = rh_kl_solver_new();
    g_autoptr(GArray) line = rh_kl_test_line_new();
    RhRng rng = rh_rng_seeded(15);
    int wins = 0, lost_to_the_limit = 0;

    for (int round = 0; round < rh_test_rounds(3000, 40000); round++) {
        RhKlPosition position = rh_kl_test_small_position(&rng, 20 + round % 13, round % 2 ? 3 : 1);

        if (position.talon_count < 6 ||
            rh_kl_solver_solve(solver, &position, &(RhSearch){0}, NULL) != RH_VERDICT_WINNABLE)
            continue;
        position.passes = (guint8)(1 + round / 2 % RH_KL_PASSES_MAX);

        const RhVerdict verdict = rh_kl_solver_solve(solver, &position, &(RhSearch){0}, line);

        if (verdict == RH_VERDICT_WINNABLE) {
            g_assert_true(rh_kl_test_line_wins(&position, line));
            wins++;
            continue;
        }

        const RhVerdict plain = rh_kl_test_plain_search(&position, rh_test_rounds(2000, 20000));

        g_assert_cmpint(verdict, ==, RH_VERDICT_UNWINNABLE);
        g_assert_cmpint(plain, !=, RH_VERDICT_WINNABLE);
        lost_to_the_limit += plain == verdict;
    }
    g_test_message("%d won, %d lost only to the limit", wins, lost_to_the_limit);
    g_assert_cmpint(wins, >, 100);
    g_assert_cmpint(lost_to_the_limit, >, 30);
}

/* Whole deals reach the shortcuts that only long searches use. */
static void test_whole_deals(void)
{
    g_autoptr(RhKlSolver) solver = rh_kl_solver_new();
    g_autoptr(RhKlSolver) unpruned = rh_kl_solver_new_with(0);
    g_autoptr(GArray) line = rh_kl_test_line_new();
    const RhSearch search = {.budget = rh_test_rounds(20000, 200000)};
    int wins = 0, losses = 0;

    for (int seed = 0; seed < rh_test_rounds(60, 1200); seed++) {
        RhKlCard deck[RH_KL_CARDS];
        RhKlPosition deal;

        rh_kl_deck_shuffle(deck, rh_rng_seeded(seed));
        rh_kl_position_deal(&deal, deck, seed % 2 ? 3 : 1);
        deal.passes = (guint8)(1 + seed / 2 % RH_KL_PASSES_MAX);

        const RhVerdict verdict = rh_kl_solver_solve(solver, &deal, &search, line);

        if (verdict == RH_VERDICT_WINNABLE) {
            g_assert_true(rh_kl_test_line_wins(&deal, line));
            wins++;
        } else if (verdict == RH_VERDICT_UNWINNABLE) {
            g_assert_cmpint(rh_kl_solver_solve(unpruned, &deal, &search, NULL), !=,
                            RH_VERDICT_WINNABLE);
            losses++;
        }
    }
    g_assert_cmpint(wins, >, 10);
    g_assert_cmpint(losses, >, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/passes/agrees-with-plain-search", test_agrees_with_plain_search);
    g_test_add_func("/passes/whole-deals", test_whole_deals);
    return g_test_run();
}
