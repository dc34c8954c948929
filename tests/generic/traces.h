/* Seeded games over a spread of a game's options, levels and content. They are played once, for all
 * the tests. Half are random, and in the rest a bot makes most choices, so that they get further.
 */
#pragma once

#include "engine/setup.h"

/* The set-up, or one action. */
typedef struct {
    RhAction action;
    guint first_event;
    guint event_count;
    guint rank; /* among all the steps of the game's traces: the lower, the more worth a check */
} RhTraceStep;

typedef struct {
    char *name; /* how to set it up */
    RhSetup *setup;
    RhSetup *known; /* what a seat is sent of that */
    GArray *events;
    GArray *steps; /* RhTraceStep */
} RhTrace;

/* An array of RhTrace, which lasts until the next call for another game. */
const GArray *rh_traces_of(const RhGame *game);

/* A game's part of some work that all games share, so that the quick run takes the same time
 * however many there are. In the long run each has several times the whole. */
guint rh_traces_share(const RhGame *game, guint total);
