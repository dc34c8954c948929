/* What the roles of a document share. */
#pragma once

#include "log/document.h"
#include "log/event-log-private.h"
#include "log/keeper.h"

typedef struct RhHead RhHead;
typedef struct RhCursor RhCursor;
typedef struct RhClock RhClock;

typedef enum {
    RH_ANNOUNCE_CHANGED,
    RH_ANNOUNCE_JUMPED,
    RH_ANNOUNCE_PLAYED,
} RhAnnouncementKind;

/* What the signals have to say. */
typedef struct {
    RhAnnouncementKind kind;
    guint first;
    guint count;
} RhAnnouncement;

struct RhHead {
    RhDocument *document;
    guint branch; /* the variation being tried, or RH_MAIN_LINE */
    RhState *state;
    guint serial;
};

struct RhCursor {
    RhDocument *document;
    RhEventLog *log;
    guint shown;         /* the line on show, or the one that a preview has replaced */
    guint preview_start; /* the first id of the preview's nodes, or 0 without one */
    guint position;
};

struct RhClock {
    RhDocument *document;
    gboolean running;
    gint64 ticking_since; /* 0 while it does not count */
    gint64 unrecorded_us;
};

enum { RH_DOCUMENT_PROPERTY_COUNT = 3 };

struct _RhDocument {
    GObject parent_instance;
    RhGameData *data;
    RhHead head;
    RhCursor cursor;
    RhClock clock;
    const RhKeeperFuncs *keeper_funcs;
    gpointer keeper;

    GArray *news; /* RhAnnouncement, while it is being announced */
    GValue announced[RH_DOCUMENT_PROPERTY_COUNT];
};

/* Whether the line that the head is on is over, or given up. */
gboolean rh_document_is_finished(RhDocument *self);

/* Makes changes and has them kept. FALSE, with nothing changed, if the keeper refuses them. */
gboolean rh_document_commit(RhDocument *self, const RhChange *changes, guint count, RhRefusal *why);

/* Commits a change that moves no head, and announces it. */
void rh_document_amend(RhDocument *self, const RhChange *change);

/* Emits the signals, after any that are still being emitted. */
void rh_document_announce(RhDocument *self, RhAnnouncement news);

/* Notifies the properties that have changed. */
void rh_document_notify(RhDocument *self);

/* Plays actions on a copy of the state after a node, and returns an array of RhChange that have
 * only their seat, action, text and events. NULL if one is refused. */
GArray *rh_document_rehearse(RhDocument *self, guint id, const RhAction *actions, guint count,
                             RhRefusal *why);

/* Brings the state, the log and the clock to where the head now is. */
void rh_head_follow(RhHead *self, gboolean cursor_to_end);

/* Puts the line that ends at a node in the log, with the cursor kept within what the old and the
 * new line share, or else at the end. */
void rh_cursor_show_node(RhCursor *self, guint id, gboolean to_end);

/* Removes any preview from the log and the tree. */
void rh_cursor_drop_preview(RhCursor *self);

/* Adds the time that has passed to `unrecorded_us`, and starts or stops counting. */
void rh_clock_settle(RhClock *self);

/* Gives a change of the main line the date and the time spent, which committing it uses up. */
void rh_clock_stamp(RhClock *self, RhChange *change);
