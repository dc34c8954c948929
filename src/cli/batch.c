#include "cli/batch.h"

#include "cli/output.h"
#include "engine/language.h"

enum { PROGRESS_WAIT_US = 200000 };

typedef struct {
    const RhBatch *batch;
    const RhLanguage *language;
    gpointer *results;
    GAsyncQueue *finished; /* places in `results` */
} Run;

static void work(gpointer place, gpointer data)
{
    const Run *run = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(run->language);
    gpointer *result = place;

    *result = run->batch->work((guint)(result - run->results), run->batch->data);
    g_async_queue_push(run->finished, result);
}

void rh_batch_run(const RhBatch *batch)
{
    g_autofree gpointer *results = g_new0(gpointer, batch->count);
    gboolean *arrived = g_new0(gboolean, batch->count);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Run run = {batch, rh_language_current(), results, finished};
    GThreadPool *pool = g_thread_pool_new(work, &run, batch->jobs, FALSE, NULL);

    for (guint i = 0; i < batch->count; i++)
        g_thread_pool_push(pool, &results[i], NULL);
    for (guint done = 0, collected = 0; collected < batch->count;) {
        rh_progress_show(batch->activity, (double)done / batch->count);

        gpointer *result = g_async_queue_timeout_pop(finished, PROGRESS_WAIT_US);

        if (!result)
            continue;
        arrived[result - results] = TRUE;
        done++;
        for (; collected < batch->count && arrived[collected]; collected++)
            batch->collect(collected, results[collected], batch->data);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    g_free(arrived);
    rh_progress_hide();
}
