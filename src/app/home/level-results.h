/* How the player has done on a game's levels, by the library and, once it is read, the ledger. */
#pragma once

#include "engine/game.h"

enum { RH_NOT_WON = G_MAXINT };

/* The least cost of a win, or RH_NOT_WON. */
int rh_level_best_cost(const RhGame *game, const RhLevel *level);

/* The first level of a course that is not won; or else the first that is not at par; or else NULL.
 */
const RhLevel *rh_course_next_level(const RhGame *game, const RhCourse *course);

/* Such as "Best 12 · Par 9". */
char *rh_level_describe_result(const RhLevel *level, int best);
