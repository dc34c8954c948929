/* The lines that outside bots get and give; docs/command-line.md describes them. Any thread may
 * call these. */
#pragma once

#include "log/document.h"

/* The head as `viewer` may know it, with the events from position `from` on: one line of JSON,
 * which is the same in every locale. */
char *rh_protocol_line(RhDocument *document, int viewer, guint from);

/* The events of the log from position `from` on, as `viewer` may know them. Each has its "text". */
JsonArray *rh_protocol_events(RhDocument *document, int viewer, guint from);

/* The notation of the legal actions at the head. */
GStrv rh_protocol_legal(RhDocument *document);

/* A line that was read, in lower case with single spaces; or NULL if it is refused. */
char *rh_protocol_tidy(const GString *raw, RhRefusal *why);
