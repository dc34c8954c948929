#include "session/workers.h"

typedef struct {
    GTask *task;
    GTaskThreadFunc func;
} Errand;

static GThreadPool *pools[RH_WORK_KINDS];
static int unanswered;

static void run_errand(gpointer data, gpointer unused)
{
    g_autofree Errand *errand = data;
    g_autoptr(GTask) task = errand->task;

    errand->func(task, g_task_get_source_object(task), g_task_get_task_data(task),
                 g_task_get_cancellable(task));
}

static void completed_cb(void)
{
    unanswered--;
}

void rh_workers_run(RhWork kind, GTask *task, GTaskThreadFunc func)
{
    if (!pools[kind]) {
        g_task_run_in_thread(task, func);
        return;
    }

    const Errand errand = {g_object_ref(task), func};

    unanswered++;
    g_signal_connect(task, "notify::completed", completed_cb, NULL);
    g_thread_pool_push(pools[kind], g_memdup2(&errand, sizeof errand), NULL);
}

void rh_workers_bound(guint threads)
{
    for (int kind = 0; kind < RH_WORK_KINDS; kind++)
        pools[kind] = g_thread_pool_new(run_errand, NULL, (int)threads, FALSE, NULL);
}

void rh_workers_finish(void)
{
    while (unanswered > 0)
        g_main_context_iteration(NULL, TRUE);
    for (int kind = 0; kind < RH_WORK_KINDS; kind++)
        g_thread_pool_free(g_steal_pointer(&pools[kind]), FALSE, TRUE);
}
