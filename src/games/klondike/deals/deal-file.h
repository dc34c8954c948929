/* Files of deals: one a line, or a table with a `deal` column. Both are as in RhGame. */
#pragma once

#include "engine/game.h"

/* A deal without an `id` gets its place among the deals, counted from 1. */
void rh_kl_read_problems(const RhGame *game, const char *text, GArray *problems);

/* Takes a file with just one deal, which may also be spread over several lines. */
JsonNode *rh_kl_read_content(const RhGame *game, const char *text, const RhOptions *options,
                             GError **error);
