#include "cli/simulation.h"

#include "cli/batch.h"

#include <glib/gi18n.h>

/* The games are cut into parts by their number alone, so that sums round alike for any jobs. */
enum { MAX_PARTS = 512 };

enum { BOT_PURPOSE = 0x73696d };

static guint part_count(const RhSimulation *simulation)
{
    return (guint)MIN(simulation->games, MAX_PARTS);
}

static guint64 first_game_of(const RhSimulation *simulation, guint part)
{
    return (guint64)simulation->games * part / part_count(simulation);
}

static gboolean is_cooperative(const RhOptions *options)
{
    const int index = rh_options_find(options, "mode");
    g_autofree char *mode = index >= 0 ? rh_options_format(options, index) : NULL;

    return g_strcmp0(mode, "co-op") == 0;
}

static void tally_game(const RhGame *game, const RhState *state, gboolean cooperative,
                       RhTally *tally)
{
    const RhOutcome outcome = rh_game_outcome(game, state);
    const int sharers = cooperative ? 1 : __builtin_popcount(outcome.winners);
    RhCounters counters;

    tally->given_up += !outcome.over;
    for (int seat = 0; seat < outcome.seats; seat++) {
        RhSeatTally *own = &tally->seats[seat];

        rh_sample_add(&own->score, outcome.scores[seat]);
        rh_sample_add(&own->win, outcome.winners >> seat & 1 ? 1.0 / sharers : 0);
        counters.len = 0;
        game->count(state, seat, &counters);
        for (guint i = 0; i < counters.len; i++)
            rh_sample_add(&own->counters[i], counters.items[i].value);
    }
}

static gpointer play_part(guint part, gconstpointer data)
{
    const RhSimulation *simulation = data;
    const RhSetup *setup = simulation->setup;
    const gboolean cooperative = is_cooperative(&setup->options);
    const double start = rh_thread_cpu_seconds();
    g_autoptr(RhState) state = rh_setup_blank(setup);
    RhTally *tally = g_new0(RhTally, 1);

    for (guint64 i = first_game_of(simulation, part); i < first_game_of(simulation, part + 1);
         i++) {
        RhSearch search = {.rng = rh_rng_derived(setup->seed + i, BOT_PURPOSE)};

        rh_setup_deal(setup, setup->seed + i, state);
        rh_sample_add(&tally->actions,
                      rh_bots_play_out(setup->game, simulation->bots, state, &search));
        tally_game(setup->game, state, cooperative, tally);
    }
    tally->cpu_seconds = rh_thread_cpu_seconds() - start;
    return tally;
}

static void merge_part(guint part, gpointer result, gpointer data)
{
    RhSimulation *simulation = data;
    RhTally *total = &simulation->tally;
    g_autofree RhTally *more = result;

    for (int seat = 0; seat < simulation->seats; seat++) {
        rh_sample_merge(&total->seats[seat].score, &more->seats[seat].score);
        rh_sample_merge(&total->seats[seat].win, &more->seats[seat].win);
        for (guint i = 0; i < simulation->counters.len; i++)
            rh_sample_merge(&total->seats[seat].counters[i], &more->seats[seat].counters[i]);
    }
    rh_sample_merge(&total->actions, &more->actions);
    total->given_up += more->given_up;
    total->cpu_seconds += more->cpu_seconds;
}

void rh_simulation_run(RhSimulation *simulation, int jobs)
{
    const gint64 start = g_get_monotonic_time();
    g_autoptr(RhState) state = rh_setup_start(simulation->setup, NULL);

    simulation->setup->game->count(state, 0, &simulation->counters);
    rh_batch_run(&(RhBatch){.activity = _("Playing"),
                            .count = part_count(simulation),
                            .jobs = jobs,
                            .work = play_part,
                            .collect = merge_part,
                            .data = simulation});
    simulation->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}
