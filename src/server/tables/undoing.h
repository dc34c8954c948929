/* Undo at a table of several seats: by consent, and never past something that was revealed. */
#pragma once

#include "server/tables/table.h"

/* Each obeys a message from a person who is playing. */
gboolean rh_undo_ask(RhTable *table, int seat, JsonObject *message, RhRefusal *why);
gboolean rh_undo_answer(RhTable *table, int seat, JsonObject *message, RhRefusal *why);

/* Ends a request that has lapsed. Returns when to look again, or G_MAXINT64. */
gint64 rh_undo_review(RhTable *table, gint64 now);
