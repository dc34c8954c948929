/* A line of play: the set-up and the actions after it, with their events.
 *
 * Three kinds of number are used throughout:
 * - an event's *index* counts from 0;
 * - a *position* is how many events have happened, so event i lies between positions i and i + 1;
 * - an action's *number* counts from 1 along its line, and 0 stands for the set-up. */
#pragma once

#include "engine/setup.h"

typedef enum {
    RH_CHOOSER_PERSON,
    RH_CHOOSER_BOT,
    RH_CHOOSER_AUTOMATIC,
} RhChooser;

/* In place of a variation's id. */
enum { RH_MAIN_LINE = 0, RH_PREVIEW_LINE = G_MAXINT };

typedef struct {
    guint number;
    RhAction action;  /* zeroed for the set-up, and if today's rules cannot read `text` */
    const char *text; /* its notation; "" for the set-up. Lives as long as whatever gave it. */
    int seat;         /* RH_NO_SEAT for the set-up */
    RhChooser chooser;
    gboolean starts_gesture;
    gboolean then_hinted; /* a hint was taken in the position after it */
    guint variation;      /* the one that it was tried in, RH_MAIN_LINE or RH_PREVIEW_LINE */
    guint ms;             /* the time spent on it */
    guint first_event;    /* its index, and so the position at which the action was chosen */
    guint event_count;
} RhPlayedAction;

/* A copy of a line that never changes, counted atomically: for work on another thread. */
typedef struct {
    RhSetup *setup;
    guint action_count;
    RhPlayedAction *actions; /* by number, from 0 to `action_count` */
    GArray *events;          /* unredacted */
    GStringChunk *texts;
    gboolean given_up;
} RhLine;

RhLine *rh_line_ref(RhLine *line);
void rh_line_unref(RhLine *line);

/* The whole state at a position, folded from the start. */
RhState *rh_line_state_at(const RhLine *line, guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhLine, rh_line_unref)
