/* Numbered pieces of work, done on several threads and collected in order. */
#pragma once

#include <glib.h>

typedef struct {
    const char *activity; /* shown with the progress */
    guint count;
    int jobs;
    /* Runs on any thread, in the caller's language. */
    gpointer (*work)(guint index, gconstpointer data);
    /* Runs on the caller's thread, as soon as every earlier result has been collected. It owns
     * the result. */
    void (*collect)(guint index, gpointer result, gpointer data);
    gpointer data;
} RhBatch;

/* Its memory does not grow with `count`. It ends early if standard output cannot be written. */
void rh_batch_run(const RhBatch *batch);
