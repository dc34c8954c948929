/* Private to the model. One line of a file after the first: the only way that a game changes. */
#pragma once

#include "model/line.h"

typedef enum {
    RH_RECORD_ACTION,
    RH_RECORD_HEAD,
    RH_RECORD_GIVE_UP,
    RH_RECORD_HINT,
    RH_RECORD_TIME,
    RH_RECORD_NOTE,
    RH_RECORD_TITLE,
    RH_RECORD_STAR,
    RH_RECORD_TRY,
    RH_RECORD_VARIATION,
} RhRecordType;

enum { RH_HEAD_UNDO, RH_HEAD_REDO };

/* Each type uses the members that its table in record.c names. It owns none of them. */
typedef struct {
    RhRecordType type;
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
} RhRecord;

/* One line of JSON, without a line end. */
char *rh_record_format(const RhRecord *record, const RhSetup *setup);

/* Reads all but the action and its events. Text points into `object`. */
gboolean rh_record_parse(JsonObject *object, RhRecord *record, GError **error);

/* The "events" member of an action or of the first line. Reading replaces `events`. */
void rh_record_write_events(JsonObject *object, const RhSetup *setup, GArray *events);
gboolean rh_record_read_events(JsonObject *object, const RhSetup *setup, GArray *events,
                               GError **error);

/* A name or a note as it is kept: valid, trimmed, cut to length and free of control characters,
 * though a note keeps its line ends and tabs. NULL if nothing is left. */
char *rh_record_clean_name(const char *text);
char *rh_record_clean_note(const char *text);
