#include "review/work.h"

#include "review/cache.h"
#include "review/tasks.h"

#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 10 };

typedef struct {
    gint done; /* atomic; `result` never changes once it is set */
    RhTaskResult result;
} Slot;

struct RhReviewWork {
    /* Set before the threads start. */
    RhLine *line;
    RhAudience audience;
    guint seats;
    gboolean judge_all;
    char *cache_path;
    guint threads;

    /* Set by the first thread, before `planned`. */
    GArray *turns;
    GArray *tasks;
    GArray *order;
    Slot *slots; /* by task */
    RhReviewCache *cache;

    /* Set by the first thread, before `complete`. Only its turning points are kept. */
    RhReviewReport summary;

    /* Atomic. */
    gint planned;
    gint complete;
    gint cancelled;
    gint taken; /* from `order` */
    gint serial;
};

typedef struct {
    RhReviewReport report;
    RhReviewWork *work;
} Report;

/* ---- Reports ---- */

static void add_result(RhReviewReport *report, const RhTask *task, const RhTaskResult *result)
{
    if (task->kind == RH_TASK_OUTLOOK) {
        const RhOutlookPoint point = {task->turn->position, result->outlook};

        g_array_append_val(report->by_seat[task->seat].outlook, point);
    } else if (task->kind == RH_TASK_RIVAL) {
        report->rival = rh_review_rival(report->line->setup->game);
        report->rival_outcome = result->outcome;
    } else if (result->finding) {
        g_ptr_array_add(report->findings, result->finding);
    }
}

RhReviewReport *rh_review_work_report(RhReviewWork *work)
{
    Report *whole = g_atomic_rc_box_new0(Report);
    RhReviewReport *report = &whole->report;
    const gboolean complete = g_atomic_int_get(&work->complete);
    const guint count = g_atomic_int_get(&work->planned) ? work->tasks->len : 0;
    guint done = 0;

    whole->work = g_atomic_rc_box_acquire(work);
    if (complete)
        *report = work->summary;
    report->line = work->line;
    report->evaluator = work->line->setup->game->evaluator;
    report->complete = complete;
    report->seats = work->seats;
    report->findings = g_ptr_array_new();
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        report->by_seat[seat].outlook = g_array_new(FALSE, FALSE, sizeof(RhOutlookPoint));
    for (guint i = 0; i < count; i++) {
        if (!g_atomic_int_get(&work->slots[i].done))
            continue;
        add_result(report, &g_array_index(work->tasks, RhTask, i), &work->slots[i].result);
        done++;
    }
    report->progress = (double)done / MAX(count, 1);
    return report;
}

RhReviewReport *rh_review_report_ref(RhReviewReport *report)
{
    return g_atomic_rc_box_acquire(report);
}

static void clear_report(gpointer data)
{
    Report *whole = data;

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        g_array_unref(whole->report.by_seat[seat].outlook);
    g_ptr_array_unref(whole->report.findings);
    rh_review_work_unref(whole->work);
}

void rh_review_report_unref(RhReviewReport *report)
{
    g_atomic_rc_box_release_full(report, clear_report);
}

/* ---- Threads ---- */

static gboolean is_cancelled(void *work)
{
    return g_atomic_int_get(&((RhReviewWork *)work)->cancelled);
}

static void accept_answer(RhReviewWork *work, guint index, GVariant *answer)
{
    Slot *slot = &work->slots[index];

    if (!rh_task_read_answer(&g_array_index(work->tasks, RhTask, index), work->line, answer,
                             &slot->result))
        return;
    g_atomic_int_set(&slot->done, TRUE);
    g_atomic_int_inc(&work->serial);
}

static gboolean recall(RhReviewWork *work, guint index)
{
    if (work->cache && !g_atomic_int_get(&work->slots[index].done)) {
        const char *key = g_array_index(work->tasks, RhTask, index).key;
        g_autoptr(GVariant) answer = rh_review_cache_get(work->cache, key);

        if (answer)
            accept_answer(work, index, answer);
    }
    return g_atomic_int_get(&work->slots[index].done);
}

