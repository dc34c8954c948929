/* Daily challenges: what a date sets, whether a result meets it, and the line to share. */
#pragma once

#include "progress/entry.h"
#include "progress/occasion.h"

/* Of a game whose career has `daily`. */
RhDaily rh_daily_of(const RhGame *game, RhDay day);

gboolean rh_daily_is_met(const RhDaily *daily, const RhResult *result);

/* As `roundhouse-cli daily --json` and the server give it. `setup` is the challenge's. */
JsonObject *rh_daily_to_json(const RhSetup *setup, RhDay day, const RhDaily *daily);

/* How a player has done at one challenge. */
typedef struct {
    const RhEntry *entry; /* the first attempt that met the goal, or else the latest */
    int attempts;         /* up to that one */
    gboolean on_time;     /* the goal was met in a game that was started on the day itself */
} RhDailyRecord;

static inline gboolean rh_daily_record_is_met(const RhDailyRecord *record)
{
    return record && record->entry->result.goal_met;
}

/* The result in a few words, undos and hints always among them; and the same under a heading. */
char *rh_daily_describe(const RhGame *game, const RhDailyRecord *record);
char *rh_daily_share_line(const RhGame *game, const RhDailyRecord *record);

/* The result to beat. It may change from one release to the next, and nothing depends on it. */
typedef struct {
    const RhBot *bot; /* the strongest */
    gboolean won;
    int score; /* without a time bonus */
} RhRival;

/* Plays the whole game, which can take seconds. `cancellable` may be NULL. */
RhRival rh_daily_play_rival(const RhSetup *setup, GCancellable *cancellable);
char *rh_rival_describe(const RhGame *game, const RhRival *rival);
