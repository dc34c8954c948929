/* Many games between bots, and what they add up to. */
#pragma once

#include "cli/seating.h"
#include "cli/statistics.h"

typedef struct {
    RhSample score;
    RhSample win; /* rivals who share a win each get a part of it */
    RhSample counters[RH_MAX_COUNTERS];
    guint64 stand_ins;     /* random actions played for an outside program */
    char first_fault[384]; /* the reason for the first of them */
} RhSeatTally;

typedef struct {
    RhSeatTally seats[RH_MAX_SEATS];
    RhSample actions;
    guint given_up;
} RhTally;

typedef struct {
    const RhSetup *setup;     /* the games have its seed and the ones after it */
    const RhSeating *seating; /* with no person */
    int seats;
    int games;

    /* rh_simulation_run() sets these. */
    RhCounters counters; /* for their names */
    RhTally tally;
    double seconds;
    double cpu_seconds;
    const char *content_text; /* only while it runs */
} RhSimulation;

/* Everything but the times is the same for any number of jobs. */
void rh_simulation_run(RhSimulation *simulation, int jobs);
