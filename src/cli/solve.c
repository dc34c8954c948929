#include "cli/batch.h"
#include "cli/command.h"
#include "cli/output.h"
#include "engine/bidi.h"
#include "engine/language.h"
#include "games/registry.h"
#include "platform/terminal.h"
#include "platform/threads.h"
#include "store/files.h"

#include <math.h>
#include <stdio.h>

enum { DEFAULT_SECONDS = 60, MAX_FILE_MIB = 64, CHUNK_BYTES = 16384 };

typedef struct {
    const RhGame *game;
    const char *path;
    RhOptions options;
    double seconds;
    gboolean json;
    GArray *problems;
    guint faults;
} Request;

typedef struct {
    char *fault;
    RhVerdict verdict;
    GStrv actions;
    double cpu_seconds;
} Solution;

typedef struct {
    double at; /* in the thread's CPU time */
    gboolean passed;
} Deadline;

static gboolean has_passed(void *data)
{
    Deadline *deadline = data;

    deadline->passed = rh_thread_cpu_seconds() >= deadline->at;
    return deadline->passed;
}

/* The notation of a line, or NULL unless it wins when the engine plays it. */
static GStrv play_to_win(const RhGame *game, RhState *state, const RhActions *line)
{
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();

    for (guint i = 0; i < line->len; i++) {
        g_autofree char *text = rh_game_format_action(game, state, &line->items[i]);

        if (!rh_game_play(game, state, &line->items[i], NULL, NULL))
            return NULL;
        g_strv_builder_add(texts, text);
    }
    return rh_game_outcome(game, state).winners ? g_strv_builder_end(texts) : NULL;
}

static void solve_setup(const RhSetup *setup, double seconds, Solution *solution)
{
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_auto(RhActions) line = {0};
    const double start = rh_thread_cpu_seconds();
    Deadline deadline = {.at = start + seconds};
    RhSearch search = {
        .rng = rh_rng_derived(0, 0),
        .budget = G_MAXINT64,
        .stop = has_passed,
        .stop_data = &deadline,
    };
    const RhVerdict verdict = setup->game->solver->solve(state, &search, &line);

    solution->cpu_seconds = rh_thread_cpu_seconds() - start;
    if (verdict == RH_VERDICT_WINNABLE)
        solution->actions = play_to_win(setup->game, state, &line);
    if (solution->actions || (verdict == RH_VERDICT_UNWINNABLE && !deadline.passed))
        solution->verdict = verdict;
}

