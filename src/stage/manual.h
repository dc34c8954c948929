/* A game's rules, for a browser. */
#pragma once

#include "engine/setup.h"
#include "export/reel.h"

/* `request` may be any JSON. It names the "game", and has the theme and the "width" of the text.
 * The rules follow `in_play` if that is of the same game; it may be NULL. An unknown game has no
 * chapters. */
void rh_jot_manual(GString *json, const char *key, RhReel *reel, const RhGame *const *games,
                   JsonObject *request, const RhSetup *in_play);
