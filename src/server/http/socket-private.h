/* The connection under an RhSocket, which outlives it to send what is left. */
#pragma once

#include "engine/language.h"
#include "server/http/limits.h"
#include "server/http/socket.h"

#include <libwebsockets.h>

typedef struct RhWire RhWire;

/* `socket` gets the only reference. */
RhWire *rh_wire_new(struct lws *wsi, const RhLimits *limits, const RhLanguage *language,
                    RhSocket **socket);

/* The connection has gone. The socket, if there still is one, emits "closed". */
void rh_wire_free(RhWire *self);

/* For libwebsockets' callbacks. FALSE closes the connection, and so must its timer. */
gboolean rh_wire_receive(RhWire *self, const char *bytes, gsize length);
gboolean rh_wire_write(RhWire *self);
void rh_wire_hear_pong(RhWire *self);

/* About once a second: pings a quiet peer, and drops a silent one. */
void rh_wire_watch(RhWire *self, gint64 now);
