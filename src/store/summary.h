/* What the library knows of a saved game's main line without opening it. It never changes: the
 * library replaces it. */
#pragma once

#include "log/document.h"
#include "log/position.h"

#include <gio/gio.h>

typedef enum {
    RH_STATUS_UNFINISHED,
    RH_STATUS_OVER,
    RH_STATUS_GIVEN_UP,
    RH_STATUS_UNREADABLE, /* only `path`, `damage` and the dates mean anything */
} RhStatus;

/* No string is NULL: one that does not apply is "". */
typedef struct {
    const char *path; /* what tells summaries apart */
    const char *id;
    const RhGame *game;  /* NULL if unreadable */
    const char *level;   /* its id */
    const char *options; /* KEY=VALUE words */
    const char *profile;
    const char *title;
    const char *moment; /* such as "Day 2 · Stage 5" */
    const char *result; /* the game's headline, once it is over */
    const char *damage; /* why it opens only in part, or not at all */
    guint64 seed;       /* without `has_seed`, it only tells games apart */
    gboolean has_seed;
    gint64 started; /* in seconds since 1970 */
    gint64 played;  /* when the main line last moved, in microseconds since 1970 */
    RhStatus status;
    RhOutcome outcome; /* with the time bonus */
    int seat;          /* the first person's, or 0 */
    gboolean won;      /* by that seat */
    gboolean starred;
    guint actions;
    guint seconds;
    guint undos;
    guint hints;
    int level_cost; /* that seat's RH_COUNTER_LEVEL_COST, or −1 */
} RhSummaryInfo;

#define RH_TYPE_SUMMARY (rh_summary_get_type())
G_DECLARE_FINAL_TYPE(RhSummary, rh_summary, RH, SUMMARY, GObject)

const RhSummaryInfo *rh_summary_get_info(RhSummary *self);

/* Reads the game on another thread, for a thumbnail. The result stands at the end of the main
 * line; show the view of the summary's `seat`. */
void rh_summary_load_end_async(RhSummary *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
RhPosition *rh_summary_load_end_finish(GAsyncResult *result, GError **error);
