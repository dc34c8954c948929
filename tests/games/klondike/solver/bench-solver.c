/* Decides every deal in ../shared/klondike on one core, lines included, and compares the CPU time
 * with lonelybot's. Usage: bench-solver [YARDSTICK_MS]. Without the argument it compiles and times
 * the yardstick there. */
#include "deal-table.h"
#include "games/klondike/solver/solver.h"
#include "replay.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <stdlib.h>

enum { SKIPPED = 77, YARDSTICK_RUNS_A_FILE = 5 };

typedef struct {
    int draw;
    double target; /* in yardsticks */
    double peer;
} Target;

typedef struct {
    GArray *ours; /* milliseconds a deal */
    GArray *peers;
    guint64 nodes;
    guint verdicts[3];
    guint faults;
} Results;

typedef struct {
    char *program;
    double total_ms;
    int runs;
} Yardstick;

static char *run(const char *const *argv)
{
    g_autofree char *output = NULL;
    int status = 0;

    if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                      &status, NULL) ||
        !g_spawn_check_wait_status(status, NULL))
        return NULL;
    return g_steal_pointer(&output);
}

static char *compile_yardstick(const char *folder)
{
    g_autofree char *source = rh_test_shared_path("klondike/yardstick.c");
    g_autofree char *program = g_build_filename(folder, "yardstick", NULL);
    g_autofree char *output =
        source ? run((const char *[]){"cc", "-O2", source, "-o", program, NULL}) : NULL;

    return output ? g_steal_pointer(&program) : NULL;
}

static void time_yardstick(Yardstick *yardstick)
{
    g_autofree char *output =
        yardstick->program ? run((const char *[]){yardstick->program, NULL}) : NULL;

    if (output) {
        yardstick->total_ms += g_ascii_strtod(output, NULL);
        yardstick->runs++;
    }
}

static void measure(const GArray *deals, Yardstick *yardstick, Results *results)
{
    g_autoptr(RhKlSolver) solver = rh_kl_solver_new();
    g_autoptr(GArray) line = rh_kl_test_line_new();

    for (guint i = 0; i < deals->len; i++) {
        const RhKlTestDeal *deal = &g_array_index(deals, RhKlTestDeal, i);

        if (i % MAX(deals->len / YARDSTICK_RUNS_A_FILE, 1) == 0)
            time_yardstick(yardstick);

        const double start = rh_test_cpu_seconds();
        const RhVerdict verdict = rh_kl_solver_solve(solver, &deal->position, &(RhSearch){0}, line);
        const double ms = 1000 * (rh_test_cpu_seconds() - start);

        g_array_append_val(results->ours, ms);
        g_array_append_val(results->peers, deal->peer_ms);
        results->nodes += rh_kl_solver_nodes(solver);
        results->verdicts[verdict]++;
        if (verdict != deal->verdict ||
            (verdict == RH_VERDICT_WINNABLE && !rh_kl_test_line_wins(&deal->position, line))) {
            g_print("  %s: undecided or wrong\n", deal->id);
            results->faults++;
        }
    }
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Returns the total. */
static double print_times(const char *name, GArray *times)
{
    const double *ms = &g_array_index(times, double, 0);
    double total = 0;

    g_array_sort(times, compare_times);
    for (guint i = 0; i < times->len; i++)
        total += ms[i];
    g_print("  %-28s median %.3f ms, mean %.2f ms, 99th percentile %.0f ms, total %.2f s\n", name,
            ms[times->len / 2], total / times->len, ms[times->len * 99 / 100 - 1], total / 1000);
    return total;
}

/* Returns the total time, and adds to `faults`. */
static double bench_file(const GArray *deals, Yardstick *yardstick, guint *faults)
{
    g_autoptr(GArray) ours = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) peers = g_array_new(FALSE, FALSE, sizeof(double));
    Results results = {ours, peers};

    measure(deals, yardstick, &results);
    g_print("  %u winnable, %u unwinnable, %u unknown; fingerprint %" G_GUINT64_FORMAT " nodes\n",
            results.verdicts[RH_VERDICT_WINNABLE], results.verdicts[RH_VERDICT_UNWINNABLE],
            results.verdicts[RH_VERDICT_UNKNOWN], results.nodes);
    *faults += results.faults;
    print_times("lonelybot, on its machine:", peers);
    return print_times("Roundhouse, here:", ours);
}

static int bench(Yardstick *yardstick)
{
    static const Target targets[] = {{3, 37, 75}, {1, 5, 10.4}};
    double totals[G_N_ELEMENTS(targets)];
    guint faults = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        g_autoptr(GArray) deals = rh_kl_test_deals(targets[i].draw);

        if (!deals) {
            g_print("Skipped: the deals in ../shared/klondike are absent\n");
            return SKIPPED;
        }
        g_print("draw%d.tsv\n", targets[i].draw);
        totals[i] = bench_file(deals, yardstick, &faults);
    }
    g_print("Peak memory: %.0f MiB (limit 256)\n", rh_test_peak_mib());
    if (yardstick->total_ms > 0) {
        const double ms = yardstick->total_ms / yardstick->runs;

        g_print("Yardstick: %.0f ms\n", ms);
        for (gsize i = 0; i < G_N_ELEMENTS(targets); i++)
            g_print("draw%d.tsv: %.2f yardsticks (target %g, lonelybot %g)\n", targets[i].draw,
                    totals[i] / ms, targets[i].target, targets[i].peer);
    } else {
        g_print("No yardstick: give its time in milliseconds as the argument\n");
    }
    return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return bench(&(Yardstick){.total_ms = g_ascii_strtod(argv[1], NULL), .runs = 1});

    g_autofree char *folder = g_dir_make_tmp("yardstick-XXXXXX", NULL);
    g_autofree char *program = folder ? compile_yardstick(folder) : NULL;
    const int status = bench(&(Yardstick){.program = program});

    if (program)
        g_remove(program);
    if (folder)
        g_rmdir(folder);
    return status;
}
