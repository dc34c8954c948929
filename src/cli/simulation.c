#include "cli/simulation.h"

#include "cli/batch.h"
#include "cli/match.h"
#include "engine/language.h"
#include "log/cursor.h"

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

static void add_stand_ins(RhSeatTally *tally, guint64 count, const char *first_fault)
{
    if (count > 0 && tally->stand_ins == 0)
        RH_FORMAT(tally->first_fault, "%s", first_fault);
    tally->stand_ins += count;
}

/* Outside programs are told the events, so their games need a document. Returns the actions. */
static guint play_with_programs(const RhSimulation *simulation, guint64 seed, RhState *state,
                                RhTally *tally)
{
    /* Every game shares the content, and json-glib does not count its references atomically. */
    static GMutex content_lock;

    g_mutex_lock(&content_lock);

    RhSetup *setup = rh_setup_with_seed(simulation->setup, seed);
    RhMatch *match = rh_match_new(setup, simulation->seating, NULL);

    g_mutex_unlock(&content_lock);
    rh_match_run(match);
    rh_match_dismiss(match);

    RhEventLog *log = rh_document_get_log(match->document);
    const guint actions = rh_event_log_get_action_count(log);

    /* Not a copy of the document's state, which points to rules that are about to go. */
    memset(state, 0, setup->game->state_size);
    setup->game->blank(simulation->setup->rules, state);
    for (guint i = 0; i < rh_event_log_get_length(log); i++)
        setup->game->fold(state, rh_event_log_get_event(log, i));
    for (int seat = 0; seat < simulation->seats; seat++)
        add_stand_ins(&tally->seats[seat], match->outsiders[seat].stand_ins,
                      match->outsiders[seat].first_fault);
    g_mutex_lock(&content_lock);
    rh_match_free(match);
    rh_setup_unref(setup);
    g_mutex_unlock(&content_lock);
    return actions;
}

static guint play_without_log(const RhSimulation *simulation, guint64 seed, RhState *state)
{
    RhSearch search = {.rng = rh_rng_derived(seed, BOT_PURPOSE)};

    rh_setup_deal(simulation->setup, seed, state);
    return rh_bots_play_out(simulation->setup->game, simulation->seating->bots, state, &search);
}

static gpointer play_part(guint part, gconstpointer data)
{
    const RhSimulation *simulation = data;
    const RhSetup *setup = simulation->setup;
    const gboolean cooperative = is_cooperative(&setup->options);
    const gboolean programs = rh_seating_has_programs(simulation->seating);
    const double start = rh_thread_cpu_seconds();
    g_autoptr(RhState) state = rh_setup_blank(setup);
    RhTally *tally = g_new0(RhTally, 1);

    for (guint64 i = first_game_of(simulation, part); i < first_game_of(simulation, part + 1);
         i++) {
        const guint64 seed = setup->seed + i;

        rh_sample_add(&tally->actions, programs ? play_with_programs(simulation, seed, state, tally)
                                                : play_without_log(simulation, seed, state));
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
        add_stand_ins(&total->seats[seat], more->seats[seat].stand_ins,
                      more->seats[seat].first_fault);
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
