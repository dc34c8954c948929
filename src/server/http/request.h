/* Between an exchange and libwebsockets' form of HTTP. */
#pragma once

#include "server/http/exchange-private.h"

#include <libwebsockets.h>

/* The request whose headers have just come. */
RhExchange *rh_request_read(struct lws *wsi, RhShares *shares);

/* How long its body is. FALSE, having refused it, if that is unknown or past the limit. */
gboolean rh_request_measure(struct lws *wsi, RhExchange *exchange, guint64 *length);

/* Sends the answer. libwebsockets keeps what the kernel does not take at once. */
gboolean rh_request_write_answer(struct lws *wsi, RhExchange *exchange, gboolean closes);
