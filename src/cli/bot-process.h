/* An outside program that reads and writes lines. Time during which this process was suspended does
 * not count against it. Use it from one thread. */
#pragma once

#include <glib.h>

typedef enum {
    RH_PROCESS_ANSWERED,
    RH_PROCESS_ENDED,
    RH_PROCESS_STALLED,
} RhProcessStatus;

typedef struct RhBotProcess RhBotProcess;

/* Runs a shell command. One that cannot be started has simply ended. */
RhBotProcess *rh_bot_process_start(const char *command);

/* Sends a line, and reads one (see rh_protocol_add_byte()). An answer that is in the pipe is taken,
 * however late it is, and even if the line has not been read. */
RhProcessStatus rh_bot_process_ask(RhBotProcess *self, const char *line, double seconds,
                                   GString *answer);

/* Sends a last line unless that is NULL, ends the input, and gives it `seconds` to exit. */
void rh_bot_process_take_leave(RhBotProcess *self, const char *line, double seconds);

/* Kills it, and all that it started. */
void rh_bot_process_free(RhBotProcess *self);
