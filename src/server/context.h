/* What the server gives each of its parts. It outlives them. */
#pragma once

#include "server/http/http.h"

typedef struct {
    RhHttp *http;
    RhLimits limits;
    char *data_dir; /* exists, for its owner alone; no other server is using it */
    char *jwt_secret;
    char *ai_secret;
    guint bot_delay_ms;
    gboolean registration_closed;
} RhServerContext;
