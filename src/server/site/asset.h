/* Something that the site serves over and over, and that never changes. */
#pragma once

#include "server/http/exchange.h"

typedef struct RhAsset RhAsset;

/* `type` is a static media type. */
RhAsset *rh_asset_new(const char *type, GBytes *body);
void rh_asset_free(RhAsset *self);

/* Compressed if the client takes that and it helps, or with 304 if the client has it already. */
void rh_asset_serve(RhAsset *self, RhExchange *exchange, const char *cache_control);
