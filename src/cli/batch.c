#include "cli/batch.h"

#include "cli/output.h"
#include "engine/language.h"

#include <stdio.h>

/* Work may take microseconds, so results are collected by the clock and not one by one. At most
 * ROOM of them wait behind one that is slow. */
enum { COLLECT_EVERY_US = 20000, ROOM = 16384 };

typedef struct {
    gpointer result;
    gboolean ready;
} Slot;

typedef struct {
    const RhBatch *batch;
    const RhLanguage *language;
    Slot *slots; /* by index modulo ROOM */
    GMutex lock;
    GCond has_room;
    GCond all_done;
    guint begun;
    guint done;
    guint collected;
    guint end; /* the batch's count, unless it has been cut short */
} Run;

static gpointer work(gpointer data)
{
    Run *run = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(run->language);

    g_mutex_lock(&run->lock);
    while (run->begun < run->end) {
        if (run->begun - run->collected == ROOM) {
            g_cond_wait(&run->has_room, &run->lock);
            continue;
        }

        const guint index = run->begun++;

        g_mutex_unlock(&run->lock);

        gpointer result = run->batch->work(index, run->batch->data);

        g_mutex_lock(&run->lock);
        run->slots[index % ROOM] = (Slot){result, TRUE};
        if (++run->done == run->end)
            g_cond_signal(&run->all_done);
    }
    g_mutex_unlock(&run->lock);
    return NULL;
}

/* Called with the lock held. */
static void collect_ready(Run *run)
{
    const RhBatch *batch = run->batch;
    const double share = (double)run->done / batch->count;
    guint end = run->collected;

    while (end < run->begun && run->slots[end % ROOM].ready)
        run->slots[end++ % ROOM].ready = FALSE;
    g_mutex_unlock(&run->lock);
    for (guint i = run->collected; i < end; i++)
        batch->collect(i, run->slots[i % ROOM].result, batch->data);

    const gboolean is_heard = fflush(stdout) == 0 && !ferror(stdout);

    rh_progress_show(batch->activity, share);
    g_mutex_lock(&run->lock);
    run->collected = end;
    if (!is_heard)
        run->end = run->begun;
    g_cond_broadcast(&run->has_room);
}

void rh_batch_run(const RhBatch *batch)
{
    g_autofree Slot *slots = g_new0(Slot, MIN(batch->count, ROOM));
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    Run run = {batch, rh_language_current(), slots, .end = batch->count};

    g_mutex_init(&run.lock);
    g_cond_init(&run.has_room);
    g_cond_init(&run.all_done);
    while (threads->len < MIN((guint)batch->jobs, batch->count))
        g_ptr_array_add(threads, g_thread_new("batch", work, &run));
    g_mutex_lock(&run.lock);
    while (run.collected < run.end) {
        if (run.done < run.end)
            g_cond_wait_until(&run.all_done, &run.lock, g_get_monotonic_time() + COLLECT_EVERY_US);
        collect_ready(&run);
    }
    g_mutex_unlock(&run.lock);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_cond_clear(&run.all_done);
    g_cond_clear(&run.has_room);
    g_mutex_clear(&run.lock);
    rh_progress_hide();
}
