/* The summaries that a library lists, the last played first. It tells the library's listeners of
 * each change. */
#pragma once

#include "store/library-scan.h"

typedef struct {
    GListModel *model;   /* which owns this */
    GHashTable *by_path; /* RhSummary */
    GPtrArray *sorted;   /* the same, in order */
    GHashTable *touched; /* the paths set since the scan began, which it must not undo */
} RhSummaryList;

RhSummaryList rh_summary_list_new(GListModel *model);
void rh_summary_list_clear(RhSummaryList *self);

/* Takes over `summary`, which is NULL for a file that has gone. This is quick enough for every
 * move. */
void rh_summary_list_set(RhSummaryList *self, const char *path, RhSummary *summary);

void rh_summary_list_begin_scan(RhSummaryList *self);

/* Adds what a step of the scan found, and drops the files that it lacks. */
void rh_summary_list_merge(RhSummaryList *self, const RhScan *scan, GPtrArray *found);
