/* What intents need of a client. */
#pragma once

#include "session/client.h"

/* Gives `message` an id, and sends it. The result is the host's "ack" or "error", as a JsonObject.
 * `moves` says that the client is waiting until then. */
void rh_client_ask(RhClient *self, JsonObject *message, gboolean moves, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data);

/* Sends a message that gets no answer. */
void rh_client_tell(RhClient *self, JsonObject *message);

/* What it last told its host. */
RhAttention *rh_client_get_attention(RhClient *self);
