/* An outside program that reads and writes lines. Nothing here waits past its deadline, which is in
 * monotonic time. Use it from one thread. */
#pragma once

#include <glib.h>

enum { RH_MAX_LINE_BYTES = 4096 };

typedef enum {
    RH_PROGRAM_ANSWERED,
    RH_PROGRAM_ENDED,
    RH_PROGRAM_STALLED,
} RhProgramStatus;

typedef struct RhProgram RhProgram;

/* Runs a shell command. One that cannot be started has simply ended. */
RhProgram *rh_program_start(const char *command);

/* Sends a line, and reads one, of which at most one byte past the limit is kept. */
RhProgramStatus rh_program_ask(RhProgram *self, const char *line, gint64 deadline, GString *answer);

/* Sends a last line unless that is NULL, and ends the input. At the deadline, the program and all
 * that it started are killed. Frees it. */
void rh_program_stop(RhProgram *self, const char *line, gint64 deadline);
