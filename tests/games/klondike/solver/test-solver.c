#include "../fixture.h"
#include "deal-table.h"
#include "games/klondike/solver/solver.h"
#include "replay.h"

#include <string.h>

static RhVerdict solve(const RhKlPosition *position, guint64 budget, GArray *line)
{
    g_autoptr(RhKlSolver) solver = rh_kl_solver_new();

    return rh_kl_solver_solve(solver, position, &(RhSearch){.budget = budget}, line);
}

static void test_shared_deals(gconstpointer data)
{
    g_autoptr(GArray) deals = rh_kl_test_deals(GPOINTER_TO_INT(data));
    g_autoptr(GArray) line = rh_kl_test_line_new();
    guint decided = 0;

    if (!deals) {
        g_test_skip("The deals in ../shared/klondike are absent");
        return;
    }
    for (guint i = 0; i < deals->len; i++) {
        const RhKlTestDeal *deal = &g_array_index(deals, RhKlTestDeal, i);
        const RhVerdict verdict = solve(&deal->position, 5000, line);

        if (verdict == RH_VERDICT_UNKNOWN)
            continue;
        g_assert_cmpint(verdict, ==, deal->verdict);
        g_assert_cmpint(rh_kl_test_line_wins(&deal->position, line), ==,
                        verdict == RH_VERDICT_WINNABLE);
        decided++;
    }
    g_assert_cmpuint(decided, >, deals->len * 3 / 4);
}

static void test_won_already(void)
{
    const RhKlPosition won = {.foundations = {13, 13, 13, 13}, .draw = 3};
    g_autoptr(GArray) line = rh_kl_test_line_new();

    g_assert_cmpint(solve(&won, 1, line), ==, RH_VERDICT_WINNABLE);
    g_assert_cmpuint(line->len, ==, 0);
}

/* The jack of spades covers its own ten, and both red queens are up. */
static void test_brings_cards_down(void)
{
    const RhKlState state = rh_kl_test_state(3, "KS | | QS TS / JS", "/");
    g_autoptr(GArray) line = rh_kl_test_line_new();

    g_assert_cmpint(solve(&state.position, 0, line), ==, RH_VERDICT_WINNABLE);
    g_assert_true(rh_kl_test_line_wins(&state.position, line));
    /* A red king and its queen come down, the jack crosses, and six cards go up. */
    g_assert_cmpuint(line->len, ==, 9);
}

/* Some deals are lost only because draw three cannot reach a card; none the other way round. */
static void test_draw_matters(void)
{
    guint only_in_draw_one = 0;

    for (guint64 seed = 0; seed < 100; seed++) {
        RhKlPosition position = rh_kl_test_deal(3, seed).position;
        const RhVerdict three = solve(&position, 3000, NULL);

        position.draw = 1;

        const RhVerdict one = solve(&position, 3000, NULL);

        g_assert_false(three == RH_VERDICT_WINNABLE && one == RH_VERDICT_UNWINNABLE);
        only_in_draw_one += three == RH_VERDICT_UNWINNABLE && one == RH_VERDICT_WINNABLE;
    }
    g_assert_cmpuint(only_in_draw_one, >, 0);
}

static void test_refuses_bad_positions(void)
{
    const RhKlState state = rh_kl_test_deal(1, 1);
    RhKlPosition repeated = state.position;

    repeated.talon[0] = repeated.talon[1];
    g_assert_cmpint(solve(&state.position, 0, NULL), !=, RH_VERDICT_UNKNOWN);
    g_assert_cmpint(solve(&repeated, 0, NULL), ==, RH_VERDICT_UNKNOWN);

    const RhKlState view = rh_kl_test_view(&state);

    g_assert_cmpint(solve(&view.position, 0, NULL), ==, RH_VERDICT_UNKNOWN);
}

static RhKlPosition hard_deal(guint64 nodes)
{
    for (guint64 seed = 0;; seed++) {
        const RhKlPosition position = rh_kl_test_deal(3, seed).position;

        if (solve(&position, nodes, NULL) == RH_VERDICT_UNKNOWN)
            return position;
    }
}

static gboolean stop_at_second_poll(void *data)
{
    return ++*(int *)data >= 2;
}

