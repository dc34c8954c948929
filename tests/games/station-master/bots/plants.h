/* Mistakes planted in a bot's turns. The rules alone decide what counts as one: no value does. */
#pragma once

#include "trials.h"

typedef enum {
    /* The bot's Switch turn leads to no collision in this Stage. Cut short, it leads to one. */
    RH_SM_PLANT_COLLISION,
    /* The bot leaves a car at a Facility that has a load or room for it, and time to work it. The
     * same turn cut short before it does so lets the car leave in its train. */
    RH_SM_PLANT_DELIVERY,
    RH_SM_PLANT_KINDS,
} RhSmPlant;

typedef struct {
    int planted;
    int found;   /* graded an inaccuracy or worse, at that turn */
    int serious; /* graded a mistake or worse */
    int named;   /* found, and the reason points at the train that is hit or the car */
} RhSmPlantTally;

/* Plays a game, and judges up to `most` planted mistakes of each kind, each on its own. */
void rh_sm_plant_mistakes(const RhSetup *setup, guint64 seed, const char *bot, int most,
                          RhSmPlantTally tallies[RH_SM_PLANT_KINDS]);
