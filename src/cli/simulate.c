#include "cli/command.h"
#include "cli/match.h"
#include "cli/output.h"
#include "cli/simulation.h"
#include "engine/language.h"

#include <math.h>

enum { FIRST_SEED = 1, MAX_GAMES = 1000000000 };

/* A figure that each seat has: one of these, or the index of a counter. */
enum { FIGURE_SCORE = -2, FIGURE_WINS = -1 };

static RhEstimate estimate(const RhSimulation *simulation, int seat, int figure)
{
    const RhSeatTally *tally = &simulation->tally.seats[seat];

    if (figure == FIGURE_WINS)
        return rh_sample_rate(&tally->win);
    return rh_sample_mean(figure == FIGURE_SCORE ? &tally->score : &tally->counters[figure]);
}

static double cpu_ms_per_game(const RhSimulation *simulation)
{
    return 1000 * simulation->cpu_seconds / simulation->games;
}

/* ---- JSON ---- */

static JsonNode *interval_to_json(RhEstimate value)
{
    if (!value.bounded)
        return json_node_new(JSON_NODE_NULL);

    g_autoptr(JsonArray) ends = json_array_new();

    json_array_add_double_element(ends, round(value.low * 1e6) / 1e6);
    json_array_add_double_element(ends, round(value.high * 1e6) / 1e6);
    return json_node_init_array(json_node_alloc(), ends);
}

static void set_figure(JsonObject *object, const char *key, const RhSimulation *simulation,
                       int figure)
{
    g_autofree char *interval_key = g_strconcat(key, "_ci95", NULL);
    JsonArray *means = json_array_new();
    JsonArray *intervals = json_array_new();

    for (int seat = 0; seat < simulation->seats; seat++) {
        const RhEstimate value = estimate(simulation, seat, figure);

        json_array_add_double_element(means, value.mean);
        json_array_add_element(intervals, interval_to_json(value));
    }
    json_object_set_array_member(object, key, means);
    json_object_set_array_member(object, interval_key, intervals);
}

static JsonObject *counters_to_json(const RhSimulation *simulation)
{
    JsonObject *groups = json_object_new();

    for (guint i = 0; i < simulation->counters.len; i++) {
        const RhCounter *counter = &simulation->counters.items[i];
        JsonObject *entry = json_object_new();

        if (!json_object_has_member(groups, counter->group))
            json_object_set_object_member(groups, counter->group, json_object_new());
        json_object_set_string_member(entry, "label", counter->label);
        set_figure(entry, "mean", simulation, (int)i);
        json_object_set_object_member(json_object_get_object_member(groups, counter->group),
                                      counter->key, entry);
    }
    return groups;
}

static void print_json(const RhSimulation *simulation)
{
    const RhSetup *setup = simulation->setup;
    const RhEstimate actions = rh_sample_mean(&simulation->tally.actions);
    g_autoptr(JsonObject) object = json_object_new();
    JsonArray *bots = json_array_new();
    JsonArray *stand_ins = json_array_new();

    for (int seat = 0; seat < simulation->seats; seat++) {
        json_array_add_string_element(bots, rh_seating_name(simulation->seating, seat));
        json_array_add_int_element(stand_ins, (gint64)simulation->tally.seats[seat].stand_ins);
    }
    json_object_set_string_member(object, "game", setup->game->id);
    json_object_set_object_member(object, "options", rh_options_to_json(&setup->options));
    json_object_set_array_member(object, "bots", bots);
    json_object_set_int_member(object, "seed", (gint64)setup->seed);
    json_object_set_int_member(object, "games", simulation->games);
    json_object_set_int_member(object, "given_up", simulation->tally.given_up);
    json_object_set_array_member(object, "stand_ins", stand_ins);
    json_object_set_double_member(object, "seconds", simulation->seconds);
    json_object_set_double_member(object, "cpu_ms_per_game", cpu_ms_per_game(simulation));
    set_figure(object, "mean_score", simulation, FIGURE_SCORE);
    set_figure(object, "win_rate", simulation, FIGURE_WINS);
    json_object_set_double_member(object, "mean_actions", actions.mean);
    json_object_set_member(object, "mean_actions_ci95", interval_to_json(actions));
    json_object_set_object_member(object, "counters", counters_to_json(simulation));
    rh_print_json(object);
}

