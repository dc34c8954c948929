/* All that follows from a ledger: statistics, records, experience, awards, dailies and modes. It
 * never changes once it is made, and keeps the ledger's entries alive. */
#pragma once

#include "progress/achievements.h"
#include "progress/daily.h"
#include "progress/ledger.h"
#include "progress/weeks.h"

enum { RH_MAX_SPLITS = 8 };

enum { RH_XP_WIN = 50, RH_XP_NO_UNDO = 25, RH_XP_DAILY = 100, RH_XP_WEEKLY = 75 };

/* Wins running. Merging can put a loss into the middle of a run, so the best one is written into
 * the ledger as it is reached: see rh_standing_write_streaks(). */
typedef struct {
    int current;
    int best;    /* the best that has been written */
    int longest; /* among the results as they now lie */
    const RhEntry *longest_end;
} RhStreak;

typedef struct {
    const RhGame *game;
    GPtrArray *results; /* RhEntry, oldest first */
    int won;
    int lost;
    RhStreak streak;
    int split_wins[RH_MAX_SPLITS]; /* by the career's `split_option`, from its first value */
    gint64 lifetime_score;         /* a score below 0 adds nothing */
    /* Games of a calm mode have no part in the rest. Each record is NULL until it is set. */
    int timed_wins;
    gint64 winning_seconds;
    const RhEntry *fastest_win;
    const RhEntry *best_score;
    const RhEntry *best_figure;
    GHashTable *dailies; /* private */
} RhGameStanding;

typedef struct {
    RhLedger *ledger;
    const RhGame *const *games;
    GArray *by_game; /* RhGameStanding, in the order of `games` */
    GArray *awards;  /* RhAward */
    gint64 xp;
    int totals[RH_TOTALS];
    RhStreak streak; /* over all games */
    int weekly_goals_met;
    GHashTable *weeks;   /* private */
    GHashTable *reviews; /* private */
} RhStanding;

/* `games` ends with NULL, and must outlive the standing. */
RhStanding *rh_standing_new(const RhLedger *ledger, const RhGame *const *games);
void rh_standing_free(RhStanding *standing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhStanding, rh_standing_free)

/* Of one of its games. */
const RhGameStanding *rh_standing_of_game(const RhStanding *standing, const RhGame *game);

/* Appends a line for each run of wins that is longer than the best one written. */
void rh_standing_write_streaks(const RhStanding *standing, GString *lines);

/* The serious mistakes that the review of a result's game found, or −1 if it has had none. */
int rh_standing_mistakes(const RhStanding *standing, const RhEntry *result);

RhWeek rh_standing_week(const RhStanding *standing, RhDay day);

/* NULL if the challenge has not been played to an ending. */
const RhDailyRecord *rh_standing_daily(const RhStanding *standing, const RhGame *game, RhDay day);

/* Days running on which a challenge was met on time. The current run is the first that reaches
 * yesterday or any later day, so a clock that is set back loses nothing. */
typedef struct {
    int current;
    int best;
} RhDailyStreak;

RhDailyStreak rh_standing_daily_streak(const RhStanding *standing, RhDay today);

/* The rungs of a ladder that are won, from the first on; or the most wins of any timed run. */
int rh_standing_mode_best(const RhStanding *standing, const RhGame *game, const RhPlayMode *mode);

typedef struct {
    int wins;
    int seconds;
} RhRunTally;

RhRunTally rh_standing_run(const RhStanding *standing, const RhGame *game,
                           const RhOccasion *occasion);

/* The total that the game's career carries into its next game; 0 if it has none. */
int rh_standing_carried(const RhStanding *standing, const RhGame *game);

int rh_level_for_xp(gint64 xp);
gint64 rh_xp_for_level(int level);
