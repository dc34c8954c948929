/* How the bots and the hints play, and how soon a winnable deal is found.
 *
 *     bench-advice bots|deals COUNT [GAME[:KEY=VALUE,…]]…
 */
#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>

static void measure_bots(RhTestTable *table, int count)
{
    int hinted = 0, circled = 0, hints = 0;
    double hint_seconds = 0;

    for (const RhBot *const *bot = table->game->bots + 1; *bot; bot++) {
        int wins = 0;

        for (int seed = 1; seed <= count; seed++) {
            rh_setup_deal(table->setup, (guint64)seed, table->state);
            rh_bots_play_out(table->game, bot, table->state, &(RhSearch){0});
            wins += table->own->phase == RH_PT_PHASE_WON;
        }
        printf(" %s %d,", (*bot)->name, wins);
    }
    for (int seed = 1; seed <= count; seed++) {
        const double start = rh_test_cpu_seconds();

        rh_setup_deal(table->setup, (guint64)seed, table->state);
        circled += !rh_test_follow_hints(table);
        hinted += table->own->phase == RH_PT_PHASE_WON;
        hints += table->own->tallies[RH_PT_TALLY_MOVES];
        hint_seconds += rh_test_cpu_seconds() - start;
    }
    printf(" hints %d of %d; %d in circles; %.1f ms a hint\n", hinted, count, circled,
           1000 * hint_seconds / MAX(hints, 1));
}

static void measure_deals(RhTestTable *table, int count)
{
    double total = 0, longest = 0;

    for (guint64 i = 1; i <= (guint64)count; i++) {
        const double start = rh_test_cpu_seconds();

        table->game->solver->pick_seed(table->setup->rules, 1000 * i, &(RhSearch){0});

        const double seconds = rh_test_cpu_seconds() - start;

        total += seconds;
        longest = MAX(longest, seconds);
    }
    printf(" mean %.1f ms, longest %.1f ms\n", 1000 * total / count, 1000 * longest);
}

static void measure(const char *part, const char *spec, int count)
{
    g_auto(RhTestTable) table = rh_test_table_of(spec);

    printf("%-24s", spec);
    (g_str_equal(part, "bots") ? measure_bots : measure_deals)(&table, count);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc >= 3, EXIT_FAILURE);

    const int count = (int)g_ascii_strtoll(argv[2], NULL, 10);

    for (int i = 3; i < argc; i++)
        measure(argv[1], argv[i], count);
    for (const RhGame *const *game = rh_test_patiences(); argc == 3 && *game; game++)
        measure(argv[1], (*game)->id, count);
    return EXIT_SUCCESS;
}
