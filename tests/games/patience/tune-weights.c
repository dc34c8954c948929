/* Looks for better weights for the games given, and prints a row for solver/weights.c.
 *
 *     tune-weights SECONDS DEALS BUDGET GAME[:KEY=VALUE,…]…
 *
 * It is an evolution strategy: each round tries pairs of opposite changes on fresh deals, and steps
 * towards the better of each pair. Its seeds are far from those that the benchmarks use. */
#include "fixture.h"

#include "games/patience/solver/solver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_SEED = 5000000, PAIRS = 4, FIRST_GAME = 4, MOST_GAMES = 8 };

typedef struct {
    RhTestTable tables[MOST_GAMES];
    int games;
    int deals;
    guint64 budget;
} Trial;

static RhPtWeights rounded(const double *weights)
{
    RhPtWeights whole;

    for (int i = 0; i < RH_PT_WEIGHTS; i++)
        whole.of[i] = (gint16)lround(weights[i]);
    return whole;
}

/* The root of the nodes, so that a few hard deals do not drown the rest. Long lines count a little.
 */
static double pain(Trial *trial, const double *weights, guint64 first_seed)
{
    const RhPtWeights whole = rounded(weights);
    g_auto(RhPtLine) line = {0};
    double sum = 0;

    for (int deal = 0; deal < trial->deals; deal++) {
        RhTestTable *table = &trial->tables[deal % trial->games];
        RhPtEffort effort = {NULL, trial->budget};

        line.len = 0;
        rh_setup_deal(table->setup, first_seed + (guint64)deal, table->state);
        if (rh_pt_search(table->own->rules, &table->own->position, &whole, &effort, &line) ==
            RH_VERDICT_UNKNOWN)
            effort.nodes *= 2;
        sum += sqrt((double)effort.nodes + 2.0 * line.len);
    }
    return sum / trial->deals;
}

static void improve(Trial *trial, double *weights, double pace, RhRng *rng, guint64 first_seed)
{
    double changes[PAIRS][RH_PT_WEIGHTS], gains[PAIRS], spread = 1e-9;

    for (int pair = 0; pair < PAIRS; pair++) {
        double up[RH_PT_WEIGHTS], down[RH_PT_WEIGHTS];
        const guint64 seed = first_seed + (guint64)(pair * trial->deals);

        for (int i = 0; i < RH_PT_WEIGHTS; i++) {
            changes[pair][i] = (2 + 0.2 * fabs(weights[i])) * (rh_rng_below(rng, 2) ? 1 : -1);
            if (i == RH_PT_W_PERSISTENCE)
                changes[pair][i] = 0;
            up[i] = weights[i] + changes[pair][i];
            down[i] = weights[i] - changes[pair][i];
        }
        gains[pair] = pain(trial, down, seed) - pain(trial, up, seed);
        spread += gains[pair] * gains[pair] / PAIRS;
    }
    for (int pair = 0; pair < PAIRS; pair++) {
        for (int i = 0; i < RH_PT_WEIGHTS; i++)
            weights[i] += pace * changes[pair][i] * gains[pair] / sqrt(spread) / PAIRS;
    }
}

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc > FIRST_GAME && argc <= FIRST_GAME + MOST_GAMES, EXIT_FAILURE);

    const double seconds = g_ascii_strtod(argv[1], NULL);
    Trial trial = {.deals = (int)g_ascii_strtoll(argv[2], NULL, 10),
                   .budget = g_ascii_strtoull(argv[3], NULL, 10)};
    RhRng rng = rh_rng_seeded(trial.budget);
    double weights[RH_PT_WEIGHTS], first[RH_PT_WEIGHTS];
    int round = 0;

    for (int i = FIRST_GAME; i < argc; i++)
        trial.tables[trial.games++] = rh_test_table_of(argv[i]);
    for (int i = 0; i < RH_PT_WEIGHTS; i++)
        first[i] = weights[i] = rh_pt_weights_for(trial.tables[0].own->rules)->of[i];
    for (double used; (used = rh_test_cpu_seconds() / seconds) < 1; round++)
        improve(&trial, weights, 0.9 - 0.75 * used, &rng,
                FIRST_SEED + (guint64)(round * PAIRS * trial.deals));
    trial.deals *= 12;
    printf("%s: %d rounds, from %.2f to %.2f\n{{", argv[FIRST_GAME], round,
           pain(&trial, first, FIRST_SEED / 2), pain(&trial, weights, FIRST_SEED / 2));
    for (int i = 0; i < RH_PT_WEIGHTS; i++)
        printf(i + 1 < RH_PT_WEIGHTS ? "%d, " : "%d}}\n", rounded(weights).of[i]);
    while (trial.games > 0)
        rh_test_table_clear(&trial.tables[--trial.games]);
    return EXIT_SUCCESS;
}
