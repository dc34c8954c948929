#include "cli/solution.h"

#include "engine/bidi.h"
#include "engine/json.h"
#include "engine/language.h"
#include "platform/threads.h"

#include <math.h>

enum { USUAL_LINE_BYTES = 2000 };

typedef struct {
    double at; /* in the thread's CPU time */
    gboolean passed;
} Deadline;

typedef struct {
    RhVerdict verdict;
    GString *actions; /* as they are printed */
    double cpu_ms;
} Solution;

static gboolean has_passed(void *data)
{
    Deadline *deadline = data;

    deadline->passed = rh_thread_cpu_seconds() >= deadline->at;
    return deadline->passed;
}

/* Writes a line's actions as the engine plays them, and says whether they win. */
static gboolean play_to_win(const RhGame *game, RhState *state, const RhActions *line,
                            gboolean json, GString *actions)
{
    g_autoptr(GString) action = g_string_new(NULL);

    for (guint i = 0; i < line->len; i++) {
        game->format_action(state, &line->items[i], g_string_truncate(action, 0));
        if (!rh_game_play(game, state, &line->items[i], NULL, NULL))
            return FALSE;
        if (i > 0)
            g_string_append_c(actions, json ? ',' : ';');
        if (i > 0 && !json)
            g_string_append_c(actions, ' ');
        if (json)
            rh_json_append_string(actions, action->str);
        else
            g_string_append_len(actions, action->str, (gssize)action->len);
    }
    return rh_game_outcome(game, state).winners != 0;
}

static void solve(const RhGame *game, RhState *state, double seconds, gboolean json,
                  Solution *solution)
{
    g_auto(RhActions) line = {0};
    const double start = rh_thread_cpu_seconds();
    Deadline deadline = {.at = start + seconds};
    RhSearch search = {
        .rng = rh_rng_derived(0, 0),
        .budget = G_MAXINT64,
        .stop = has_passed,
        .stop_data = &deadline,
    };
    const RhVerdict verdict = game->solver->solve(state, &search, &line);

    solution->cpu_ms = round((rh_thread_cpu_seconds() - start) * 1e6) / 1e3;
    if (verdict == RH_VERDICT_WINNABLE ? play_to_win(game, state, &line, json, solution->actions)
                                       : !deadline.passed)
        solution->verdict = verdict;
    else
        g_string_truncate(solution->actions, 0);
}

static char *write_json(const char *id, const Solution *solution)
{
    static const char *const verdicts[] = {
        [RH_VERDICT_UNKNOWN] = "unknown",
        [RH_VERDICT_WINNABLE] = "winnable",
        [RH_VERDICT_UNWINNABLE] = "unwinnable",
    };
    g_autoptr(GString) quoted = g_string_new(NULL);
    char ms[G_ASCII_DTOSTR_BUF_SIZE];

    rh_json_append_string(quoted, id);
    return g_strconcat("{\"id\":", quoted->str, ",\"verdict\":\"", verdicts[solution->verdict],
                       "\",\"actions\":[", solution->actions->str,
                       "],\"cpu_ms\":", g_ascii_formatd(ms, sizeof ms, "%.12g", solution->cpu_ms),
                       "}", NULL);
}

static char *write_text(const char *plain_id, const Solution *solution)
{
    g_autofree char *id = rh_bidi_isolate(plain_id);

    if (solution->verdict == RH_VERDICT_WINNABLE)
        return g_strdup_printf(_("%1$s: winnable (%2$.1f ms): %3$s"), id, solution->cpu_ms,
                               solution->actions->str);
    if (solution->verdict == RH_VERDICT_UNWINNABLE)
        return g_strdup_printf(_("%1$s: unwinnable (%2$.1f ms)"), id, solution->cpu_ms);
    return g_strdup_printf(_("%1$s: unknown (%2$.1f ms)"), id, solution->cpu_ms);
}

char *rh_solution_line(const RhGame *game, RhState *state, const char *id, double seconds,
                       gboolean json)
{
    g_autoptr(GString) actions = g_string_sized_new(USUAL_LINE_BYTES);
    Solution solution = {.actions = actions};

    solve(game, state, seconds, json, &solution);
    return (json ? write_json : write_text)(id, &solution);
}
