/* What requests and sockets share of libsoup. */
#pragma once

#include <libsoup/soup.h>

/* A session for one server. The system's proxy is used unless the server is local. */
SoupSession *rh_connection_new_session(const char *address);

/* NULL if the path or the token could not be sent. `bearer` may be NULL. */
SoupMessage *rh_connection_new_message(const char *method, const char *address, const char *path,
                                       const char *bearer);

/* Why a server was not reached, in a sentence. */
char *rh_connection_explain(const char *address, const GError *error);

/* The same for an HTTP status that came with no refusal of ours. */
char *rh_connection_explain_status(const char *address, guint status);
