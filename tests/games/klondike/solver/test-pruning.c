/* No shortcut may change a verdict. A long run checks two hundred times as many positions. */
#include "games/klondike/solver/solver.h"
#include "plain-search.h"
#include "replay.h"
#include "support/support.h"

typedef struct {
    guint won;
    guint lost;
} Tally;

static int scaled(int count)
{
    return rh_test_rounds(count, 200 * count);
}

static RhVerdict solve(const RhKlPosition *position, guint pruning, guint64 budget, GArray *line)
{
    g_autoptr(RhKlSolver) solver = rh_kl_solver_new_with((RhKlPruning)pruning);

    return rh_kl_solver_solve(solver, position, &(RhSearch){.budget = budget}, line);
}

/* With no rule, with every rule, and with each one alone and left out. */
static void check_rules(const RhKlPosition *position, RhVerdict expected, Tally *tally)
{
    g_autoptr(GArray) line = rh_kl_test_line_new();

    if (expected == RH_VERDICT_UNKNOWN)
        return;
    g_assert_cmpint(solve(position, 0, 0, NULL), ==, expected);
    for (guint rule = 1; rule < RH_KL_PRUNE_ALL; rule <<= 1) {
        g_assert_cmpint(solve(position, rule, 0, NULL), ==, expected);
        g_assert_cmpint(solve(position, RH_KL_PRUNE_ALL ^ rule, 0, NULL), ==, expected);
    }
    g_assert_cmpint(solve(position, RH_KL_PRUNE_ALL, 0, line), ==, expected);
    g_assert_cmpint(rh_kl_test_line_wins(position, line), ==, expected == RH_VERDICT_WINNABLE);
    tally->won += expected == RH_VERDICT_WINNABLE;
    tally->lost += expected == RH_VERDICT_UNWINNABLE;
}

static void check_tally(const Tally *tally, int tried)
{
    g_test_message("%u winnable and %u unwinnable of %d", tally->won, tally->lost, tried);
    g_assert_cmpuint(tally->won, >, tried / 10);
    g_assert_cmpuint(tally->lost, >, tried / 10);
}

/* Most small positions are easy wins, which say little about pruning. */
static RhKlPosition claimed_as(RhRng *rng, int cards, int number)
{
    const RhVerdict wanted = number % 4 < 2 ? RH_VERDICT_UNWINNABLE : RH_VERDICT_WINNABLE;

    for (;;) {
        const RhKlPosition position = rh_kl_test_small_position(rng, cards, number % 2 ? 3 : 1);

        if (solve(&position, RH_KL_PRUNE_ALL, 2000, NULL) == wanted)
            return position;
    }
}

static void test_against_plain_search(void)
{
    RhRng rng = rh_rng_seeded(1);
    const int count = scaled(75);
    Tally tally = {0};

    for (int i = 0; i < count; i++) {
        const RhKlPosition position = claimed_as(&rng, 16 + i % 17, i);

        check_rules(&position, rh_kl_test_plain_search(&position, 3000), &tally);
    }
    check_tally(&tally, count);
}

/* Too large for the plain search, but large enough for restarts and for trying draw one. */
static void test_against_no_pruning(void)
{
    RhRng rng = rh_rng_seeded(2);
    const int count = scaled(150);
    Tally tally = {0};

    for (int i = 0; i < count; i++) {
        const RhKlPosition position = claimed_as(&rng, 30 + i % 17, i);

        check_rules(&position, solve(&position, 0, 5000, NULL), &tally);
    }
    check_tally(&tally, count);
}

/* A wrong rule shows only where it cuts the last way to win. So these games are played at random
 * for as long as they stay winnable, and every loss that is claimed on the way is checked. */
static void test_on_the_brink(void)
{
    RhRng rng = rh_rng_seeded(3);
    const int count = scaled(30);
    guint confirmed = 0;

    for (int i = 0; i < count; i++) {
        RhKlCard deck[RH_KL_CARDS];
        RhKlPosition position;
        RhKlMove moves[RH_KL_MOVES_MAX];

        rh_kl_deck_shuffle(deck, rh_rng_seeded((guint64)i));
        rh_kl_position_deal(&position, deck, i % 2 ? 3 : 1);
        if (solve(&position, RH_KL_PRUNE_ALL, 2000, NULL) != RH_VERDICT_WINNABLE)
            continue;
        for (int step = 0; step < 400; step++) {
            RhKlPosition next = position;

            rh_kl_position_play(&next,
                                moves[rh_rng_below(&rng, rh_kl_position_moves(&next, moves))]);

            const RhVerdict verdict = solve(&next, RH_KL_PRUNE_ALL, 500, NULL);

            if (verdict == RH_VERDICT_WINNABLE) {
                position = next;
            } else if (verdict == RH_VERDICT_UNWINNABLE) {
                const RhVerdict unpruned = solve(&next, 0, 3000, NULL);

                g_assert_cmpint(unpruned, !=, RH_VERDICT_WINNABLE);
                confirmed += unpruned == RH_VERDICT_UNWINNABLE;
            }
        }
    }
    g_test_message("%u losses confirmed in %d games", confirmed, count);
    g_assert_cmpuint(confirmed, >, count / 2);
}

static void test_safe_moves_keep_a_win(void)
{
    RhRng rng = rh_rng_seeded(4);
    const int count = scaled(1500);
    guint checked = 0;

    for (int i = 0; i < count; i++) {
        const RhKlPosition position = rh_kl_test_small_position(&rng, 20 + i % 17, i % 2 ? 3 : 1);

        for (int card = 0; card < RH_KL_CARDS; card++) {
            RhKlPosition next = position;

            if (!rh_kl_position_is_safe(&position, (RhKlCard)card) ||
                solve(&position, 0, 2000, NULL) != RH_VERDICT_WINNABLE)
                continue;
            rh_kl_position_play(&next, (RhKlMove){(RhKlCard)card, RH_KL_FOUNDATION});
            g_assert_cmpint(solve(&next, 0, 0, NULL), ==, RH_VERDICT_WINNABLE);
            checked++;
        }
    }
    g_test_message("%u safe moves", checked);
    g_assert_cmpuint(checked, >, count / 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pruning/plain-search", test_against_plain_search);
    g_test_add_func("/pruning/no-pruning", test_against_no_pruning);
    g_test_add_func("/pruning/brink", test_on_the_brink);
    g_test_add_func("/pruning/safe-moves", test_safe_moves_keep_a_win);
    return g_test_run();
}
