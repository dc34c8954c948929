#include "cli/batch.h"

#include "cli/output.h"
#include "engine/language.h"

#include <stdio.h>

/* Work may take microseconds, so results are collected by the clock and not one by one. At most
 * ROOM of them wait behind one that is slow. */
enum { COLLECT_EVERY_US = 20000, ROOM = 16384 };

typedef struct {
    guint index;
    gpointer result;
    int ready; /* atomic */
} Slot;

typedef struct {
    const RhBatch *batch;
    const RhLanguage *language;
    GAsyncQueue *finish; /* gets something when there is no more work under way */
    int done;            /* atomic, as are the next two */
    int queued;
    int abandoned;
} Run;

static void work(gpointer item, gpointer data)
{
    Slot *slot = item;
    Run *run = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(run->language);

    if (!g_atomic_int_get(&run->abandoned)) {
        slot->result = run->batch->work(slot->index, run->batch->data);
        g_atomic_int_set(&slot->ready, TRUE);
    }
    if (g_atomic_int_add(&run->done, 1) + 1 == g_atomic_int_get(&run->queued))
        g_async_queue_push(run->finish, run);
}

/* Returns the index of the first result that is still to come. */
static guint collect_ready(const RhBatch *batch, Slot *slots, guint index, guint end)
{
    for (; index < end && g_atomic_int_get(&slots[index % ROOM].ready); index++)
        batch->collect(index, slots[index % ROOM].result, batch->data);
    return index;
}

void rh_batch_run(const RhBatch *batch)
{
    Slot *slots = g_new0(Slot, MIN(batch->count, ROOM));
    g_autoptr(GAsyncQueue) finish = g_async_queue_new();
    Run run = {batch, rh_language_current(), finish};
    GThreadPool *pool =
        g_thread_pool_new(work, &run, (int)CLAMP(batch->count, 1, (guint)batch->jobs), TRUE, NULL);
    guint queued = 0;
    guint collected = 0;

    while (collected < batch->count && fflush(stdout) == 0 && !ferror(stdout)) {
        const guint end = collected + MIN(batch->count - collected, ROOM);

        g_atomic_int_set(&run.queued, (int)end);
        for (; queued < end; queued++) {
            slots[queued % ROOM] = (Slot){queued};
            g_thread_pool_push(pool, &slots[queued % ROOM], NULL);
        }
        g_async_queue_timeout_pop(finish, COLLECT_EVERY_US);
        collected = collect_ready(batch, slots, collected, queued);
        rh_progress_show(batch->activity,
                         (double)(guint)g_atomic_int_get(&run.done) / batch->count);
    }
    g_atomic_int_set(&run.abandoned, TRUE);
    g_thread_pool_free(pool, FALSE, TRUE);
    /* What was finished meanwhile is the collector's to free. */
    for (; collected < queued; collected++)
        collect_ready(batch, slots, collected, collected + 1);
    g_free(slots);
    rh_progress_hide();
}
