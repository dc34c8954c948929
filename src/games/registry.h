/* The games that this build knows. */
#pragma once

#include "engine/game.h"

/* Every game, in the order shown to players. Ends with NULL. */
const RhGame *const *rh_games(void);

/* The game with this id, in any letter case. The error lists the ids that exist. */
const RhGame *rh_games_find(const char *id, GError **error);
