/* Each game's picture for the start page, drawn off the main loop when it is first asked for. */
#pragma once

#include "server/http/exchange.h"

typedef struct RhCovers RhCovers;

RhCovers *rh_covers_new(void);
void rh_covers_free(RhCovers *self);

/* `name` is "GAME.png", or "GAME@2x.png" for twice the pixels. Returns FALSE, without answering,
 * if there is no such picture. */
gboolean rh_covers_serve(RhCovers *self, RhExchange *exchange, const char *name);
