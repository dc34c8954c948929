/* How a game stands, beyond what a view shows: as a host tells one guest. */
#pragma once

#include "engine/game.h"

typedef struct {
    guint revision;    /* counts the host's states, alike for every guest */
    guint head;        /* the number of the last action */
    int to_act;        /* RH_NO_SEAT once it is finished */
    gboolean may_act;  /* this guest is to decide */
    gboolean finished; /* over, or given up */
    gboolean given_up;
    gboolean trying;        /* this is a line tried in Study */
    gboolean main_finished; /* the real game, whatever is being tried */
    gboolean begun;         /* there is a gesture to take back, whether or not that is allowed */
    gboolean undone;        /* there is one to redo, likewise */
    gboolean can_undo;
    gboolean can_redo;
    gboolean can_ask;  /* for hints and verdicts: the game's mode does not forbid help */
    RhOutcome outcome; /* with any time bonus */
} RhGameStatus;

/* What a guest tells its host of the person at the screen. */
typedef struct {
    gboolean watching; /* the game is on show, and not paused */
    gboolean focused;  /* if not, time counts only once a move is made all the same */
    guint seen;        /* the last revision that has been shown in full, or RH_SEES_AT_ONCE */
    guint pace_ms;     /* the least time from one action to a bot's next */
} RhAttention;

enum { RH_SEES_AT_ONCE = G_MAXINT };

/* The "game" member of a state, without `legal` and `view`. Writing adds to the object that the
 * line ends in. */
void rh_status_write(const RhGameStatus *status, GString *line);
gboolean rh_status_from_json(JsonObject *object, RhGameStatus *status, GError **error);
