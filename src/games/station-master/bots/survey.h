/* What one seat's Facilities want and what its trains bring: the facts that the rules of thumb,
 * the switching search and the value function share. */
#pragma once

#include "games/station-master/bots/layout.h"

/* A Facility, as a place to leave cars. */
typedef struct {
    const RhSmSquare *at;
    int square;
    RhSmCar wants; /* the type and load of the cars that it works */
    int ready;     /* how many its box allows before the Freight Agent is needed */
    int waiting;   /* such cars at the door, the one in hand included */
    int gain;      /* what one earns: pay, and haul */
    int stages;    /* that one takes */
} RhSmDoor;

typedef struct {
    const RhSmState *view;
    const RhSmRules *rules;
    const RhSmOffice *office;
    int seat;
    int stages_left; /* this one included */
    int door_count;
    RhSmDoor doors[RH_SM_SQUARES];
} RhSmSurvey;

void rh_sm_survey(const RhSmState *view, int seat, RhSmSurvey *survey);

/* A car's type and load, which is all that make-up chooses. */
enum { RH_SM_CAR_ORDER = RH_SM_CAR_TYPE_BITS | RH_SM_CAR_LOADED };

static inline RhSmCar rh_sm_card_wants(const RhSmCard *facility)
{
    return rh_sm_car(facility->car, facility->kind == RH_SM_CARD_RECEIVER, 0);
}

static inline gboolean rh_sm_door_takes(const RhSmDoor *door, RhSmCar car)
{
    return (car & RH_SM_CAR_ORDER) == door->wants &&
           !(rh_sm_car_loaded(car) && rh_sm_car_worked(car));
}

/* What a car earns when it leaves the Office in a train. */
static inline int rh_sm_car_haul(const RhSmRules *rules, RhSmCar car)
{
    if (!rh_sm_car_worked(car) || rh_sm_car_type(car) == RH_SM_COACH)
        return 0;
    return rh_sm_car_loaded(car) ? rules->haul_loaded : rules->haul_empty;
}

static inline gboolean rh_sm_class_allows(const RhSmClass *class, RhSmCar car)
{
    return rh_sm_has(class->types, (int)rh_sm_car_type(car));
}

/* The side of the engine on which a train leaves its Division Point with its cars. */
static inline RhSmSide rh_sm_rear(int id)
{
    return rh_sm_opposite(rh_sm_train_heading(id));
}

/* How many Mainline phases pass before the one in which a train at `position` arrives at a seat's
 * Office, if nothing stops it; or RH_SM_NONE if it is there or beyond. */
int rh_sm_stages_away(const RhSmRules *rules, int id, int position, int seat);

/* The same for a train that starts from its Division Point now. */
int rh_sm_stages_from_point(const RhSmRules *rules, int id, int seat);
