/* Private to the model. What the parts of a document share. */
#pragma once

#include "model/event-log-private.h"
#include "model/journal.h"
#include "model/variations.h"

typedef enum {
    RH_NEWS_CHANGED,
    RH_NEWS_JUMPED,
    RH_NEWS_PLAYED,
} RhNewsKind;

/* What the signals have to say. */
typedef struct {
    RhNewsKind kind;
    guint first;
    guint count;
} RhNews;

enum { RH_DOCUMENT_PROPERTY_COUNT = 10 };

struct _RhDocument {
    GObject parent_instance;
    RhHistory *history;
    RhJournal *journal;
    RhEngine *engine;
    RhEventLog *log;
    RhFileReport report;

    guint trying;
    guint shown;         /* the line on show, or the one that a preview has replaced */
    guint preview_start; /* the first id of the preview's nodes, or 0 without one */
    guint cursor;

    gboolean clock_running;
    gint64 ticking_since; /* 0 while the clock does not count */
    gint64 unrecorded_us;

    gboolean worth_keeping;
    char *save_error;
    guint retry_source;

    GArray *news; /* RhNews, while it is being announced */
    GValue announced[RH_DOCUMENT_PROPERTY_COUNT];
};

/* Takes over `history` and `journal`. */
RhDocument *rh_document_assemble(RhHistory *history, RhJournal *journal);

/* Adds records to the history and saves them. FALSE, with nothing changed, if the file is full. */
gboolean rh_document_commit(RhDocument *self, const RhRecord *records, guint count);

/* Commits a record that moves no head, and announces the change. */
void rh_document_record(RhDocument *self, const RhRecord *record);

/* Saves what is unsaved, if the game has earned a file, and arranges to retry on failure. */
void rh_document_save(RhDocument *self);

/* Puts the line that ends at a node in the log, with the cursor kept within what the old and the
 * new line share, or else at the end. */
void rh_document_show_node(RhDocument *self, guint id, gboolean cursor_to_end);

/* Removes any preview from the log and the tree. */
void rh_document_drop_preview(RhDocument *self);

/* Brings the engine, the log and the clock to the head. */
void rh_document_follow_head(RhDocument *self, gboolean cursor_to_end);

/* Emits the signals, after any that are still being emitted. */
void rh_document_announce(RhDocument *self, RhNews news);

/* Notifies the properties that have changed. */
void rh_document_notify(RhDocument *self);

/* Adds the time that has passed to `unrecorded_us`, and starts or stops counting. */
void rh_document_settle_clock(RhDocument *self);

/* Gives a record of the main line the date and the time spent, which committing it uses up. */
void rh_document_stamp(RhDocument *self, RhRecord *record);

/* Plays actions on a copy of the state after a node, and returns an array of action records that
 * have only their seat, action, text and events. NULL if one is refused. */
GArray *rh_document_rehearse(RhDocument *self, guint id, const RhAction *actions, guint count,
                             RhRefusal *why);
