/* One TCP connection: its requests in turn, or the WebSocket that it becomes. */
#pragma once

#include "server/http/router.h"
#include "server/http/shares.h"

#include <libwebsockets.h>

/* What the connections to one port share. */
typedef struct {
    GArray *routes; /* RhRoute */
    RhShares *shares;
    GQueue connections;
} RhPort;

/* Takes over a descriptor, and closes it at once if the peer has too many. */
void rh_connection_open(RhPort *port, struct lws_vhost *vhost, int descriptor, const char *peer,
                        gboolean peer_is_proxy);

/* The protocol's callback. */
int rh_connection_handle(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                         size_t length);

/* About once a second: closes those that are taking too long. */
void rh_connections_watch(RhPort *port);
