/* How far the player is with every achievement: the general ones, each game's, and Study's. */
#pragma once

#include "engine/game.h"
#include "progress/entry.h"

/* What the achievements of no one game are measured by. None ever falls. */
typedef enum {
    RH_TOTAL_GAMES,
    RH_TOTAL_WINS,
    RH_TOTAL_BEST_STREAK,
    RH_TOTAL_WINS_WITHOUT_UNDO,
    RH_TOTAL_NIGHT_GAMES,
    RH_TOTAL_DAWN_GAMES,
    RH_TOTAL_DAILIES,
    RH_TOTAL_LEVELS,
    RH_TOTAL_STUDIED,
    RH_TOTAL_DRILLED,
    RH_TOTAL_RESCUED,
    RH_TOTAL_FLAWLESS_WINS,
    RH_TOTALS,
} RhTotal;

typedef struct {
    const RhAchievement *achievement;
    const char *group;  /* the heading that it stands under, marked with N_() */
    const RhGame *game; /* or NULL, and then `total` is its measure */
    RhTotal total;
    int done;                 /* up to the target */
    const RhEntry *earned_by; /* NULL until it is earned */
} RhAward;

/* An array of RhAward with nothing done, in the order to show them. */
GArray *rh_awards_new(const RhGame *const *games);

/* Counts an entry, given the totals after it. `game` is its game if it is a result, or NULL. */
void rh_awards_add(GArray *awards, const RhEntry *entry, const RhGame *game,
                   const int totals[RH_TOTALS]);