static gpointer solve_problem(guint index, gconstpointer data)
{
    const Request *request = data;
    const RhProblem *problem = &g_array_index(request->problems, RhProblem, index);
    Solution *solution = g_new0(Solution, 1);

    if (!problem->content) {
        solution->fault = g_strdup(problem->fault);
        return solution;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(RhSetup) setup =
        rh_setup_new_from_json(request->game, 0, &request->options, problem->content, &error);

    if (setup)
        solve_setup(setup, request->seconds, solution);
    else
        solution->fault = g_strdup_printf("%s: %s", problem->id, error->message);
    return solution;
}

static void print_json(const char *id, const Solution *solution)
{
    static const char *const verdicts[] = {
        [RH_VERDICT_UNKNOWN] = "unknown",
        [RH_VERDICT_WINNABLE] = "winnable",
        [RH_VERDICT_UNWINNABLE] = "unwinnable",
    };
    g_autoptr(JsonObject) object = json_object_new();

    json_object_set_string_member(object, "id", id);
    json_object_set_string_member(object, "verdict", verdicts[solution->verdict]);
    json_object_set_array_member(object, "actions",
                                 solution->actions ? rh_json_from_strv(solution->actions)
                                                   : json_array_new());
    json_object_set_double_member(object, "cpu_ms", round(solution->cpu_seconds * 1e6) / 1e3);
    rh_print_json(object);
}

static void print_text(const char *plain_id, const Solution *solution)
{
    g_autofree char *id = rh_bidi_isolate(plain_id);
    const double ms = solution->cpu_seconds * 1000;

    if (solution->verdict == RH_VERDICT_WINNABLE) {
        g_autofree char *line = g_strjoinv("; ", solution->actions);

        rh_print_line(_("%1$s: winnable (%2$.1f ms): %3$s"), id, ms, line);
    } else if (solution->verdict == RH_VERDICT_UNWINNABLE) {
        rh_print_line(_("%1$s: unwinnable (%2$.1f ms)"), id, ms);
    } else {
        rh_print_line(_("%1$s: unknown (%2$.1f ms)"), id, ms);
    }
    fflush(stdout);
}

static void print_solution(guint index, gpointer result, gpointer data)
{
    Request *request = data;
    g_autofree Solution *solution = result;
    const char *id = g_array_index(request->problems, RhProblem, index).id;

    if (solution->fault) {
        rh_print_error("%s: %s", request->path, solution->fault);
        request->faults++;
    } else {
        (request->json ? print_json : print_text)(id, solution);
    }
    g_free(solution->fault);
    g_strfreev(solution->actions);
}

static GString *read_input(GError **error)
{
    g_autoptr(GInputStream) input = rh_standard_input();
    g_autoptr(GString) bytes = g_string_new(NULL);
    char chunk[CHUNK_BYTES];

    for (gssize count;
         (count = g_input_stream_read(input, chunk, sizeof chunk, NULL, error)) != 0;) {
        if (count < 0)
            return NULL;
        if (g_string_append_len(bytes, chunk, count)->len > (gsize)MAX_FILE_MIB << 20) {
            rh_fail(error, RH_ERROR_LIMIT, _("The file is larger than the limit of %u MiB."),
                    MAX_FILE_MIB);
            return NULL;
        }
    }
    return g_steal_pointer(&bytes);
}

static gboolean read_problems(const Request *request, GError **error)
{
    g_autoptr(GString) bytes = g_str_equal(request->path, "-")
                                   ? read_input(error)
                                   : rh_file_read(request->path, MAX_FILE_MIB, error);
    g_autofree char *text = bytes ? rh_text_decode(bytes->str, bytes->len, error) : NULL;

    if (!text)
        return FALSE;
    request->game->solver->read_problems(request->game, text, request->problems);
    if (request->problems->len == 0)
        return rh_fail(error, RH_ERROR_INVALID, _("It holds nothing to solve."));
    return TRUE;
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_auto(GStrv) settings = NULL;
    g_autofree char *seconds = NULL;
    g_autofree char *jobs_text = NULL;
    g_autoptr(GArray) problems = rh_problems_new();
    Request request = {.seconds = DEFAULT_SECONDS, .problems = problems};
    const GOptionEntry entries[] = {
        RH_LIST_ENTRY("set", &settings, N_("Set an option of the game"), N_("KEY=VALUE")),
        RH_ENTRY("seconds", &seconds, N_("CPU time for each problem (default: 60)"), "S"),
        RH_ENTRY("jobs", &jobs_text, N_("Problems to solve at once (default: 1)"), "N"),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &request.json, error);
    int jobs = 1;

    request.game = operands ? rh_games_find(operands[0], error) : NULL;
    if (!request.game ||
        !rh_command_read_options(request.game, settings, &request.options, error) ||
        !rh_command_read_seconds("--seconds", seconds, &request.seconds, error) ||
        !rh_command_read_jobs(jobs_text, &jobs, error))
        return FALSE;
    if (!request.game->solver || !request.game->solver->read_problems)
        return rh_fail(error, RH_ERROR_USAGE, _("%s has no solver."), _(request.game->name));
    request.path = operands[1];
    if (!read_problems(&request, error))
        return rh_command_blame_file(error, request.path);
    rh_batch_run(&(RhBatch){.activity = _("Solving"),
                            .count = problems->len,
                            .jobs = jobs,
                            .work = solve_problem,
                            .collect = print_solution,
                            .data = &request});
    return request.faults == 0;
}

const RhCommand rh_solve_command = {
    .name = "solve",
    .operands = "GAME FILE",
    .summary = N_("Say whether each problem in a file can be won, and how"),
    .details = N_("FILE may be “-” for standard input. Each search takes up to 256 MiB of memory."),
    .run = run,
};
