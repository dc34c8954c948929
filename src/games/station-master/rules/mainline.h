/* What the Mainline phase asks of a train. All of it is public, so any view will do. */
#pragma once

#include "games/station-master/state/state.h"

/* Why a train cannot take its next step: the first that applies. */
typedef enum {
    RH_SM_STOP_NONE,
    RH_SM_STOP_HELD,
    RH_SM_STOP_ENGINE,    /* a car is ahead of its engine */
    RH_SM_STOP_CARS,      /* its card does not allow its cars */
    RH_SM_STOP_ROUTE,     /* no clear route to the Limits ahead */
    RH_SM_STOP_OPPOSING,  /* an opposing train is on the Mainline card */
    RH_SM_STOP_BLOCK,     /* the near block is not empty */
    RH_SM_STOP_CLEARANCE, /* a train is in the far block: the Superintendent must rule */
    RH_SM_STOP_SIGNAL,    /* in a far block: the Office has had this Stage's arrival */
    RH_SM_STOPS,
} RhSmStop;

/* Why a train at a Division Point or in an Office Area cannot highball as things stand. `other`,
 * which may be NULL, gets the id of the train on the Mainline in its way, or RH_SM_NO_TRAIN. */
RhSmStop rh_sm_highball_stop(const RhSmState *view, const RhSmTrain *train, int *other);

/* The same for a train anywhere. In a block, only RH_SM_STOP_SIGNAL can stop it. */
RhSmStop rh_sm_step_stop(const RhSmState *view, const RhSmTrain *train, int *other);

/* The seat that pays if a train in a near block runs into the one ahead. */
static inline int rh_sm_answers_for(const RhSmState *view, const RhSmTrain *train)
{
    return train->cleared_by == RH_NO_SEAT ? view->superintendent : train->cleared_by;
}

/* The Office that a train is in or comes to next, or RH_NO_SEAT if it has left the last. */
int rh_sm_next_office(const RhSmState *view, const RhSmTrain *train);

/* The last time at which a train called at `called` is on time in highballing from this Office. */
int rh_sm_due_time(const RhSmRules *rules, int id, int called, int seat);

/* The next time, from now on, at which the timetable calls a train; 0 if it is not on the
 * timetable or the game ends first. It is not called then if it is still running. */
int rh_sm_next_call(const RhSmState *view, int id);

/* What the worked freight cars among these, or in a train, would earn. */
int rh_sm_haul_of(const RhSmRules *rules, const RhSmCar *cars, int count);
int rh_sm_haul(const RhSmRules *rules, const RhSmTrain *train);

/* The square on which a train arriving with this heading would collide, or RH_SM_NONE. */
int rh_sm_arrival_obstacle(const RhSmOffice *office, RhSmSide heading);
