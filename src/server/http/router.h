/* Which function serves a request. http.h says how patterns work. */
#pragma once

#include "server/http/exchange.h"
#include "server/http/socket.h"

typedef void (*RhRouteFunc)(RhExchange *exchange, gpointer data);

/* Take a reference to keep the socket. */
typedef void (*RhSocketFunc)(RhSocket *socket, gpointer data);

typedef struct {
    const char *method;
    const char *pattern;
    RhRouteFunc serve;
    RhSocketFunc open; /* in place of `serve` */
    const char *bearer;
    gpointer data;
} RhRoute;

/* The RhRoute of `routes` that takes a request, or one to open a WebSocket; or NULL, having refused
 * it. */
const RhRoute *rh_router_find(const GArray *routes, RhExchange *exchange, gboolean is_upgrade);
