/* Solves each level of ../shared/spellgrid, or of the file that is named, with a second of one
 * core. Usage: bench-solver [FILE]. */
#include "games/spellgrid/solver/solver.h"
#include "replay.h"
#include "support/support.h"

#include <stdlib.h>

enum { SKIPPED = 77, TARGET_PERCENT = 90, LIMIT_MIB = 256, LIMIT_MS = 1000 };

static double cpu_ms(void)
{
    return 1000 * rh_test_cpu_seconds();
}

static gboolean has_passed(void *deadline)
{
    return cpu_ms() >= *(const double *)deadline;
}

/* The length of the line that it found in time, or 0. */
static guint solve(const RhProblem *problem, double *ms)
{
    const RhOptions options = rh_options_default(rh_sg_game.options);

    g_assert_cmpstr(problem->fault, ==, NULL);

    g_autoptr(RhSetup) setup =
        rh_setup_new_from_json(&rh_sg_game, 0, &options, problem->content, NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_auto(RhActions) line = {0};
    const double start = cpu_ms();
    double deadline = start + LIMIT_MS;
    const RhVerdict verdict = rh_sg_solve(
        state, &(RhSearch){.budget = G_MAXINT64, .stop = has_passed, .stop_data = &deadline},
        &line);

    *ms = cpu_ms() - start;
    if (verdict == RH_VERDICT_WINNABLE)
        g_assert_true(rh_sg_line_wins(state, &line));
    else
        g_print("  %s: %s\n", problem->id,
                verdict == RH_VERDICT_UNKNOWN ? "unknown" : "unwinnable");
    return line.len;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv)
{
    g_autofree char *path =
        argc > 1 ? g_strdup(argv[1]) : rh_test_shared_path("spellgrid/levels.json");
    g_autoptr(GArray) problems = rh_problems_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    guint solved = 0, actions = 0;

    if (!path) {
        g_print("Skipped: the levels in ../shared/spellgrid are absent\n");
        return SKIPPED;
    }
    if (!g_file_get_contents(path, &text, NULL, &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    rh_sg_game.solver->read_problems(&rh_sg_game, text, problems);

    const guint count = problems->len;
    g_autofree double *ms = g_new(double, count);

    for (guint i = 0; i < count; i++) {
        const guint length = solve(&g_array_index(problems, RhProblem, i), &ms[i]);

        solved += length > 0;
        actions += length;
    }
    qsort(ms, count, sizeof *ms, compare_times);
    g_print("%u of %u levels solved (target %d%%), in %u actions\n", solved, count, TARGET_PERCENT,
            actions);
    g_print("Median %.1f ms, 90th percentile %.0f ms, slowest %.0f ms\n", ms[count / 2],
            ms[count * 9 / 10], ms[count - 1]);
    g_print("Peak memory: %.0f MiB (limit %d)\n", rh_test_peak_mib(), LIMIT_MIB);
    return 100 * solved < TARGET_PERCENT * count || rh_test_peak_mib() >= LIMIT_MIB;
}
