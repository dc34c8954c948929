/* The online tables: their routes, their sockets and their files. */
#pragma once

#include "server/context.h"

typedef struct RhTables RhTables;

/* Adds its routes. */
RhTables *rh_tables_new(const RhServerContext *context, GError **error);

/* After rh_http_free(). Waits until everything is on disk. */
void rh_tables_free(RhTables *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhTables, rh_tables_free)

/* Serves any link as it does a socket at /ws, and keeps it until it closes. */
void rh_tables_admit(RhTables *self, RhLink *link);
