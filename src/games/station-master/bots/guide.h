/* Quick guesses, in Revenue, that steer the switching search. They only decide which positions the
 * value function gets to see. */
#pragma once

#include "games/station-master/bots/survey.h"
#include "games/station-master/bots/yard.h"

enum { RH_SM_LOOKS = RH_SM_CAR_LOOK + 1 };

/* What one mover needs in order to highball. */
typedef struct {
    const RhSmClass *class;
    RhSmSide heading;
    gboolean line_clear; /* no train on the Mainline will stop it */
    gboolean first;      /* it takes its turn before this Stage's arrival */
    float bonus;         /* for leaving now */
} RhSmDeparture;

typedef struct {
    const RhSmGround *ground;
    RhSmSurvey survey;
    RhSmSquares threatened; /* by this Stage's arrival */
    RhSmDeparture departures[RH_SM_MAX_MOVERS];
    gint8 door_at[RH_SM_SQUARES];     /* an index into the survey, or RH_SM_NONE */
    float door_gain[RH_SM_SQUARES];   /* by that index: what there is time to earn */
    float errand_gain[RH_SM_SQUARES]; /* likewise: what one more car is worth there */
    guint64 doors_for[RH_SM_LOOKS];   /* a bit for each door that would take such a car */
    float haul[RH_SM_LOOKS];
    float idle[RH_SM_LOOKS]; /* its worth while it stands away from its door */
    RhSmSquares measured[2]; /* the goals for which `moves` is filled in */
    guint8 moves[RH_SM_SQUARES][2][RH_SM_SQUARES]; /* by goal, heading and start */
} RhSmGuide;

void rh_sm_guide_init(RhSmGuide *guide, const RhSmGround *ground, int seat);

typedef struct {
    float score;     /* if the turn ends here */
    guint64 outcome; /* equal for ends that differ only in details */
    float promise;   /* if it goes on */
} RhSmGuess;

RhSmGuess rh_sm_guess(RhSmGuide *guide, const RhSmYard *yard, int moves_left);
