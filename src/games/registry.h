/* The games that this build knows. Any thread may call these. */
#pragma once

#include "games/sources.h"

/* Every game, in the order shown to players. Ends with NULL. */
const RhGame *const *rh_games(void);

/* The game with this id, in any letter case. The error suggests those that are near. */
const RhGame *rh_games_find(const char *id, GError **error);

/* A game that belongs to no family is one by itself, under its own id and name. */
RhFamily rh_game_family(const RhGame *game);

RhListing rh_game_listing(const RhGame *game);

/* Each RhGame whose names or group suit what a player typed, the best first. Only if there is none,
 * those that a slip of the finger could have meant. */
GPtrArray *rh_games_search(const char *words);
