/* A game's results over time, for charts. */
#pragma once

#include "progress/standing.h"

typedef enum {
    RH_TREND_FIGURE,   /* the career's figure or else the score, of games played to their end */
    RH_TREND_WIN_RATE, /* from 0 to 1 */
    RH_TREND_MISTAKES, /* serious ones, of the games that were reviewed */
} RhTrend;

/* The mean over a run of games. */
typedef struct {
    RhDay first;
    RhDay last;
    guint games;
    double value;
} RhTrendPoint;

/* At most `most` RhTrendPoint, oldest first, each of about as many games as the others. */
GArray *rh_trend_points(const RhStanding *standing, const RhGame *game, RhTrend trend, guint most);

/* One of a career's statistics over all the game's results. FALSE if none has a part in it. */
gboolean rh_statistic_value(const RhGameStanding *own, const RhStatistic *statistic, double *value);
