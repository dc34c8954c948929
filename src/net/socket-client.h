/* A WebSocket of JSON objects that keeps itself up. After any break it connects again, waiting
 * longer each time, and it takes a server that answers no ping for gone. It works from the main
 * context that was the thread's default when it was made.
 *
 * Signals:
 *   "opened" ()                      at every connection. What was sent before may have been lost.
 *   "message" (JsonObject *message)
 *   "dropped" ()                     a connection or an attempt has failed. */
#pragma once

#include <json-glib/json-glib.h>

#define RH_TYPE_SOCKET_CLIENT (rh_socket_client_get_type())
G_DECLARE_FINAL_TYPE(RhSocketClient, rh_socket_client, RH, SOCKET_CLIENT, GObject)

/* `address`, `path` and `bearer` are as in RhRequest. */
RhSocketClient *rh_socket_client_new(const char *address, const char *path, const char *bearer);

/* Does nothing while it is not open. */
void rh_socket_client_send(RhSocketClient *self, JsonObject *message);

/* Why it was last dropped, in a sentence; and the HTTP status if that was a refusal, or 0. */
const char *rh_socket_client_get_trouble(RhSocketClient *self);
guint rh_socket_client_get_status(RhSocketClient *self);

/* For good, with no further signal. */
void rh_socket_client_stop(RhSocketClient *self);
