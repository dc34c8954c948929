/* Solves a range of deals, and prints a row of the table in docs/patience-solver.md for each game.
 *
 *     bench-solver FIRST LAST SECONDS [GAME[:KEY=VALUE,…]]…
 *
 * With no game it takes them all. The time is that of the solver, with its shortening and its
 * playing of the line. */
#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>

static gboolean has_passed(void *deadline)
{
    return rh_test_cpu_seconds() > *(double *)deadline;
}

static void measure(const char *spec, guint64 first, guint64 last, double seconds)
{
    g_auto(RhTestTable) table = rh_test_table_of(spec);
    g_autoptr(GString) lost = g_string_new(NULL);
    g_auto(RhActions) line = {0};
    const double start = rh_test_cpu_seconds();
    const double deals = (double)(last - first + 1);
    int counts[RH_VERDICT_UNWINNABLE + 1] = {0};
    double moves = 0;

    for (guint64 seed = first; seed <= last; seed++) {
        double deadline = rh_test_cpu_seconds() + seconds;
        RhSearch search = {.budget = G_MAXINT64, .stop = has_passed, .stop_data = &deadline};

        line.len = 0;
        rh_setup_deal(table.setup, seed, table.state);

        const RhVerdict verdict = table.game->solver->solve(table.state, &search, &line);

        counts[verdict]++;
        moves += line.len;
        if (verdict == RH_VERDICT_UNWINNABLE && counts[verdict] <= 2)
            g_string_append_printf(lost, " %" G_GUINT64_FORMAT, seed);
    }
    printf(
        "%-36s won %5.1f%% lost %5.1f%% open %5.1f%% mean %8.3f ms, %3.0f moves; first lost:%s\n",
        spec, 100 * counts[RH_VERDICT_WINNABLE] / deals,
        100 * counts[RH_VERDICT_UNWINNABLE] / deals, 100 * counts[RH_VERDICT_UNKNOWN] / deals,
        1000 * (rh_test_cpu_seconds() - start) / deals, moves / MAX(counts[RH_VERDICT_WINNABLE], 1),
        lost->str);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc >= 4, EXIT_FAILURE);

    const guint64 first = g_ascii_strtoull(argv[1], NULL, 10);
    const guint64 last = g_ascii_strtoull(argv[2], NULL, 10);
    const double seconds = g_ascii_strtod(argv[3], NULL);

    for (int i = 4; i < argc; i++)
        measure(argv[i], first, last, seconds);
    for (const RhGame *const *game = rh_test_patiences(); argc == 4 && *game; game++)
        measure((*game)->id, first, last, seconds);
    printf("peak memory %.0f MiB\n", rh_test_peak_mib());
    return EXIT_SUCCESS;
}
