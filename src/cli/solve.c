#include "cli/batch.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/solution.h"
#include "engine/language.h"
#include "games/registry.h"
#include "platform/terminal.h"
#include "store/files.h"

enum { DEFAULT_SECONDS = 60, MAX_FILE_MIB = 64, CHUNK_BYTES = 16384, MAX_SEEDS = G_MAXINT };

typedef struct {
    const RhGame *game;
    double seconds;
    gboolean json;
    int jobs;

    /* For a file */
    const char *path;
    RhOptions options;
    GArray *problems;
    guint faults;

    /* For a range of seeds */
    const RhSetup *setup;
    guint64 first_seed;
} Request;

typedef struct {
    char *line;
    char *fault; /* in place of the line */
} Answer;

static gpointer solve_problem(guint index, gconstpointer data)
{
    const Request *request = data;
    const RhProblem *problem = &g_array_index(request->problems, RhProblem, index);
    Answer *answer = g_new0(Answer, 1);

    if (!problem->content) {
        answer->fault = g_strdup(problem->fault);
        return answer;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(RhSetup) setup =
        rh_setup_new_from_json(request->game, 0, &request->options, problem->content, &error);
    g_autoptr(RhState) state = setup ? rh_setup_start(setup, NULL) : NULL;

    if (state)
        answer->line =
            rh_solution_line(request->game, state, problem->id, request->seconds, request->json);
    else if (g_str_has_prefix(error->message, problem->id))
        answer->fault = g_strdup(error->message);
    else
        answer->fault = g_strdup_printf("%s: %s", problem->id, error->message);
    return answer;
}

static gpointer solve_seed(guint index, gconstpointer data)
{
    const Request *request = data;
    const guint64 seed = request->first_seed + index;
    g_autoptr(RhState) state = g_malloc(request->game->state_size);
    char id[sizeof "18446744073709551615"];
    Answer *answer = g_new0(Answer, 1);

    g_snprintf(id, sizeof id, "%" G_GUINT64_FORMAT, seed);
    rh_setup_deal(request->setup, seed, state);
    answer->line = rh_solution_line(request->game, state, id, request->seconds, request->json);
    return answer;
}

static void print_answer(guint index, gpointer result, gpointer data)
{
    Request *request = data;
    g_autofree Answer *answer = result;

    if (answer->fault) {
        rh_print_error("%s: %s", request->path, answer->fault);
        request->faults++;
    } else {
        rh_print_text(answer->line);
    }
    g_free(answer->fault);
    g_free(answer->line);
}

static void solve_all(Request *request, guint count, gpointer (*work)(guint, gconstpointer))
{
    rh_batch_run(&(RhBatch){.activity = _("Solving"),
                            .count = count,
                            .jobs = request->jobs,
                            .work = work,
                            .collect = print_answer,
                            .data = request});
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

static gboolean solve_file(Request *request, GStrv settings, GError **error)
{
    g_autoptr(GArray) problems = rh_problems_new();

    request->problems = problems;
    if (!rh_command_read_options(request->game, settings, &request->options, error))
        return FALSE;
    if (!read_problems(request, error))
        return rh_command_blame_file(error, request->path);
    solve_all(request, problems->len, solve_problem);
    return request->faults == 0;
}

/* Reads "A-B", or "A" alone. */
static gboolean read_range(const char *text, guint64 *first, guint *count, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    guint64 last = 0;

    if (!ends[0] || !rh_text_to_seed(g_strstrip(ends[0]), first, NULL) ||
        !rh_text_to_seed(g_strstrip(ends[ends[1] != NULL]), &last, NULL) || last < *first)
        return rh_fail(error, RH_ERROR_USAGE,
                       _("--seeds takes a first and a last seed, such as 1-1000, not “%s”."), text);
    if (last - *first >= MAX_SEEDS)
        return rh_fail(error, RH_ERROR_USAGE, _("--seeds takes at most %d seeds at a time."),
                       MAX_SEEDS);
    *count = (guint)(last - *first + 1);
    return TRUE;
}

static gboolean solve_range(Request *request, const char *range, const RhSetupArguments *chosen,
                            GError **error)
{
    guint count = 0;

    if (!rh_levels_use_seed(request->game->levels))
        return rh_fail(error, RH_ERROR_USAGE, _("%s has no seeds. Give a file."),
                       _(request->game->name));
    if (!read_range(range, &request->first_seed, &count, error))
        return FALSE;

    g_autoptr(RhSetup) setup = rh_command_set_up(request->game->id, chosen, 0, error);

    if (!setup)
        return FALSE;

    g_autoptr(RhSetup) shuffled = rh_setup_without_chance(setup);

    if (!json_node_equal(setup->content, shuffled->content))
        return rh_fail(error, RH_ERROR_USAGE,
                       _("The content names a deal, so every seed would give the same game."));
    request->setup = setup;
    solve_all(request, count, solve_seed);
    return TRUE;
}

static gboolean check_source(const char *path, const char *range, const char *content,
                             GError **error)
{
    if (path && range)
        return rh_fail(error, RH_ERROR_USAGE, _("Give FILE or --seeds, not both."));
    if (!path && !range)
        return rh_fail(error, RH_ERROR_USAGE, _("FILE is missing. Give one, or --seeds."));
    if (path && content)
        return rh_fail(error, RH_ERROR_USAGE, _("--content goes with --seeds."));
    return TRUE;
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_auto(RhSetupArguments) chosen = {0};
    g_autofree char *range = NULL;
    g_autofree char *seconds = NULL;
    g_autofree char *jobs = NULL;
    Request request = {.seconds = DEFAULT_SECONDS};
    const GOptionEntry entries[] = {
        RH_ENTRY("seeds", &range, N_("Solve these seeds’ deals, in place of a file"), "A-B"),
        RH_LIST_ENTRY("set", &chosen.settings, N_("Set an option of the game"), N_("KEY=VALUE")),
        RH_ENTRY("content", &chosen.content, N_("With --seeds: use these rules"), N_("FILE")),
        RH_ENTRY("seconds", &seconds, N_("CPU time for each problem (default: 60)"), "S"),
        RH_ENTRY(
            "jobs", &jobs,
            N_("Problems to solve at once (default: 1, or with --seeds one for each processor)"),
            "N"),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &request.json, error);

    request.jobs = range ? (int)g_get_num_processors() : 1;
    request.game = operands ? rh_games_find(operands[0], error) : NULL;
    if (!request.game || !check_source(operands[1], range, chosen.content, error) ||
        !rh_command_read_seconds("--seconds", seconds, &request.seconds, error) ||
        !rh_command_read_jobs(jobs, &request.jobs, error))
        return FALSE;
    if (!request.game->solver || !request.game->solver->read_problems)
        return rh_fail(error, RH_ERROR_USAGE, _("%s has no solver."), _(request.game->name));
    request.path = operands[1];
    return range ? solve_range(&request, range, &chosen, error)
                 : solve_file(&request, chosen.settings, error);
}

const RhCommand rh_solve_command = {
    .name = "solve",
    .operands = "GAME [FILE]",
    .summary = N_("Say whether each deal or level can be won, and how"),
    .details = N_("FILE may be “-” for standard input. Each search takes up to 256 MiB of memory."),
    .run = run,
};
