/* A server's leaderboard, read as anything from a stranger is. */
#pragma once

#include "engine/options.h"
#include "progress/days.h"

typedef struct {
    const RhGame *game;
    RhDay day; /* of a challenge, or 0 for all of the game's results */
    gboolean by_time;
    const char *options; /* as a result has them; or NULL for any */
} RhBoardChoice;

char *rh_leaderboard_path(const RhBoardChoice *choice);

typedef struct {
    int place; /* 0 for a player who has no time */
    char *name;
    gboolean is_you;
    int seconds; /* −1 for none */
    int score;
    /* Of the game that earned the place: */
    char *options;
    int undos;
    int hints;
    char *game_path; /* to fetch it by; NULL if it may not be opened yet */
} RhBoardRow;

/* RhBoardRow, or NULL if the answer is no leaderboard. */
GArray *rh_leaderboard_read(JsonNode *answer, gboolean by_time);

/* Keeps a fetched game in the cache folder, in place of the one before, under a title. */
char *rh_leaderboard_keep_game(GBytes *log, const char *title, GError **error);
