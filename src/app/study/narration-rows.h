/* The rows of the narration: the log's events under a heading for each turn, with routine events
 * folded under the choice or the event that they follow, and one seat's mistakes and variations in
 * their places. A GListModel whose items mean nothing: ask for the row at a position instead. */
#pragma once

#include "log/document.h"
#include "log/event-log.h"
#include "review/report.h"

typedef enum {
    RH_ROW_HEADING, /* of the turn that event `first` starts; it stands for that if `count` is 1 */
    RH_ROW_EVENT,
    RH_ROW_FOLD,    /* event `first`, and routine ones after it: `count` in all */
    RH_ROW_FINDING, /* before event `first` */
    RH_ROW_FORK,    /* variation `count` starts before event `first` */
} RhRowKind;

typedef struct {
    RhRowKind kind;
    guint first;
    guint count;
} RhRow;

typedef enum {
    RH_FILTER_ALL,
    RH_FILTER_KEY,
    RH_FILTER_MISTAKES,
    RH_FILTER_NOTES,
} RhRowFilter;

#define RH_TYPE_NARRATION_ROWS (rh_narration_rows_get_type())
G_DECLARE_FINAL_TYPE(RhNarrationRows, rh_narration_rows, RH, NARRATION_ROWS, GObject)

RhNarrationRows *rh_narration_rows_new(RhDocument *document);

/* Lists the line on show anew. `report` may be NULL, and `search` empty. */
void rh_narration_rows_update(RhNarrationRows *self, const RhReviewReport *report, int seat,
                              RhRowFilter filter, const char *search);

void rh_narration_rows_clear(RhNarrationRows *self);

/* From the next update on, lists the run that starts with this event in full. */
void rh_narration_rows_unfold(RhNarrationRows *self, guint first);

/* NULL past the end. */
const RhRow *rh_narration_rows_get(RhNarrationRows *self, guint index);

/* The index of the row that tells what led to a position, or of the mistake about to be made
 * there; or of the nearest before it, which `exact` tells apart. */
guint rh_narration_rows_find(RhNarrationRows *self, guint position, gboolean *exact);

typedef enum {
    RH_JUMP_TURN,
    RH_JUMP_KEY,
    RH_JUMP_MISTAKE,
} RhJump;

/* The next such position after `from`, or the last before it. If there is none: that end of the
 * log for a turn, and otherwise `from`. */
guint rh_find_jump(RhEventLog *log, const RhReviewReport *report, int seat, guint from, RhJump to,
                   gboolean forward);