/* ---- The table ---- */

static char *format_estimate(RhEstimate value, gboolean rate)
{
    if (rate)
        return g_strdup_printf(_("%1$.1f%% (%2$.1f to %3$.1f)"), 100 * value.mean, 100 * value.low,
                               100 * value.high);
    if (!value.bounded)
        return g_strdup_printf("%.2f", value.mean);
    return g_strdup_printf("%.2f ± %5.2f", value.mean, value.high - value.mean);
}

static void add_figure(RhRows *rows, const char *label, const RhSimulation *simulation, int figure)
{
    GStrv cells = g_new0(char *, simulation->seats + 2);

    cells[0] = g_strconcat(figure < 0 ? "" : "  ", label, NULL);
    for (int seat = 0; seat < simulation->seats; seat++)
        cells[seat + 1] =
            format_estimate(estimate(simulation, seat, figure), figure == FIGURE_WINS);
    rh_rows_take(rows, cells);
}

static guint first_of_group(const RhCounters *counters, const char *group)
{
    guint i = 0;

    while (!g_str_equal(counters->items[i].group, group))
        i++;
    return i;
}

static void add_counters(RhRows *rows, const RhSimulation *simulation)
{
    const RhCounters *counters = &simulation->counters;

    for (guint first = 0; first < counters->len; first++) {
        const char *group = counters->items[first].group;

        if (first_of_group(counters, group) != first)
            continue;
        rh_rows_add(rows, "", NULL);
        rh_rows_add(rows, group, NULL);
        for (guint i = first; i < counters->len; i++) {
            if (g_str_equal(counters->items[i].group, group))
                add_figure(rows, _(counters->items[i].label), simulation, (int)i);
        }
    }
}

static void print_heading(const RhSimulation *simulation)
{
    const RhSetup *setup = simulation->setup;
    g_autoptr(GString) settings = g_string_new(NULL);

    for (int i = 0; setup->options.table[i].key; i++) {
        g_autofree char *value = rh_options_format(&setup->options, i);

        if (value[0])
            g_string_append_printf(settings, " %s=%s", setup->options.table[i].key, value);
    }
    rh_print_line("%s%s", setup->game->id, settings->str);
    rh_print_line(ngettext("%1$d game from seed %2$llu, with 95%% confidence intervals",
                           "%1$d games from seed %2$llu, with 95%% confidence intervals",
                           simulation->games),
                  simulation->games, (unsigned long long)setup->seed);
    if (setup->game->solver && setup->game->solver->pick_seed)
        rh_print_line(_("Every seed is played: none is picked to suit the options."));
}

static void print_table(const RhSimulation *simulation)
{
    const RhTally *tally = &simulation->tally;
    g_autoptr(RhRows) rows = rh_rows_new();
    g_autofree char *actions = format_estimate(rh_sample_mean(&tally->actions), FALSE);
    GStrv head = g_new0(char *, simulation->seats + 2);

    head[0] = g_strdup("");
    for (int seat = 0; seat < simulation->seats; seat++)
        head[seat + 1] =
            g_strdup_printf(_("Seat %1$d: %2$s"), seat, rh_seating_name(simulation->seating, seat));
    rh_rows_take(rows, head);
    add_figure(rows, _(simulation->setup->game->wording->score_label), simulation, FIGURE_SCORE);
    add_figure(rows, _("Wins"), simulation, FIGURE_WINS);
    add_counters(rows, simulation);

    print_heading(simulation);
    rh_print_blank_line();
    rh_print_rows(rows, 1);
    rh_print_blank_line();
    rh_print_line(_("Actions a game: %s"), actions);
    if (tally->given_up > 0)
        rh_print_line(_("Games given up: %u"), tally->given_up);
    rh_print_line(_("Time: %1$.2f s in all, %2$.3f ms of CPU a game"), simulation->seconds,
                  cpu_ms_per_game(simulation));
}

