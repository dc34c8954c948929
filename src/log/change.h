/* A change: the only way that a game is altered, in play and when its file is read. */
#pragma once

#include "log/line.h"

typedef enum {
    RH_CHANGE_ACTION,
    RH_CHANGE_HEAD,
    RH_CHANGE_GIVE_UP,
    RH_CHANGE_HINT,
    RH_CHANGE_TIME,
    RH_CHANGE_NOTE,
    RH_CHANGE_TITLE,
    RH_CHANGE_STAR,
    RH_CHANGE_TRY,
    RH_CHANGE_VARIATION,
} RhChangeType;

enum { RH_HEAD_UNDO, RH_HEAD_REDO };

typedef enum {
    RH_HELP_HINT,
    RH_HELP_REVIEW,
} RhHelp;

/* In characters. Longer text is cut. */
enum { RH_MAX_NAME_LENGTH = 200, RH_MAX_NOTE_LENGTH = 20000 };

/* Each type uses the members that its table in store/format/record.c names. It owns none of them.
 */
typedef struct {
    RhChangeType type;
    guint variation;
    guint node; /* the action that it adds, moves to, annotates or forks from */
    guint parent;
    guint gesture;
    guint seat;
    guint chooser; /* an RhChooser */
    guint reason;  /* RH_HEAD_UNDO or RH_HEAD_REDO; or an RhHelp */
    guint rules;   /* the version that an action was played by, if it is not the file's; or 0 */
    guint event;   /* counted within the action */
    guint ms;
    gint64 at; /* in milliseconds since 1970, or 0 */
    gboolean flag;
    const char *text;
    RhAction action;
    GArray *events;
} RhChange;

/* A name or a note as it is kept: valid, trimmed, cut to length and free of control characters,
 * though a note keeps its line ends and tabs. NULL if nothing is left. */
char *rh_clean_name(const char *text);
char *rh_clean_note(const char *text);
