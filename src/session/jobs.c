#include "session/jobs.h"

#include "engine/language.h"
#include "log/head.h"

typedef struct {
    RhJob job;
    RhSetup *setup;
    RhState *state;
    const RhLanguage *language;
    RhAnswer answer;
} Run;

static void free_run(gpointer data)
{
    Run *run = data;

    if (run->job.free_data)
        run->job.free_data(run->job.data);
    rh_answer_clear(&run->answer);
    g_free(run->state);
    rh_setup_unref(run->setup);
    g_free(run);
}

static gboolean is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Run *run = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(run->language);
    RhSearch search = {
        .rng = rh_setup_rng(run->setup, run->job.purpose),
        .budget = run->job.budget,
        .stop = is_cancelled,
        .stop_data = cancellable,
        .grade = run->job.grade,
    };

    if (!rh_search_stopped(&search))
        run->job.run(run->setup, run->state, &search, run->job.data, &run->answer);
    g_task_return_boolean(task, TRUE);
}

void rh_job_run_async(RhDocument *document, const RhJob *job, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Run *run = g_new(Run, 1);

    *run = (Run){
        .job = *job,
        .language = rh_language_current(),
        .setup = rh_setup_ref(rh_document_get_setup(document)),
        .state = rh_game_copy_state(rh_document_get_game(document),
                                    rh_head_get_state(rh_document_head(document))),
    };
    g_task_set_task_data(task, run, free_run);
    rh_workers_run(job->work, task, run_in_thread);
}

gboolean rh_job_finish(GAsyncResult *result, RhAnswer *answer, GError **error)
{
    GTask *task = G_TASK(result);
    Run *run = g_task_get_task_data(task);

    if (!g_task_propagate_boolean(task, error))
        return FALSE;
    rh_answer_clear(answer);
    *answer = run->answer;
    run->answer = (RhAnswer){0};
    return TRUE;
}