static void test_budget_and_stop(void)
{
    g_autoptr(RhKlSolver) solver = rh_kl_solver_new();
    const RhKlPosition position = hard_deal(50000);
    int polls = 0;
    const RhSearch stopping = {.stop = stop_at_second_poll, .stop_data = &polls};

    g_assert_cmpint(rh_kl_solver_solve(solver, &position, &(RhSearch){.budget = 3000}, NULL), ==,
                    RH_VERDICT_UNKNOWN);
    g_assert_cmpuint(rh_kl_solver_nodes(solver), >=, 3000);
    g_assert_cmpuint(rh_kl_solver_nodes(solver), <, 4000);
    g_assert_cmpint(rh_kl_solver_solve(solver, &position, &stopping, NULL), ==, RH_VERDICT_UNKNOWN);
    g_assert_cmpint(polls, ==, 2);
    g_assert_cmpuint(rh_kl_solver_nodes(solver), <, 20000);
}

static void test_reuse_changes_nothing(void)
{
    g_autoptr(RhKlSolver) used = rh_kl_solver_new();
    g_autoptr(GArray) line = rh_kl_test_line_new();
    g_autoptr(GArray) expected = rh_kl_test_line_new();
    const RhSearch search = {.budget = 10000};

    for (guint64 seed = 0; seed < 40; seed++) {
        g_autoptr(RhKlSolver) fresh = rh_kl_solver_new();
        const RhKlPosition position = rh_kl_test_deal(seed % 2 ? 3 : 1, seed / 2).position;
        const RhVerdict verdict = rh_kl_solver_solve(fresh, &position, &search, expected);

        g_assert_cmpint(rh_kl_solver_solve(used, &position, &search, line), ==, verdict);
        g_assert_cmpuint(rh_kl_solver_nodes(used), ==, rh_kl_solver_nodes(fresh));
        g_assert_cmpmem(line->data, line->len * sizeof(RhKlMove), expected->data,
                        expected->len * sizeof(RhKlMove));
    }
}

static gboolean wins_without(const RhKlPosition *start, GArray *line, guint first, guint second)
{
    g_autoptr(GArray) shorter = g_array_copy(line);

    g_array_remove_index(shorter, second);
    if (first != second)
        g_array_remove_index(shorter, first);
    return rh_kl_test_line_wins(start, shorter);
}

/* No move of a card can be left out, alone or with that card's next move. */
static void assert_no_detour(const RhKlPosition *start, GArray *line)
{
    const RhKlMove *moves = &g_array_index(line, RhKlMove, 0);

    for (guint i = 0; i < line->len; i++) {
        guint next = i + 1;

        if (rh_kl_move_is_draw(moves[i]))
            continue;
        while (next < line->len && moves[next].card != moves[i].card)
            next++;
        g_assert_false(wins_without(start, line, i, i));
        g_assert_false(next < line->len && wins_without(start, line, i, next));
    }
}

/* No run of draws passes the card that it is after. */
static void assert_no_idle_pass(RhKlPosition position, const GArray *line)
{
    guint32 passed = 0;

    for (guint i = 0; i < line->len; i++) {
        const RhKlMove move = g_array_index(line, RhKlMove, i);

        passed = rh_kl_move_is_draw(move) ? passed | 1U << position.waste_count : 0;
        rh_kl_position_play(&position, move);
        g_assert_false(passed >> position.waste_count & 1);
    }
}

static void test_lines_are_tidy_and_win_in_the_game(void)
{
    g_autoptr(GArray) line = rh_kl_test_line_new();
    const guint64 count = rh_test_rounds(60, 3000);
    guint64 wins = 0;

    for (guint64 seed = 0; seed < count; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 3 : 1, seed);

        if (solve(&state.position, 5000, line) != RH_VERDICT_WINNABLE)
            continue;
        assert_no_detour(&state.position, line);
        assert_no_idle_pass(state.position, line);
        for (guint i = 0; i < line->len; i++) {
            const RhAction action = rh_kl_action(g_array_index(line, RhKlMove, i));

            rh_kl_test_act(&state, &action);
        }
        g_assert_cmpint(state.phase, ==, RH_KL_PHASE_WON);
        wins++;
    }
    g_assert_cmpuint(wins, >, count / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/solver/shared/draw1", GINT_TO_POINTER(1), test_shared_deals);
    g_test_add_data_func("/solver/shared/draw3", GINT_TO_POINTER(3), test_shared_deals);
    g_test_add_func("/solver/won-already", test_won_already);
    g_test_add_func("/solver/brings-cards-down", test_brings_cards_down);
    g_test_add_func("/solver/draw-matters", test_draw_matters);
    g_test_add_func("/solver/bad-positions", test_refuses_bad_positions);
    g_test_add_func("/solver/budget-and-stop", test_budget_and_stop);
    g_test_add_func("/solver/reuse", test_reuse_changes_nothing);
    g_test_add_func("/solver/tidy-lines", test_lines_are_tidy_and_win_in_the_game);
    return g_test_run();
}
