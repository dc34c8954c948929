/* From a game to its line in the ledger. The line depends on the game's file alone, so every
 * computer that counts the game writes the same one. */
#pragma once

#include "progress/entry.h"
#include "store/summary.h"

/* What a game is called in the ledger. Unlike the id of its file, a copy keeps it. */
typedef struct {
    char text[17];
} RhGameKey;

RhGameKey rh_game_key(const char *game_id, gint64 started, guint64 seed);
RhGameKey rh_game_key_of(RhDocument *document);

/* The seat of the player: the first person's, or RH_NO_SEAT. */
int rh_player_seat(RhDocument *document);

/* Appends the game's result, or for a level the note that it was won. FALSE if it has earned no
 * line so far. Whose game it is, and whether it has been counted, is for the caller to ask. */
gboolean rh_count_game(RhDocument *document, GString *lines);

/* The id of the note that a level was won. NULL if `level` is NULL or empty, or if the game's
 * levels count as results. */
char *rh_level_key(const RhGame *game, const char *level);
