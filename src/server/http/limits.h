/* The server's limits, which docs/server.md lists. Each has a name for --limit. */
#pragma once

#include <glib.h>

typedef enum {
    RH_LIMIT_AUTH_PER_MINUTE,
    RH_LIMIT_TABLES_PER_MINUTE,
    RH_LIMIT_JOINS_PER_MINUTE,
    RH_LIMIT_SOCKETS_PER_ADDRESS,
    RH_LIMIT_TABLES,
    RH_LIMIT_TABLES_PER_ADDRESS,
    RH_LIMIT_MESSAGES_PER_SECOND,
    RH_LIMIT_BODY_BYTES,
    RH_LIMIT_MESSAGE_BYTES,
    RH_LIMIT_QUEUE_BYTES,
    RH_LIMIT_ACCOUNT_BYTES,
    RH_LIMIT_QUIET_SECONDS, /* until a silent connection is closed, or a WebSocket is pinged */
    RH_LIMIT_IDLE_SECONDS,  /* until a table that nobody is connected to leaves memory */
    RH_LIMIT_TABLE_DAYS,    /* until a table where nothing happens is deleted */
    RH_LIMIT_AWAY_SECONDS,  /* until the others may give an absent person's seat to a bot */
    RH_LIMIT_BOT_SECONDS,   /* until a bot service's answer is late */
    RH_LIMIT_COUNT,
} RhLimit;

typedef struct {
    guint64 of[RH_LIMIT_COUNT];
} RhLimits;

RhLimits rh_limits_default(void);

/* Takes "NAME=VALUE". */
gboolean rh_limits_set(RhLimits *self, const char *assignment, GError **error);

const char *rh_limit_name(RhLimit limit);