/* ---- Arguments ---- */

static gboolean seat_bots(RhSeating *seating, RhSetup *setup, const RhSetupArguments *chosen,
                          GError **error)
{
    if (!rh_seating_read(seating, setup, chosen->bots, chosen->bot_seconds, error))
        return FALSE;
    for (int seat = 0; seat < seating->seats; seat++) {
        if (!rh_seating_name(seating, seat))
            return rh_fail(error, RH_ERROR_USAGE,
                           _("Seat %d has no bot. Add --bot NAME for the other seats."), seat);
    }
    if (!rh_seating_has_programs(seating))
        return TRUE;

    /* Content that is too large for a document is refused here, and not in mid-run. */
    g_autoptr(RhMatch) trial = rh_match_new(setup, seating, error);

    return trial != NULL;
}

static void print_faults(const RhSimulation *simulation)
{
    for (int seat = 0; seat < simulation->seats; seat++) {
        const RhSeatTally *tally = &simulation->tally.seats[seat];

        if (tally->stand_ins > 0)
            rh_print_error(
                ngettext("Seat %1$d had %2$llu action played for it. %3$s",
                         "Seat %1$d had %2$llu actions played for it. The first time: %3$s",
                         tally->stand_ins),
                seat, (unsigned long long)tally->stand_ins, tally->first_fault);
    }
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_auto(RhSetupArguments) chosen = {0};
    g_auto(RhSeating) seating = {0};
    g_autofree char *games = NULL;
    g_autofree char *jobs_text = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        RH_LIST_ENTRY("bot", &chosen.bots, N_("The bot of every seat, or of each"),
                      N_("NAME[,NAME…]")),
        RH_ENTRY("games", &games, N_("How many games to play"), "N"),
        RH_ENTRY("seed", &chosen.seed, N_("The seed of the first game (default: 1)"), "N"),
        RH_SETUP_ENTRIES(&chosen),
        RH_ENTRY("jobs", &jobs_text, N_("Threads to use (default: one for each core)"), "N"),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &json, error);
    RhSimulation simulation = {0};
    int jobs = (int)g_get_num_processors();

    if (!operands ||
        !rh_command_read_int("--games", games, 1, MAX_GAMES, &simulation.games, error) ||
        !rh_command_read_jobs(jobs_text, &jobs, error))
        return FALSE;
    if (!chosen.bots || !games)
        return rh_fail(error, RH_ERROR_USAGE, _("%s is missing."),
                       chosen.bots ? "--games" : "--bot");

    g_autoptr(RhSetup) setup = rh_command_set_up(operands[0], &chosen, FIRST_SEED, error);

    if (!setup)
        return FALSE;
    if (RH_MAX_SEED - setup->seed < (guint64)simulation.games - 1)
        return rh_fail(error, RH_ERROR_USAGE, _("The seeds would run past the last one, %llu."),
                       (unsigned long long)RH_MAX_SEED);
    if (!seat_bots(&seating, setup, &chosen, error))
        return FALSE;
    simulation.setup = setup;
    simulation.seating = &seating;
    simulation.seats = seating.seats;
    rh_simulation_run(&simulation, jobs);
    (json ? print_json : print_table)(&simulation);
    print_faults(&simulation);
    return TRUE;
}

const RhCommand rh_simulate_command = {
    .name = "simulate",
    .operands = "GAME",
    .summary = N_("Let bots play many games, and report the balance"),
    .details =
        N_("--bot and --games are required. The games have consecutive seeds, and the "
           "results\nare the same for any number of jobs. --bot SEAT=NAME changes one seat, and\n"
           "a NAME may be exec:COMMAND for an outside program."),
    .run = run,
};
