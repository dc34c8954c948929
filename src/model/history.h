/* Private to the model. All that a game's file says, in memory: its first line, and the sum of its
 * records. Playing and opening both change it only through rh_history_apply(). Counted, because
 * the log may outlive its document. */
#pragma once

#include "model/endings.h"
#include "model/record.h"
#include "model/tree.h"

/* The main line or a variation. */
typedef struct {
    guint fork; /* the node that it starts after */
    guint head;
    guint first; /* its latest child of the fork, for Redo; or 0 */
    gboolean given_up;
    RhChooser given_up_by;
    char *name;
    gboolean hidden;
} RhTrack;

/* Where play on the main line last got to before an undo, or was given up. */
typedef struct {
    guint node;
    RhGameEnd end; /* without its state */
} RhStop;

typedef struct {
    int rules_version;
    GDateTime *started;
    char *profile;
    char *occasion;
    int seat_count;
    RhSeat seats[RH_MAX_SEATS];
    RhAudience audience;

    RhTree tree;
    GArray *tracks;    /* RhTrack, by the id of the variation */
    GHashTable *notes; /* by the event's place in the tree's array */
    char *title;
    gboolean starred;
    guint64 ms;
    gint64 played_at; /* in milliseconds since 1970 */
    guint undos;
    guint hints;
    gboolean reviewed; /* since the main line's head last moved */

    GArray *stops; /* RhStop, in order: wherever the main line may have ended */
} RhHistory;

/* `events` are the set-up's. `seats` and `profile` may be NULL. */
RhHistory *rh_history_new(RhSetup *setup, GArray *events, const RhSeat *seats, const char *profile,
                          GDateTime *started);
RhHistory *rh_history_ref(RhHistory *history);
void rh_history_unref(RhHistory *history);

static inline RhTrack *rh_history_track(const RhHistory *history, guint variation)
{
    return &g_array_index(history->tracks, RhTrack, variation);
}

/* Whether a record from a file follows from those before it. Its events are not looked at. */
gboolean rh_history_check(const RhHistory *history, const RhRecord *record, GError **error);
void rh_history_apply(RhHistory *history, const RhRecord *record);

/* The gesture that an action at a track's head would join, or 0. */
guint rh_history_open_gesture(const RhHistory *history, guint variation);

/* The action that follows node `id` along a track's latest branch, or 0. */
guint rh_history_next(const RhHistory *history, guint variation, guint id);

/* Without any time bonus. */
RhOutcome rh_history_outcome(const RhHistory *history, guint variation);
gboolean rh_history_is_finished(const RhHistory *history, guint variation);

/* The first seat that a person holds, or RH_NO_SEAT. */
int rh_history_first_person(const RhHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhHistory, rh_history_unref)
