/* The server's end of a WebSocket, as a link. It holds each peer to `message-bytes`,
 * `messages-per-second` and `queue-bytes`, and answers what is no JSON object with an error.
 * Dropping the last reference closes it, after what was sent has gone. Main thread only. */
#pragma once

#include "session/link.h"

#define RH_TYPE_SOCKET (rh_socket_get_type())
G_DECLARE_FINAL_TYPE(RhSocket, rh_socket, RH, SOCKET, RhLink)

/* Sends a message that is JSON text already. */
void rh_socket_send_text(RhSocket *self, const char *text, gsize length);

/* From now on, a message that has base64 under `key`, which is static, goes out as a binary one of
 * just those bytes. */
void rh_socket_set_binary_key(RhSocket *self, const char *key);

/* For a bot service, which speaks for many tables: lifts `messages-per-second`. */
void rh_socket_trust(RhSocket *self);
