/* Many games between bots, with no log, and what they add up to. */
#pragma once

#include "cli/statistics.h"
#include "engine/setup.h"

typedef struct {
    RhSample score;
    RhSample win; /* rivals who share a win each get a part of it */
    RhSample counters[RH_MAX_COUNTERS];
} RhSeatTally;

typedef struct {
    RhSeatTally seats[RH_MAX_SEATS];
    RhSample actions;
    guint given_up;
    double cpu_seconds;
} RhTally;

typedef struct {
    const RhSetup *setup; /* the games have its seed and the ones after it */
    const RhBot *bots[RH_MAX_SEATS];
    int seats;
    int games;

    /* rh_simulation_run() sets these. */
    RhCounters counters; /* for their names */
    RhTally tally;
    double seconds;
} RhSimulation;

/* Everything but the times is the same for any number of jobs. */
void rh_simulation_run(RhSimulation *simulation, int jobs);
