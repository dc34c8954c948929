/* Where a server is. An *address* is a URL that ends in "/", such as "https://example.org/games/":
 * every path of the protocol is added to it, so a server works under any prefix. */
#pragma once

#include <glib.h>

/* The address that a person means, without any query or fragment. Where they name no scheme it is
 * https, or http for this computer and the local network. "ws" and "wss" stand for those. */
char *rh_address_parse(const char *typed, GError **error);

/* Whether it names this computer or the local network, by its form alone. */
gboolean rh_address_is_local(const char *address);

/* For a person to read: "example.org/games". */
char *rh_address_describe(const char *address);
