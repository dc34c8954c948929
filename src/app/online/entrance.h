/* Getting a seat: making a table, or joining one. */
#pragma once

#include "net/table-requests.h"

typedef struct {
    RhTicket wish;     /* with a game to make a table, or else with a code */
    RhOptions options; /* of a new table */
    gboolean watch;
} RhEntrance;

/* Works on another thread, and copies what it needs. */
void rh_entrance_seek_async(const RhEntrance *entrance, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
RhTicket *rh_entrance_seek_finish(GAsyncResult *result, GError **error);
