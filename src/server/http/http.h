/* The server's one port, on libwebsockets, served from the default main context. It logs a line for
 * each request, and times out silent connections, unfinished headers and unanswered pings. */
#pragma once

#include "server/http/router.h"

#include <gio/gio.h>

typedef struct RhHttp RhHttp;

/* `proxy` may be NULL. `limits` must outlive it. */
RhHttp *rh_http_new(GInetSocketAddress *address, GInetAddress *proxy, const RhLimits *limits,
                    GError **error);

/* Closes every connection. Each link emits "closed". */
void rh_http_free(RhHttp *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhHttp, rh_http_free)

guint16 rh_http_get_port(RhHttp *self);

/* `pattern` is a static path. One star in it stands for a segment, or at the end for all the rest.
 * The first route that fits is taken, and one for GET also serves HEAD. */
void rh_http_route(RhHttp *self, const char *method, const char *pattern, RhRouteFunc func,
                   gpointer data);

/* Takes WebSockets at a static path, but none from another site's page. If `bearer` is not NULL,
 * only those that show it, and it must outlive the server. */
void rh_http_route_socket(RhHttp *self, const char *path, const char *bearer, RhSocketFunc func,
                          gpointer data);
