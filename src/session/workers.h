/* The threads that slow work runs on. They are GIO's, which grow with the demand, unless a process
 * that serves strangers has bounded them. */
#pragma once

#include <gio/gio.h>

/* Once they are bounded, work waits only for work of its own kind. */
typedef enum {
    RH_WORK_SEARCH, /* hints and verdicts */
    RH_WORK_DEAL,
    RH_WORK_BOT,
    RH_WORK_READ,
    RH_WORK_WRITE,
    RH_WORK_KINDS,
} RhWork;

/* As g_task_run_in_thread(). */
void rh_workers_run(RhWork kind, GTask *task, GTaskThreadFunc func);

/* From now on each kind has so many threads. */
void rh_workers_bound(guint threads);

/* Runs the default main context until all the work has been done and answered, and lifts the bound.
 */
void rh_workers_finish(void);
