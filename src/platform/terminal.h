/* The standard streams, beyond what C and GIO offer. */
#pragma once

#include <gio/gio.h>
#include <stdio.h>

gboolean rh_is_terminal(FILE *stream);

/* A new stream, which leaves the input open when it is dropped. */
GInputStream *rh_standard_input(void);

/* A line of the input without its line end, or NULL at the input's end. On a terminal it shows the
 * prompt and hides what is typed. */
char *rh_read_secret(const char *prompt);

/* From now on, a write to a pipe that nobody reads fails, and does not end the process. */
void rh_survive_broken_pipes(void);
