#include "cli/batch.h"

#include "cli/output.h"

#include <time.h>

enum { PROGRESS_WAIT_US = 200000 };

typedef struct {
    const RhBatch *batch;
    GMutex lock;
    GCond arrived;
    guint started;
    guint finished;
    gpointer *results;
} Run;

static gpointer work(gpointer data)
{
    Run *run = data;

    g_mutex_lock(&run->lock);
    while (run->started < run->batch->count) {
        const guint index = run->started++;

        g_mutex_unlock(&run->lock);

        gpointer result = run->batch->work(index, run->batch->data);

        g_mutex_lock(&run->lock);
        run->results[index] = result;
        run->finished++;
        g_cond_signal(&run->arrived);
    }
    g_mutex_unlock(&run->lock);
    return NULL;
}

static gpointer wait_for(Run *run, guint index)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);

    while (!run->results[index]) {
        rh_progress_show(run->batch->activity, (double)run->finished / run->batch->count);
        g_cond_wait_until(&run->arrived, &run->lock, g_get_monotonic_time() + PROGRESS_WAIT_US);
    }
    return run->results[index];
}

void rh_batch_run(const RhBatch *batch)
{
    g_autofree gpointer *results = g_new0(gpointer, batch->count);
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    Run run = {.batch = batch, .results = results};

    g_mutex_init(&run.lock);
    g_cond_init(&run.arrived);
    while (threads->len < MIN((guint)batch->jobs, batch->count))
        g_ptr_array_add(threads, g_thread_new("batch", work, &run));
    for (guint i = 0; i < batch->count; i++)
        batch->collect(i, wait_for(&run, i), batch->data);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_cond_clear(&run.arrived);
    g_mutex_clear(&run.lock);
    rh_progress_hide();
}

double rh_thread_cpu_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
