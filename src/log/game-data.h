/* All that is known of a game, in memory: how it starts, and the sum of its
 * changes. Playing and opening both change it only through rh_game_data_apply(). Counted, because
 * the log may outlive its document. */
#pragma once

#include "log/change.h"
#include "log/game-end.h"
#include "log/seat.h"
#include "log/tree.h"

/* The main line or a variation. */
typedef struct {
    guint fork; /* the node that it starts after */
    guint head;
    guint first; /* its latest child of the fork, for Redo; or 0 */
    gboolean given_up;
    RhChooser given_up_by;
    char *name;
    gboolean hidden;
} RhBranch;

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
    GArray *branches;  /* RhBranch, by the id of the variation */
    GHashTable *notes; /* by the event's place in the tree's array */
    char *title;
    gboolean starred;
    guint64 ms;
    gint64 played_at; /* in milliseconds since 1970 */
    guint undos;
    guint hints;
    gboolean reviewed; /* since the main line's head last moved */

    GArray *stops; /* RhStop, in order: wherever the main line may have ended */
} RhGameData;

/* `events` are the set-up's. `seats` and `profile` may be NULL. */
RhGameData *rh_game_data_new(RhSetup *setup, GArray *events, const RhSeat *seats,
                             const char *profile, GDateTime *started);

/* The same as one viewer knows it, from redacted events, with no date or profile. */
RhGameData *rh_game_data_new_seen(RhSetup *setup, GArray *events, const RhSeat *seats, int viewer);

RhGameData *rh_game_data_ref(RhGameData *data);
void rh_game_data_unref(RhGameData *data);

static inline RhBranch *rh_game_data_branch(const RhGameData *data, guint variation)
{
    return &g_array_index(data->branches, RhBranch, variation);
}

/* Whether a change from a file follows from those before it. Its events are not looked at. */
gboolean rh_game_data_check(const RhGameData *data, const RhChange *change, GError **error);
void rh_game_data_apply(RhGameData *data, const RhChange *change);

/* The gesture that an action at a branch's head would join, or 0. */
guint rh_game_data_open_gesture(const RhGameData *data, guint variation);

/* The action that follows node `id` along a branch's latest branch, or 0. */
guint rh_game_data_next(const RhGameData *data, guint variation, guint id);

/* Without any time bonus. */
RhOutcome rh_game_data_outcome(const RhGameData *data, guint variation);
gboolean rh_game_data_is_finished(const RhGameData *data, guint variation);

/* NULL for a person. The strongest bot stands in for one that this release lacks. */
const RhBot *rh_game_data_bot(const RhGameData *data, int seat);

/* The first seat that a person holds, or RH_NO_SEAT. */
int rh_game_data_first_person(const RhGameData *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhGameData, rh_game_data_unref)
