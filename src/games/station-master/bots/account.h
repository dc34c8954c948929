/* What a turn brings about, as facts that a player can check on the board. */
#pragma once

#include "games/station-master/bots/line.h"
#include "games/station-master/state/events.h"

/* In the order in which they are worth telling. */
typedef enum {
    RH_SM_DEED_WRECK,     /* train, other (the train hit, if any), square (if in the Office Area) */
    RH_SM_DEED_SAVE,      /* train (that arrives), other (that was in its way, if any), square
                           * (where `other` now is, or where the cars were) */
    RH_SM_DEED_DELIVERY,  /* square, cars, amount (that working and hauling them will earn) */
    RH_SM_DEED_PICKUP,    /* train, cars, amount (their haul) */
    RH_SM_DEED_HIGHBALL,  /* train, amount */
    RH_SM_DEED_HOLD,      /* train */
    RH_SM_DEED_RUN_ROUND, /* train: it stays, and its engine leads again */
    RH_SM_DEED_TRAPPED,   /* train: it stays, with cars ahead of its engine */
    RH_SM_DEED_SET_OUT, /* square, cars, amount (how many): left where no Facility will work them */
    RH_SM_DEED_REMOVAL, /* square, cars, amount: taken from the Facility that was to work them */
    RH_SM_DEED_MAKE_WAY, /* train, square: it has left a Facility that has a car to work */
    RH_SM_DEED_OBSTRUCT, /* train, square: it stays at such a Facility */
    RH_SM_DEED_PARK,     /* train, square: it has moved, and stays */
    RH_SM_DEED_PLAY,     /* card, square */
    RH_SM_DEED_TAKE,     /* card, which is RH_SM_NONE from the deck; not if it is then played */
    RH_SM_DEED_STOCK,    /* square, amount (loads or passengers) */
    RH_SM_DEED_CLEAR,    /* square, amount */
    RH_SM_DEED_ORDER,    /* train, cars (placed, all alike), square (that wants them, if any) */
    RH_SM_DEED_FINISH,   /* square, cars, amount */
    RH_SM_DEED_WORK,     /* square, amount (Laborers), on a car that is not finished */
    RH_SM_DEED_FARES,    /* train, amount */
} RhSmDeedKind;

typedef struct {
    RhSmDeedKind kind;
    int train;
    int other;
    int square;
    int card;
    int amount;
    int car_count;
    RhSmCar cars[RH_SM_MAX_CARS];
} RhSmDeed;

enum { RH_SM_MAX_DEEDS = 32 };

typedef struct {
    RhSmPhase phase; /* of the turn: never RH_SM_PHASE_CHOOSE, unless the line is empty */
    int count;
    RhSmDeed deeds[RH_SM_MAX_DEEDS]; /* by kind */
} RhSmAccount;

/* Follows as much of a line as is legal in the view of the seat to act. After Local Ops it also
 * follows the Mainline phase. */
void rh_sm_account(const RhSmState *view, const RhSmLine *line, RhSmAccount *account);

gboolean rh_sm_car_is_among(RhSmCar car, const RhSmCar *cars, int count);

/* Whether a Facility of any seat but the one to act works such a car. */
gboolean rh_sm_wanted_elsewhere(const RhSmState *view, RhSmCar car);

/* The first deed of a kind, or NULL. */
const RhSmDeed *rh_sm_account_find(const RhSmAccount *account, RhSmDeedKind kind);

/* Whether an account has much the same deed, or a greater one. */
gboolean rh_sm_account_matches(const RhSmAccount *account, const RhSmDeed *deed);

/* The part of a deed that an account lacks: its other cars, and the rest of its amount. */
RhSmDeed rh_sm_deed_beyond(const RhSmDeed *deed, const RhSmAccount *account);

/* How many actions of a line it takes to bring one of its deeds about for good. */
int rh_sm_steps_to(const RhSmState *view, RhSmLine line, const RhSmDeed *deed);
