/* The browser client: its page, its files and the games' covers. */
#pragma once

#include "server/context.h"

typedef struct RhSite RhSite;

/* Adds its routes. */
RhSite *rh_site_new(const RhServerContext *context);

/* After rh_http_free(). */
void rh_site_free(RhSite *self);
