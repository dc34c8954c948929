/* The part of one stage that runs on the crew's threads: it has the browser's reel, and whichever
 * of the table, the rules and the replay are on show. */
#pragma once

#include "stage/theatre.h"

/* Dismiss it with rh_actor_dismiss(). `stage` goes with all that it sends. */
RhActor *rh_booth_new(const RhTheatre *theatre, guint stage);

/* Returns how many bytes from that party wait. The rules of a stage that is `at_table` are not left
 * to the slow lane, where its moves would wait behind them. */
gsize rh_booth_post(RhActor *booth, RhParty from, JsonObject *message, gboolean at_table);
