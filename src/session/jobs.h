/* Searches off the main thread, on a copy of the state at a document's head. A search does not hold
 * the document, which only its own thread may drop: cancel it when the head moves. */
#pragma once

#include "log/head.h"
#include "session/workers.h"

#include <gio/gio.h>

/* What a search found. Start from {0}. */
typedef struct {
    RhActions actions; /* a plan, or a winning line */
    RhRemark reason;
    RhVerdict verdict;
} RhAnswer;

static inline void rh_answer_clear(RhAnswer *answer)
{
    rh_actions_clear(&answer->actions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhAnswer, rh_answer_clear)

/* Runs on another thread. `state` is the job's own copy of the whole state. */
typedef void (*RhJobFunc)(const RhSetup *setup, RhState *state, RhSearch *search, gpointer job_data,
                          RhAnswer *answer);

typedef struct {
    RhJobFunc run;
    gpointer data;
    GDestroyNotify free_data; /* optional; any thread may call it */
    guint64 budget;           /* as in RhSearch */
    guint64 purpose;          /* with the game's seed, gives the search its generator */
    int grade;                /* as in RhSearch */
    RhWork work;
} RhJob;

void rh_job_run_async(RhDocument *document, const RhJob *job, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data);

/* Replaces `answer`. Fails only if it was cancelled. */
gboolean rh_job_finish(GAsyncResult *result, RhAnswer *answer, GError **error);
