/* Lines tried in Study. They are saved with the game, but never move its main line. While the
 * document is *trying*, its head is the variation's, so play, undo, redo, giving up
 * and the bots all work on that; undo stops at the fork. */
#pragma once

#include "log/document.h"

typedef struct {
    guint id;         /* from 1 */
    const char *name; /* or NULL; good until the document next changes */
    gboolean hidden;
    guint parent;        /* the line that it forks from: RH_MAIN_LINE or a variation */
    guint fork_action;   /* the number of the last action before it */
    guint fork_position; /* the position at which it starts */
    /* The last position that it shares with the main line as that is now. */
    guint shared_position;
    guint action_count; /* its own, up to its head */
    gboolean given_up;
    RhOutcome outcome; /* at its head */
} RhVariation;

/* Starts trying a new variation after action `number` of the line on show (for the cursor, see
 * rh_event_log_actions_at()). Previewed actions up to there become its first ones. While the main
 * line is unfinished, this counts as an undo. Returns its id, or 0 if the file is full. */
guint rh_document_try_from(RhDocument *self, guint number);

/* Goes on trying a variation from its head. */
void rh_document_resume_trying(RhDocument *self, guint id);

/* Returns the head, and the log, to the main line. */
void rh_document_stop_trying(RhDocument *self);

/* The variation being tried, or RH_MAIN_LINE, which is 0. */
guint rh_document_get_trying(RhDocument *self);

/* A new array of RhVariation, oldest first: all in which something was played, hidden or not. */
GArray *rh_document_list_variations(RhDocument *self);
gboolean rh_document_get_variation(RhDocument *self, guint id, RhVariation *variation);

void rh_document_name_variation(RhDocument *self, guint id, const char *name);
void rh_document_hide_variation(RhDocument *self, guint id, gboolean hidden);
