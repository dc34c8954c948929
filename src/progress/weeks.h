/* Weekly goals: one that any game counts towards, and one each from two games. */
#pragma once

#include "engine/game.h"
#include "progress/entry.h"

enum { RH_WEEKLY_GOALS = 3 };

typedef struct {
    const RhWeeklyGoal *goal;
    const RhGame *game; /* NULL for any */
    int done;           /* up to the target */
} RhWeeklyProgress;

typedef struct {
    RhDay monday;
    int count; /* RH_WEEKLY_GOALS, given two games that have goals */
    RhWeeklyProgress goals[RH_WEEKLY_GOALS];
} RhWeek;

static inline gboolean rh_weekly_is_met(const RhWeeklyProgress *progress)
{
    return progress->done >= progress->goal->target;
}

/* The goals of the week that holds `day`, with nothing done. They depend on neither the order of
 * the games nor that of their goals. */
RhWeek rh_week_of(const RhGame *const *games, RhDay day);

/* Counts a result of `game`, which is NULL if unknown. Returns how many goals that completes. */
int rh_week_add(RhWeek *week, const RhGame *game, const RhResult *result);
