/* Whether a line can still be won, and where that stopped, for any game that has `solve`. */
#pragma once

#include "log/line.h"

#include <gio/gio.h>

typedef enum {
    RH_WINNABILITY_UNKNOWN,
    RH_WINNABILITY_WINNABLE,
    RH_WINNABILITY_NO_LONGER,
    RH_WINNABILITY_NEVER,
    RH_WINNABILITY_LOST, /* proven, but whether it could ever be won is not known */
} RhWinnabilityStatus;

typedef struct {
    RhWinnabilityStatus status;
    /* With RH_WINNABILITY_NO_LONGER: the number of an action after which the game could be won, or
     * 0 for the set-up. */
    guint last_winnable;
    gboolean exact; /* the next action is proven to lose */
} RhWinnability;

/* By status, and then NULL. Stable and never translated. */
extern const char *const rh_winnability_names[];

/* Translated, such as "No longer winnable". */
const char *rh_winnability_label(RhWinnabilityStatus status);

/* Judges the end of a line. With `find_last` it also bisects for the last winnable position;
 * without, `last_winnable` is 0. The search's budget is for each position. */
RhWinnability rh_winnability_assess(const RhLine *line, gboolean find_last, RhSearch *search);

/* The same on another thread, with a budget that suits an indicator. */
void rh_winnability_assess_async(RhLine *line, gboolean find_last, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
gboolean rh_winnability_assess_finish(GAsyncResult *result, RhWinnability *winnability,
                                      GError **error);