static void work_out(RhReviewWork *work, guint index)
{
    const RhTask *task = &g_array_index(work->tasks, RhTask, index);
    RhSearch search = {.stop = is_cancelled, .stop_data = work};
    g_autoptr(GVariant) answer = rh_task_answer(task, work->line, &search);

    if (is_cancelled(work))
        return;
    accept_answer(work, index, answer);
    if (work->cache)
        rh_review_cache_put(work->cache, task->key, answer);
}

static gpointer take_tasks(gpointer data)
{
    RhReviewWork *work = data;

    for (guint next; !is_cancelled(work) &&
                     (next = (guint)g_atomic_int_add(&work->taken, 1)) < work->order->len;) {
        const guint index = g_array_index(work->order, guint, next);

        if (!recall(work, index))
            work_out(work, index);
    }
    return NULL;
}

static void plan(RhReviewWork *work)
{
    work->turns = rh_review_split_turns(work->line);
    work->tasks = rh_review_list_tasks(work->line, work->turns, work->seats, work->judge_all);
    work->order = rh_review_order_tasks(work->tasks, work->threads);
    work->slots = g_new0(Slot, work->tasks->len);
    g_atomic_int_set(&work->planned, TRUE);
}

static void conclude(RhReviewWork *work)
{
    g_autoptr(RhReviewReport) report = rh_review_work_report(work);

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        rh_review_find_turning_points(report, seat, &work->audience);
    work->summary = *report;
    g_atomic_int_set(&work->complete, TRUE);
    g_atomic_int_inc(&work->serial);
}

static gpointer lead(gpointer data)
{
    RhReviewWork *work = data;
    g_autoptr(GPtrArray) others = g_ptr_array_new();

#ifdef __linux__
    /* Here alone is the priority a thread's own. The threads that it starts inherit it. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), MAX(NICENESS, getpriority(PRIO_PROCESS, 0)));
#endif
    plan(work);
    if (work->cache_path)
        work->cache = rh_review_cache_open(work->cache_path);
    for (guint i = 0; i < work->tasks->len && !is_cancelled(work); i++)
        recall(work, i);
    while (others->len + 1 < work->threads)
        g_ptr_array_add(others, g_thread_new("review", take_tasks, work));
    take_tasks(work);
    for (guint i = 0; i < others->len; i++)
        g_thread_join(others->pdata[i]);
    g_clear_pointer(&work->cache, rh_review_cache_close);
    if (!is_cancelled(work))
        conclude(work);
    rh_review_work_unref(work);
    return NULL;
}

void rh_review_work_start(RhReviewWork *work, const char *cache_path, guint threads)
{
    work->cache_path = g_strdup(cache_path);
    work->threads = threads;
    g_thread_unref(g_thread_new("review", lead, g_atomic_rc_box_acquire(work)));
}

void rh_review_work_cancel(RhReviewWork *work)
{
    g_atomic_int_set(&work->cancelled, TRUE);
}

guint rh_review_work_get_serial(RhReviewWork *work)
{
    return (guint)g_atomic_int_get(&work->serial);
}

/* ---- Making and dropping ---- */

RhReviewWork *rh_review_work_new(RhDocument *document, guint variation)
{
    RhReviewWork *work = g_atomic_rc_box_new0(RhReviewWork);
    const int seats = rh_document_get_seat_count(document);

    work->line = rh_document_copy_line(document, variation);
    work->audience = *rh_document_get_audience(document);
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        work->audience.names[seat] = g_strdup(work->audience.names[seat]);
    for (int seat = 0; seat < seats; seat++)
        work->seats |= rh_document_get_bot(document, seat) ? 0 : 1U << seat;
    work->judge_all = work->seats == 0;
    if (work->judge_all)
        work->seats = (1U << seats) - 1;
    return work;
}

static void clear_work(gpointer data)
{
    RhReviewWork *work = data;

    for (guint i = 0; work->tasks && i < work->tasks->len; i++)
        g_clear_pointer(&work->slots[i].result.finding, rh_finding_free);
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        g_free((gpointer)work->audience.names[seat]);
    g_clear_pointer(&work->order, g_array_unref);
    g_clear_pointer(&work->tasks, g_array_unref);
    g_clear_pointer(&work->turns, g_array_unref);
    g_free(work->slots);
    g_free(work->cache_path);
    rh_line_unref(work->line);
}

void rh_review_work_unref(RhReviewWork *work)
{
    g_atomic_rc_box_release_full(work, clear_work);
}
