#include "review/work.h"

#include "engine/language.h"
#include "platform/threads.h"
#include "review/cache.h"
#include "review/swings.h"
#include "review/tasks.h"

typedef struct {
    gint done; /* atomic; `result` never changes once it is set */
    RhTaskResult result;
} Slot;

struct RhReviewWork {
    /* Set before the first step. */
    RhLine *line;
    RhAudience audience;
    RhReviewScope scope;
    const RhLanguage *language;
    GThreadPool *pool;
    char *cache_path;
    guint threads;

    /* Set by the first step. */
    GArray *turns;
    RhProof proof;
    GArray *tasks;
    GArray *order;
    Slot *slots; /* by task */
    RhReviewCache *cache;

    /* Set by the last step, before `complete`. Only its turning points are kept. */
    RhReviewReport summary;

    /* Atomic. */
    gint planned;
    gint complete;
    gint cancelled;
    gint taken; /* from `order` */
    gint steps; /* queued or running */
    gint serial;
};

/* ---- Reports ---- */

static void add_result(RhReviewReport *report, const RhTask *task, const RhTaskResult *result)
{
    if (task->kind == RH_TASK_OUTLOOK) {
        const RhOutlookPoint point = {task->turn->position, result->outlook};

        g_array_append_val(report->by_seat[task->seat].outlook, point);
    } else if (task->kind == RH_TASK_RIVAL) {
        report->rival = rh_review_rival(report->line->setup->game);
        report->rival_outcome = result->outcome;
        report->rival_line = &result->rival_line;
    } else if (result->finding) {
        g_ptr_array_add(report->findings, result->finding);
    }
}

RhReviewReport *rh_review_work_report(RhReviewWork *work)
{
    RhReviewReport *report = g_atomic_rc_box_new0(RhReviewReport);
    const gboolean complete = g_atomic_int_get(&work->complete);
    const guint count = g_atomic_int_get(&work->planned) ? work->tasks->len : 0;
    guint done = 0;

    if (complete)
        *report = work->summary;
    report->owner = g_atomic_rc_box_acquire(work);
    report->release_owner = (GDestroyNotify)rh_review_work_unref;
    report->line = work->line;
    report->evaluator = work->line->setup->game->evaluator;
    report->audience = &work->audience;
    report->complete = complete;
    report->may_play_on = work->scope.rival;
    if (count > 0)
        report->at_first = rh_proof_verdict(&work->proof, 0);
    report->seats = work->scope.seats;
    report->findings = g_ptr_array_new();
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        report->by_seat[seat].outlook = g_array_new(FALSE, FALSE, sizeof(RhOutlookPoint));
    for (guint i = 0; i < count; i++) {
        if (!g_atomic_int_get(&work->slots[i].done))
            continue;
        add_result(report, &g_array_index(work->tasks, RhTask, i), &work->slots[i].result);
        done++;
    }
    report->progress = complete ? 1 : (double)done / MAX(count, 1);
    return report;
}

/* ---- Threads ---- */

static gboolean is_cancelled(void *work)
{
    return g_atomic_int_get(&((RhReviewWork *)work)->cancelled);
}

static void accept_answer(RhReviewWork *work, guint index, GVariant *answer)
{
    const RhSearch search = {.stop = is_cancelled, .stop_data = work};
    Slot *slot = &work->slots[index];

    if (!rh_task_read_answer(&g_array_index(work->tasks, RhTask, index), work->line, answer,
                             &search, &slot->result) ||
        is_cancelled(work))
        return;
    if (slot->result.finding && work->scope.veiled)
        rh_finding_veil(slot->result.finding, work->line);
    g_atomic_int_set(&slot->done, TRUE);
    g_atomic_int_inc(&work->serial);
}

