/* A game's content: one level in the native format, with the words, seams and cards that it is
 * played by, so that a saved game stands alone. The functions are RhGame's. */
#pragma once

#include "engine/game.h"

/* The level that is played when none is named. */
#define RH_SG_FIRST_LEVEL "l1-double-tap"

JsonNode *rh_sg_read_content(const RhGame *game, const char *text, const RhOptions *options,
                             GError **error);
void rh_sg_read_problems(const RhGame *game, const char *text, GArray *problems);
RhRules *rh_sg_load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error);
void rh_sg_unload(RhRules *rules);
