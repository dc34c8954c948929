/* Lets the planner play unfiltered deals. Usage: bench-planner [DRAW [GAMES [FIRST_SEED
 * [BUDGET]]]]. The usual seeds were never used for tuning. */
#include "../fixture.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_GAMES = 1000, USUAL_FIRST_SEED = 1 };

static guint64 argument(int argc, char **argv, int index, guint64 usual)
{
    guint64 value = usual;

    if (index < argc &&
        !g_ascii_string_to_unsigned(argv[index], 10, 0, G_MAXUINT32, &value, NULL)) {
        g_printerr("“%s” is not a whole number\n", argv[index]);
        exit(EXIT_FAILURE);
    }
    return value;
}

int main(int argc, char **argv)
{
    const int draw = argument(argc, argv, 1, 3) == 1 ? 1 : 3;
    const guint64 games = argument(argc, argv, 2, USUAL_GAMES);
    const guint64 first = argument(argc, argv, 3, USUAL_FIRST_SEED);
    const guint64 budget = argument(argc, argv, 4, 0);
    guint64 wins = 0;
    guint64 actions = 0;
    double total = 0;
    double slowest = 0;

    for (guint64 seed = first; seed < first + games; seed++) {
        RhKlState state = rh_kl_test_deal(draw, seed);
        RhSearch search = {.rng = rh_rng_derived(seed, 1), .budget = budget};
        const double start = rh_test_cpu_seconds();

        rh_kl_test_let_play(&state, "planner", G_MAXINT, &search);

        const double seconds = rh_test_cpu_seconds() - start;

        total += seconds;
        slowest = MAX(slowest, seconds);
        wins += state.phase == RH_KL_PHASE_WON;
        actions += (guint64)state.moves;
    }

    const double count = (double)MAX(games, 1);
    const double rate = (double)wins / count;

    g_print("Draw %d, %.0f games from seed %" G_GUINT64_FORMAT ": %.1f%% won, +/- %.1f at 95%%%s\n",
            draw, count, first, 100 * rate, 196 * sqrt(rate * (1 - rate) / count),
            draw == 3 ? " (target 50%)" : "");
    g_print("CPU a game: mean %.3f s, most %.3f s (limit 3); fingerprint %" G_GUINT64_FORMAT
            " actions\n",
            total / count, slowest, actions);
    return EXIT_SUCCESS;
}
