#include "session/winnability.h"

#include "engine/language.h"
#include "session/workers.h"

enum { INDICATOR_BUDGET = 5000000 };

typedef struct {
    RhLine *line;
    gboolean find_last;
} Request;

const char *const rh_winnability_names[] = {
    "unknown", "winnable", "no-longer", "never", "lost", NULL,
};

const char *rh_winnability_label(RhWinnabilityStatus status)
{
    switch (status) {
    case RH_WINNABILITY_WINNABLE:
        return _("Winnable");
    case RH_WINNABILITY_NO_LONGER:
        return _("No longer winnable");
    case RH_WINNABILITY_NEVER:
        return _("Never was winnable");
    case RH_WINNABILITY_LOST:
        return _("Not winnable");
    default:
        return _("Too hard to tell");
    }
}

static RhVerdict verdict_after(const RhLine *line, guint number, RhSearch *search)
{
    const RhPlayedAction *record = &line->actions[number];
    g_autoptr(RhState) state = rh_line_state_at(line, record->first_event + record->event_count);
    g_auto(RhActions) win = {0};

    if (!line->setup->game->solver || rh_search_stopped(search))
        return RH_VERDICT_UNKNOWN;
    return line->setup->game->solver->solve(state, search, &win);
}

/* Every position before a winnable one is winnable. One that stays unknown is taken as lost, so
 * that the answer is always a proven one. */
static RhWinnability bisect(const RhLine *line, RhSearch *search)
{
    RhWinnability found = {.status = RH_WINNABILITY_NO_LONGER, .exact = TRUE};

    for (guint lost = line->action_count; lost - found.last_winnable > 1;) {
        const guint middle = found.last_winnable + (lost - found.last_winnable) / 2;
        const RhVerdict verdict = verdict_after(line, middle, search);

        if (verdict == RH_VERDICT_WINNABLE) {
            found.last_winnable = middle;
        } else {
            lost = middle;
            found.exact = verdict == RH_VERDICT_UNWINNABLE;
        }
    }
    return found;
}

RhWinnability rh_winnability_assess(const RhLine *line, gboolean find_last, RhSearch *search)
{
    const RhVerdict now = verdict_after(line, line->action_count, search);

    if (now != RH_VERDICT_UNWINNABLE)
        return (RhWinnability){now == RH_VERDICT_WINNABLE ? RH_WINNABILITY_WINNABLE
                                                          : RH_WINNABILITY_UNKNOWN};

    const RhVerdict at_first = line->action_count ? verdict_after(line, 0, search) : now;

    if (at_first != RH_VERDICT_WINNABLE)
        return (RhWinnability){at_first == RH_VERDICT_UNWINNABLE ? RH_WINNABILITY_NEVER
                                                                 : RH_WINNABILITY_LOST};
    return find_last ? bisect(line, search) : (RhWinnability){RH_WINNABILITY_NO_LONGER};
}

static gboolean is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void assess_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Request *request = data;
    RhSearch search = {.budget = INDICATOR_BUDGET, .stop = is_cancelled, .stop_data = cancellable};
    const RhWinnability found = rh_winnability_assess(request->line, request->find_last, &search);

    g_task_return_pointer(task, g_memdup2(&found, sizeof found), g_free);
}

static void free_request(gpointer data)
{
    Request *request = data;

    rh_line_unref(request->line);
    g_free(request);
}

void rh_winnability_assess_async(RhLine *line, gboolean find_last, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    const Request request = {rh_line_ref(line), find_last};

    g_task_set_task_data(task, g_memdup2(&request, sizeof request), free_request);
    rh_workers_run(RH_WORK_SEARCH, task, assess_in_thread);
}

gboolean rh_winnability_assess_finish(GAsyncResult *result, RhWinnability *winnability,
                                      GError **error)
{
    g_autofree RhWinnability *found = g_task_propagate_pointer(G_TASK(result), error);

    if (found)
        *winnability = *found;
    return found != NULL;
}
