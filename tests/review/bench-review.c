/* A full review on two threads with an empty cache, of games that the greedy bot played. */
#include "review/review.h"
#include "store/game-file.h"
#include "support/documents.h"
#include "support/family.h"
#include "support/support.h"

#include <stdio.h>

enum { GAMES = 5, THREADS = 2 };

typedef enum { FIRST_RESULTS, WALL, CPU, FIGURES } Figure;

static double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(const RhGame *game, guint index, double times[FIGURES][GAMES])
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, index + 1, NULL);
    RhSeat seats[RH_MAX_SEATS];

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        seats[seat] = (RhSeat){.bot = "greedy"};

    g_autoptr(RhDocument) document = rh_store_new_game(setup, seats, NULL, NULL, NULL);

    rh_test_document_run_bots(document);

    const double start = now(), cpu_start = rh_test_cpu_seconds();
    g_autoptr(RhReview) review = rh_review_new(document, RH_MAIN_LINE);

    rh_review_set_thread_count(review, THREADS);
    rh_review_start(review);
    while (rh_review_get_report(review)->by_seat[0].outlook->len < 2)
        g_main_context_iteration(NULL, TRUE);
    times[FIRST_RESULTS][index] = now() - start;
    rh_review_wait(review);
    times[WALL][index] = now() - start;
    times[CPU][index] = rh_test_cpu_seconds() - cpu_start;
}

int main(int argc, char **argv)
{
    static const char *const labels[] = {"first results", "whole review", "CPU"};

    rh_test_init_with_home(&argc, &argv);
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        double times[FIGURES][GAMES];

        if (!(*game)->evaluator || (argc > 1 && !g_str_equal(argv[1], (*game)->id)))
            continue;
        for (guint i = 0; i < GAMES; i++)
            measure(*game, i, times);
        for (int figure = 0; figure < FIGURES; figure++) {
            qsort(times[figure], GAMES, sizeof(double), compare_times);
            printf("%s, %s: median %.2f s, slowest of %d %.2f s\n", (*game)->id, labels[figure],
                   times[figure][GAMES / 2], GAMES, times[figure][GAMES - 1]);
        }
    }
    return 0;
}
