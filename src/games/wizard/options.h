/* Wizard's options, and the rules that they make. */
#pragma once

#include "games/wizard/state.h"

extern const RhOption rh_wz_options[];

/* As in RhGame. */
RhRules *rh_wz_load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error);
