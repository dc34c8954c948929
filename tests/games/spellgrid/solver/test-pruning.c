/* Every shortcut against a plain search, on random small levels. A long run tries many more. */
#include "fixture.h"
#include "games/spellgrid/solver/prospects.h"
#include "games/spellgrid/solver/solver.h"
#include "games/spellgrid/solver/stages.h"
#include "plain-search.h"
#include "random-level.h"
#include "replay.h"

enum { LEVELS_A_BATCH = 400, LONG_BATCHES = 150, POSITIONS = 500, BUDGET = 3000, AMPLE = 1000000 };

typedef struct {
    guint verdicts[3];
    guint dead_at_sight;
} Coverage;

/* rh_sg_solve() would settle most of these levels before it came to this stage. */
static RhVerdict explore(const RhSgState *state, RhSearch *search, RhActions *line)
{
    g_auto(RhActions) legs = {0};
    RhSgEffort effort = rh_sg_effort_of(search);
    RhSgSieve sieve;

    rh_sg_sieve_init(&sieve, state);

    const RhVerdict verdict = rh_sg_explore(state, RH_SG_ANY_WIN, &sieve, &effort, &legs);

    if (verdict == RH_VERDICT_WINNABLE)
        rh_sg_trim(state, &legs, &effort, line);
    return verdict;
}

static RhVerdict solve(const RhSgState *state, RhSearch *search, RhActions *line)
{
    return rh_sg_solve((const RhState *)state, search, line);
}

/* NULL, or what is wrong. */
static const char *find_fault(const RhState *state, RhSgPlainAnswer plain)
{
    static RhVerdict (*const searches[])(const RhSgState *, RhSearch *,
                                         RhActions *) = {rh_sg_solve_shortest, explore, solve};
    const gboolean is_known = plain.verdict != RH_VERDICT_UNKNOWN;
    RhVerdict agreed = plain.verdict;

    for (gsize i = 0; i < G_N_ELEMENTS(searches); i++) {
        g_auto(RhActions) line = {0};
        const RhVerdict verdict = searches[i](
            rh_sg_state(state), &(RhSearch){.budget = is_known ? AMPLE : BUDGET}, &line);

        if (verdict == RH_VERDICT_UNKNOWN && !is_known)
            continue;
        if (agreed != RH_VERDICT_UNKNOWN && verdict != agreed)
            return "the verdicts differ";
        agreed = verdict;
        if (verdict != RH_VERDICT_WINNABLE)
            continue;
        if (!rh_sg_line_wins(state, &line))
            return "a line does not win";
        if (line.len < plain.length ||
            (is_known && searches[i] == rh_sg_solve_shortest && line.len > plain.length))
            return "the lengths differ";
    }
    return NULL;
}

static void check_batch(guint64 seed, Coverage *coverage)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autoptr(GArray) problems = rh_problems_new();
    RhRng rng = rh_rng_seeded(seed);

    for (guint i = 0; i < LEVELS_A_BATCH; i++)
        g_ptr_array_add(levels, rh_sg_random_level(&rng, i));

    g_autofree char *joined = g_strjoinv(",", (char **)levels->pdata);
    g_autofree char *text = g_strconcat("[", joined, "]", NULL);

    rh_sg_game.solver->read_problems(&rh_sg_game, text, problems);
    for (guint i = 0; i < problems->len; i++) {
        const RhProblem *problem = &g_array_index(problems, RhProblem, i);
        const RhOptions options = rh_options_default(rh_sg_game.options);

        g_assert_cmpstr(problem->fault, ==, NULL);

        g_autoptr(RhSetup) setup =
            rh_setup_new_from_json(&rh_sg_game, 0, &options, problem->content, NULL);
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);
        const RhSgPlainAnswer plain =
            rh_sg_plain_search(rh_sg_state(state), rh_test_rounds(POSITIONS, 4 * POSITIONS));
        const char *fault = find_fault(state, plain);

        if (fault)
            g_test_fail_printf("%s in %s", fault, (const char *)levels->pdata[i]);
        coverage->verdicts[plain.verdict]++;
        coverage->dead_at_sight += !rh_sg_may_be_won(rh_sg_state(state));
    }
}

static void test_random_levels(void)
{
    const guint batches = rh_test_rounds(1, LONG_BATCHES), levels = batches * LEVELS_A_BATCH;
    Coverage coverage = {0};

    for (guint seed = 0; seed < batches && !g_test_failed(); seed++)
        check_batch(seed, &coverage);
    g_test_message("%u winnable, %u unwinnable and %u too large; %u dead at sight",
                   coverage.verdicts[RH_VERDICT_WINNABLE], coverage.verdicts[RH_VERDICT_UNWINNABLE],
                   coverage.verdicts[RH_VERDICT_UNKNOWN], coverage.dead_at_sight);
    if (g_test_failed())
        return;
    g_assert_cmpuint(coverage.verdicts[RH_VERDICT_WINNABLE], >, levels / 5);
    g_assert_cmpuint(coverage.verdicts[RH_VERDICT_UNWINNABLE], >, levels / 5);
    g_assert_cmpuint(coverage.dead_at_sight, >, levels / 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spellgrid/pruning/random-levels", test_random_levels);
    return g_test_run();
}
