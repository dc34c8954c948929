/* Where the games of this build come from. A program that defines rh_game_sources itself has those
 * games in place of these. */
#pragma once

#include "games/listing.h"

/* Games that share their code, and so a painter, a controller and the player's preferences. */
typedef struct {
    const char *id;
    const char *name; /* marked with N_() */
} RhFamily;

/* One game, or a family of them. */
typedef struct {
    const RhGame *game;

    RhFamily family;
    /* Adds each RhGame of the family, in the order shown to players. It is called once, at every
     * start and on any thread, so it leaves the reading of rules to each game's `load`. The games
     * must last as long as the process. */
    void (*list)(GPtrArray *games);

    /* Optional; without it a family is one group. Reads no rules. */
    RhListing (*describe)(const RhGame *game);
} RhGameSource;

/* Ends with one that has neither `game` nor `list`. */
extern const RhGameSource rh_game_sources[];
