/* How the player has done on a game's levels, by the library and, once it is read, the ledger. */
#pragma once

#include "engine/game.h"

enum { RH_NOT_WON = G_MAXINT };

typedef struct RhLevelResults RhLevelResults;

/* As they stand now, from one pass over both. */
RhLevelResults *rh_level_results_new(const RhGame *game);
void rh_level_results_free(RhLevelResults *results);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhLevelResults, rh_level_results_free)

/* The least cost of a win, or RH_NOT_WON. */
int rh_level_results_best(const RhLevelResults *results, const RhLevel *level);

/* The first level of a course that is not won; or else the first not at par; or else NULL. */
const RhLevel *rh_level_results_next(const RhLevelResults *results, const RhCourse *course);

/* Such as "Best 12 · Par 9". */
char *rh_level_describe_result(const RhLevel *level, int best);
