/* The games that this build knows. Any thread may call these. */
#pragma once

#include "games/sources.h"

/* Every game, in the order shown to players. Ends with NULL. */
const RhGame *const *rh_games(void);

/* The game with this id, in any letter case. The error lists the ids that exist. */
const RhGame *rh_games_find(const char *id, GError **error);

/* A game that belongs to no family is one by itself, under its own id and name. */
RhFamily rh_game_family(const RhGame *game);
