#include "cli/simulation.h"

#include "cli/batch.h"
#include "cli/match.h"
#include "engine/json.h"
#include "engine/language.h"
#include "log/head.h"
#include "session/intents.h"

#include <time.h>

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

/* A game that shares no JSON with the others, whose references json-glib does not count
 * atomically. */
static RhSetup *set_up_apart(const RhSimulation *simulation, guint64 seed)
{
    const RhSetup *first = simulation->setup;
    g_autoptr(JsonNode) content = simulation->content_text
                                      ? rh_json_parse(simulation->content_text, -1, NULL)
                                      : json_node_new(JSON_NODE_NULL);

    return rh_setup_new_from_json(first->game, seed, &first->options, content, NULL);
}

static void play_hosted(const RhSimulation *simulation, guint64 seed, RhTally *tally)
{
    g_autoptr(RhSetup) setup = set_up_apart(simulation, seed);
    g_autoptr(RhMatch) match = rh_match_new(setup, simulation->seating, NULL);
    RhHead *head = rh_document_head(rh_host_get_document(match->host));
    RhOutsideBot *const *first = match->outsiders;

    while (!*first)
        first++;
    rh_client_attend((*first)->client, &(RhAttention){.watching = TRUE, .seen = RH_SEES_AT_ONCE});
    rh_match_run(match, (*first)->client);
    rh_sample_add(&tally->actions, rh_head_get_number(head));
    tally_game(setup->game, rh_head_get_state(head), is_cooperative(&setup->options), tally);
    for (int seat = 0; seat < simulation->seats; seat++) {
        const RhOutsideBot *bot = match->outsiders[seat];

        if (bot)
            add_stand_ins(&tally->seats[seat], bot->stand_ins, bot->first_fault);
    }
}

/* Outside programs are told the events, so their games need a host. */
static gpointer play_part_hosted(guint part, gconstpointer data)
{
    const RhSimulation *simulation = data;
    g_autoptr(GMainContext) context = g_main_context_new();
    RhTally *tally = g_new0(RhTally, 1);

    g_main_context_push_thread_default(context);
    for (guint64 i = first_game_of(simulation, part); i < first_game_of(simulation, part + 1); i++)
        play_hosted(simulation, simulation->setup->seed + i, tally);
    g_main_context_pop_thread_default(context);
    return tally;
}

static gpointer play_part_without_log(guint part, gconstpointer data)
{
    const RhSimulation *simulation = data;
    const RhSetup *setup = simulation->setup;
    const gboolean cooperative = is_cooperative(&setup->options);
    g_autoptr(RhState) state = rh_setup_blank(setup);
    RhTally *tally = g_new0(RhTally, 1);

    for (guint64 i = first_game_of(simulation, part); i < first_game_of(simulation, part + 1);
         i++) {
        RhSearch search = {.rng = rh_rng_derived(setup->seed + i, BOT_PURPOSE)};

        rh_setup_deal(setup, setup->seed + i, state);
        rh_sample_add(&tally->actions,
                      rh_bots_play_out(setup->game, simulation->seating->bots, state, &search));
        tally_game(setup->game, state, cooperative, tally);
    }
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
}

void rh_simulation_run(RhSimulation *simulation, int jobs)
{
    const gint64 start = g_get_monotonic_time();
    const clock_t cpu_start = clock();
    const gboolean hosted = rh_seating_has_programs(simulation->seating);
    JsonNode *content = simulation->setup->content;
    g_autofree char *content_text =
        hosted && !JSON_NODE_HOLDS_NULL(content) ? rh_json_to_string(content) : NULL;
    g_autoptr(RhState) state = rh_setup_start(simulation->setup, NULL);

    simulation->content_text = content_text;
    simulation->setup->game->count(state, 0, &simulation->counters);
    rh_batch_run(&(RhBatch){.activity = _("Playing"),
                            .count = part_count(simulation),
                            .jobs = jobs,
                            .work = hosted ? play_part_hosted : play_part_without_log,
                            .collect = merge_part,
                            .data = simulation});
    simulation->content_text = NULL;
    simulation->cpu_seconds = (double)(clock() - cpu_start) / CLOCKS_PER_SEC;
    simulation->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}
