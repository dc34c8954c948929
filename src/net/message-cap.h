/* Bounds a WebSocket's incoming messages. libsoup 3.2 bounds only each frame, and joins any number
 * of them. What it does show every frame to is an extension, so the cap is one that changes
 * nothing.
 */
#pragma once

#include <libsoup/soup.h>

enum { RH_LONGEST_MESSAGE_BYTES = 4 << 20 };

/* Call once for a session. */
void rh_message_cap_install(SoupSession *session);

/* Call before each handshake, which then offers no compression. A longer message is then an error
 * of the connection. */
void rh_message_cap_apply(SoupMessage *handshake);
