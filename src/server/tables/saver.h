/* Writes the changes of all tables in groups, with one sync for each, on another thread. */
#pragma once

#include "server/tables/table.h"

typedef struct RhSaver RhSaver;

typedef struct {
    /* A table's changes are lost, and it must be freed. */
    void (*lose)(RhTable *table, gpointer data);
    /* A table has been deleted. */
    void (*forget)(const RhCode *code, gpointer data);
} RhSaverFuncs;

/* It takes the club's `saving` alarm. */
RhSaver *rh_saver_new(RhClub *club, RhDatabase *database, const RhSaverFuncs *funcs, gpointer data);

/* Once it is idle. */
void rh_saver_free(RhSaver *self);

gboolean rh_saver_is_idle(RhSaver *self);

/* Deletes the tables that have not changed since `cutoff`, in milliseconds since 1970. */
void rh_saver_expire(RhSaver *self, gint64 cutoff);
