/* What a game brings to the player's progress: achievements, weekly goals, a daily challenge and
 * modes. All of it is plain data and pure functions of an RhResult. docs/progress.md says which
 * parts must never change once they are released. Text is marked with N_(). */
#pragma once

#include "engine/types.h"

/* A date, as GDate's Julian day: day 1 was a Monday. */
typedef guint32 RhDay;

/* Monday is 0. */
static inline int rh_day_of_week(RhDay day)
{
    return (int)((day - 1) % 7);
}

typedef enum {
    RH_ENDING_LOST,
    RH_ENDING_WON,
    RH_ENDING_GIVEN_UP,
} RhEnding;

/* A game at its first ending, from the player's seat. No string is NULL. */
typedef struct {
    const char *options;  /* KEY=VALUE words */
    const char *counters; /* KEY=VALUE words: those of the career's `counters` that are not 0 */
    const char *mode;     /* a mode's id, "daily", or "" */
    const char *round;    /* the daily's date, the ladder's step or the timed run's id */
    gint64 started;       /* in seconds since 1970 */
    gint64 seed;
    int ending; /* an RhEnding */
    int score;  /* with the time bonus */
    int bonus;
    int seconds;
    int undos;
    int hints;
    int goal_met; /* the daily's or the mode's */
} RhResult;

static inline gboolean rh_result_won(const RhResult *result)
{
    return result->ending == RH_ENDING_WON;
}

/* The number that KEY=VALUE words give for a key, or 0. */
int rh_words_number(const char *words, const char *key);

/* How much a result adds towards a target: never less than 0, so that totals only grow. */
typedef int (*RhMeasure)(const RhResult *result);

/* The RhMeasure that counts wins. */
int rh_measure_win(const RhResult *result);

typedef struct {
    const char *label; /* NULL if there is no reward */
    int xp;
    gboolean badge;
} RhReward;

#define RH_REWARD_BADGE                                                                            \
    {                                                                                              \
        N_("Badge"), .badge = TRUE                                                                 \
    }

/* Earned once the measures of the game's results add up to the target. */
typedef struct {
    const char *id; /* NULL ends the list */
    const char *name;
    const char *condition;
    RhMeasure measure;
    int target;
    gboolean secret;
    RhReward reward;
} RhAchievement;

/* Met once the measures of one week's results add up to the target. */
typedef struct {
    const char *id; /* NULL ends the list */
    const char *text;
    RhMeasure measure;
    int target;
    RhDay since; /* a goal added after the first release names its first Monday */
} RhWeeklyGoal;

/* A daily challenge is met by a win that keeps to every term which is not 0. */
typedef struct {
    guint64 seed;
    const char *options; /* KEY=VALUE words; static */
    char goal[256];      /* the terms as a translated sentence */
    int least_score;     /* before any time bonus */
    int most_seconds;
    gboolean no_undo;
    const char *counter; /* one of the career's `counters`, which must not pass `most` */
    int most;
} RhDaily;

typedef enum {
    RH_FORBID_UNDO = 1 << 0,
    RH_FORBID_HELP = 1 << 1, /* hints and Study, until the game ends */
    RH_FORBID_RESTART = 1 << 2,
} RhForbidden;

typedef struct {
    guint64 seed;
    const char *options;
} RhRung;

/* Another way to play: a timed run of games, a ladder of fixed ones, or calm play. */
typedef struct {
    const char *id; /* NULL ends the list */
    const char *name;
    const char *summary;
    const char *options; /* KEY=VALUE words over the player's own; may be NULL */
    guint forbidden;     /* RhForbidden */
    int run_seconds;     /* the aim is as many wins as fit in this much play */
    const RhRung *rungs; /* each must be won to reach the next */
    int rung_count;
    gboolean calm; /* no time or score is kept, a loss costs nothing, and ambient sound plays */
} RhPlayMode;

typedef enum {
    RH_STATISTIC_TOTAL,
    RH_STATISTIC_MEAN,
    RH_STATISTIC_SHARE, /* the mean of values from 0 to 1, in per cent */
    RH_STATISTIC_LEAST,
    RH_STATISTIC_MOST,
} RhStatisticKind;

/* A figure over all of a player's results that says something about this game in particular. */
typedef struct {
    const char *label; /* NULL ends the list */
    RhStatisticKind kind;
    /* FALSE if the result has no part in it. */
    gboolean (*measure)(const RhResult *result, double *value);
} RhStatistic;

/* Every member is optional. */
typedef struct {
    const char *const *counters; /* the keys of those that results keep; ends with NULL */
    gboolean timed;              /* a fast win is worth showing */
    int (*extra_xp)(const RhResult *result);

    /* Statistics count wins for each choice of this option. */
    const char *split_option;

    const RhStatistic *statistics;

    /* What to chart and keep a record of, where the plain score does not compare between games. */
    const char *figure_label;
    double (*figure)(const RhResult *result);

    /* A total that runs from game to game: the number option that hands it to a new game, and what
     * it comes to after one more result of ordinary play. It starts at 0. */
    const char *carried_option;
    int (*carry)(int total, const RhResult *result);

    const RhAchievement *achievements;
    const RhWeeklyGoal *weekly_goals;
    const RhPlayMode *modes;
    /* The same on every machine and in every release, and quick. `daily` starts zeroed. */
    void (*daily)(RhDay day, RhDaily *daily);
} RhCareer;
