/* A game's file, which docs/file-format.md describes. */
#pragma once

#include <glib.h>

#define RH_FILE_SUFFIX ".roundhouse"

/* The code with which play is refused once the game has reached a limit. */
#define RH_REFUSAL_LOG_FULL "LOG_FULL"

enum {
    RH_MAX_LOG_BYTES = 64 << 20,
    /* On every branch together. It bounds the memory that tallies can call for, and is above what
     * any one action can give. */
    RH_MAX_MILLIONS_OF_EVENTS = 50,
    RH_MAX_EVENTS = RH_MAX_MILLIONS_OF_EVENTS * 1000 * 1000,
};

/* What opening found. */
typedef struct {
    const char *damage; /* a sentence that names the first bad line and its fault, or NULL */
    guint damaged_line;
    guint torn_line;   /* a last line that was cut short and is left out, or 0 */
    int rules_version; /* the file's */
    guint actions;     /* on every branch */
    guint events;
    guint replayed; /* actions that were played again; those of other rules are only folded */
} RhFileReport;
