/* What a list of games says of each, beyond its name and tagline. */
#pragma once

#include "engine/game.h"

typedef struct {
    /* The heading of the games that play like it, marked with N_(); NULL for one that stands
     * alone. */
    const char *group;
    const char *aliases; /* other names that it is known by, between commas; or NULL */
    gboolean popular;    /* shown before the groups, as well as in its own */
    /* Its length, luck and skill, each marked with N_(); all NULL if they cannot be said. */
    const char *length;
    const char *luck;
    const char *skill;
    /* Set for a game that plays by rules which the player writes: whether the text of a file is
     * meant as such rules, even if it is faulty. */
    gboolean (*is_own_file)(const char *text);
} RhListing;
