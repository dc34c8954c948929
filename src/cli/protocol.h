/* The lines that outside bots get and give; docs/command-line.md describes them. */
#pragma once

#include "session/client.h"

/* What a client knows, with the events from position `from` on: one line of JSON, in English. */
char *rh_protocol_line(RhClient *client, guint from);

/* The notation of the actions that are open to a client. */
GStrv rh_protocol_legal(RhClient *client);

/* Adds a byte to a line that is being read, and returns whether it ended the line. At most one byte
 * past the limit is kept. */
gboolean rh_protocol_add_byte(GString *line, char byte);

/* A line that was read, in lower case with single spaces; or NULL if it is refused. */
char *rh_protocol_tidy(const GString *raw, RhRefusal *why);

/* What a tidied line (or NULL) stands for, if it is one of the game's short words; or the line. */
const char *rh_protocol_spell_out(const RhGame *game, const char *line);
