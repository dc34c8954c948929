/* An exchange, as the connection that carries it sees it. */
#pragma once

#include "server/http/exchange.h"
#include "server/http/shares.h"

struct _RhExchange {
    GObject parent_instance;

    const char *method; /* static */
    char *path;
    GHashTable *query;
    char *headers[RH_HEADER_COUNT];
    char *address;
    const RhLanguage *language;
    GBytes *body;
    gint64 began;

    const char *pattern; /* of its route, or NULL */
    char *wildcard;

    RhShares *shares;
    /* Told of the answer. NULL once the client has gone, and then `shares` may have too. */
    void (*answered)(gpointer carrier);
    gpointer carrier;

    guint status;  /* 0 until it is answered */
    GString *head; /* the answer's header lines */
    gboolean has_cache_control;
    GBytes *answer;
};

/* With an empty body. */
RhExchange *rh_exchange_new(RhShares *shares);

/* Works out the language and the client's address from the headers. */
void rh_exchange_identify(RhExchange *self, const char *peer, gboolean peer_is_proxy);

/* Whether a page from another site made the request. */
gboolean rh_exchange_is_foreign(RhExchange *self);

/* Its line of the log, which has the route's pattern, since a path may hold a table's code. */
void rh_exchange_log(RhExchange *self);
