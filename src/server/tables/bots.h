/* Plays for a table's bots, its stand-ins, and whoever has run out of time. */
#pragma once

#include "server/tables/services.h"
#include "server/tables/table.h"

/* Thinks, or plays one action, if that is due. Returns when to call again, or G_MAXINT64. The table
 * is stirred when a bot has decided. */
gint64 rh_bots_proceed(RhTable *table, RhServices *services, gint64 now);

/* Whether a bot is thinking, or waiting to play. */
static inline gboolean rh_bots_are_busy(const RhTable *table)
{
    return table->thought.bot != NULL;
}

/* The one that plays for a person, where none is named. */
const RhBot *rh_bots_get_substitute(const RhGame *game);