static gboolean recall(RhReviewWork *work, guint index)
{
    if (!g_atomic_int_get(&work->slots[index].done)) {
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
    rh_review_cache_put(work->cache, task->key, answer);
}

static RhProof prove(RhReviewWork *work)
{
    const RhLine *line = work->line;

    if (!line->setup->game->evaluator->proof_budget || work->scope.seats == 0)
        return (RhProof){0, work->turns->len};

    g_autoptr(GChecksum) actions = g_checksum_new(G_CHECKSUM_SHA256);
    RhSearch search = {.stop = is_cancelled, .stop_data = work};
    RhProof proof = {0};

    for (guint number = 1; number <= line->action_count; number++)
        g_checksum_update(actions, (const guchar *)line->actions[number].text,
                          (gssize)strlen(line->actions[number].text) + 1);

    g_autofree char *key = g_strdup_printf("proof %.32s", g_checksum_get_string(actions));
    g_autoptr(GVariant) known = rh_review_cache_get(work->cache, key);

    if (known && g_variant_is_of_type(known, G_VARIANT_TYPE("(uu)"))) {
        g_variant_get(known, "(uu)", &proof.winnable, &proof.lost);
        return proof;
    }
    proof = rh_review_prove(line, work->turns, &search);
    if (!is_cancelled(work))
        rh_review_cache_put(work->cache, key, g_variant_new("(uu)", proof.winnable, proof.lost));
    return proof;
}

static void plan(RhReviewWork *work)
{
    work->cache = rh_review_cache_open(work->cache_path);
    work->turns = rh_review_split_turns(work->line);
    work->proof = prove(work);
    work->tasks = rh_review_list_tasks(work->line, work->turns, &work->proof, &work->scope);
    work->order = rh_review_order_tasks(work->tasks, work->threads);
    work->slots = g_new0(Slot, work->tasks->len);
    g_atomic_int_set(&work->planned, TRUE);
    for (guint i = 0; i < work->tasks->len && !is_cancelled(work); i++)
        recall(work, i);
}

/* FALSE if none was left. */
static gboolean take_task(RhReviewWork *work)
{
    const guint next = (guint)g_atomic_int_add(&work->taken, 1);

    if (next >= work->order->len || is_cancelled(work))
        return FALSE;

    const guint index = g_array_index(work->order, guint, next);

    if (!recall(work, index))
        work_out(work, index);
    return TRUE;
}

static void conclude(RhReviewWork *work)
{
    g_clear_pointer(&work->cache, rh_review_cache_close);
    if (is_cancelled(work))
        return;

    g_autoptr(RhReviewReport) report = rh_review_work_report(work);

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        rh_review_find_turning_points(report, seat);
    work->summary = *report;
    g_atomic_int_set(&work->complete, TRUE);
    g_atomic_int_inc(&work->serial);
}

static void queue_step(RhReviewWork *work)
{
    g_atomic_int_inc(&work->steps);
    g_thread_pool_push(work->pool, g_atomic_rc_box_acquire(work), NULL);
}

/* Each step does one task and queues the next, so that reviews take turns on the pool. */
static void run_step(gpointer data, gpointer unused)
{
    RhReviewWork *work = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(work->language);

    rh_thread_lower_priority();
    if (!g_atomic_int_get(&work->planned)) {
        plan(work);
        for (guint i = 0; i < work->threads; i++)
            queue_step(work);
    } else if (take_task(work)) {
        queue_step(work);
    }
    if (g_atomic_int_dec_and_test(&work->steps))
        conclude(work);
    rh_review_work_unref(work);
}

/* One for the whole process. It is exclusive and never freed, since a thread cannot take its
 * priority back and so must do no other work. */
static GThreadPool *pool_of_at_least(guint threads)
{
    static GMutex lock;
    static GThreadPool *pool;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (!pool)
        pool = g_thread_pool_new(run_step, NULL, (int)threads, TRUE, NULL);
    if (g_thread_pool_get_max_threads(pool) < (int)threads)
        g_thread_pool_set_max_threads(pool, (int)threads, NULL);
    return pool;
}

void rh_review_work_start(RhReviewWork *work, const char *cache_path, guint threads)
{
    work->cache_path = g_strdup(cache_path);
    work->threads = threads;
    work->language = rh_language_current();
    work->pool = pool_of_at_least(threads);
    queue_step(work);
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

static RhReviewScope scope_of(RhDocument *document, guint variation, const RhVisibility *visibility)
{
    guint people = 0;

    for (int seat = 0; seat < rh_document_get_seat_count(document); seat++)
        people |= rh_document_get_bot(document, seat) ? 0 : 1U << seat;
    people &= visibility->reviews;
    return (RhReviewScope){
        .seats = people ? people : visibility->reviews,
        .judge = variation != RH_PREVIEW_LINE,
        .judge_all = people == 0,
        .rival = visibility->rival,
        .veiled = !visibility->unseen && rh_document_get_game(document)->evaluator->sees_all,
    };
}

RhReviewWork *rh_review_work_new(RhDocument *document, guint variation,
                                 const RhVisibility *visibility)
{
    RhReviewWork *work = g_atomic_rc_box_new0(RhReviewWork);

    work->line = rh_document_copy_line(document, variation);
    work->scope = scope_of(document, variation, visibility);
    work->audience = *rh_document_get_audience(document);
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        work->audience.names[seat] = g_strdup(work->audience.names[seat]);
    return work;
}

static void clear_work(gpointer data)
{
    RhReviewWork *work = data;

    for (guint i = 0; work->tasks && i < work->tasks->len; i++)
        rh_task_result_clear(&work->slots[i].result);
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
