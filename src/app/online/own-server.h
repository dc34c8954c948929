/* Host on This Computer: one roundhouse-server for the local network. It cannot outlive this
 * process, and its tables are there again when it is next started.
 *
 * It emits "changed" when it has started, failed or stopped. */
#pragma once

#include <gio/gio.h>

#define RH_TYPE_OWN_SERVER (rh_own_server_get_type())
G_DECLARE_FINAL_TYPE(RhOwnServer, rh_own_server, RH, OWN_SERVER, GObject)

/* Starts nothing. */
RhOwnServer *rh_own_server_new(void);

/* Finishes once it runs, which it may do already. Cancelling leaves it running. */
void rh_own_server_start(RhOwnServer *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data);
gboolean rh_own_server_start_finish(GAsyncResult *result, GError **error);

void rh_own_server_stop(RhOwnServer *self);

/* NULL unless it runs. */
const char *rh_own_server_get_address(RhOwnServer *self);

/* Why it does not run, once it has been started. */
const char *rh_own_server_get_trouble(RhOwnServer *self);

/* Who can reach it, and for how long, in sentences. Only once it has been started. */
const char *rh_own_server_describe_reach(RhOwnServer *self);
