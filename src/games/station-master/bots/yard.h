/* An Office Area during a Switch turn, reduced to where the cars and engines are, so that a search
 * can try a Move in nanoseconds. Whatever it finds is then played on the real rules. */
#pragma once

#include "games/station-master/bots/line.h"

enum {
    RH_SM_MAX_MOVERS = 4, /* any further trains stay where they are */
    RH_SM_MAX_TRIPS = 96,
};

/* Cars, a byte each, without their serial numbers. The *top* is the lowest byte. */
typedef guint64 RhSmCut;

/* Set in each car's byte, so that none is 0. */
enum { RH_SM_CUT_MARK = RH_SM_CAR_LOOK + 1 };

static inline int rh_sm_cut_length(RhSmCut cut)
{
    return cut ? (71 - __builtin_clzll(cut)) / 8 : 0;
}

static inline RhSmCar rh_sm_cut_top(RhSmCut cut)
{
    return (RhSmCar)(cut & RH_SM_CAR_LOOK);
}

typedef struct {
    RhSmCut cars[2];   /* on each side of the engine, the outermost on top */
    guint32 beside[2]; /* standing on its square, the nearest on top */
    int square;
} RhSmMover;

typedef struct {
    RhSmSquares with_cars; /* leaving out those beside a mover */
    RhSmSquares with_train;
    RhSmMover movers[RH_SM_MAX_MOVERS];
    guint32 standing[RH_SM_SQUARES]; /* the westmost on top */
} RhSmYard;

/* What a Switch turn cannot change. */
typedef struct {
    const RhSmState *view;
    const RhSmOffice *office;
    int mover_count;
    const RhSmTrain *trains[RH_SM_MAX_MOVERS]; /* in order of priority */
    RhSmSquares next[RH_SM_SQUARES][2];        /* the unlocked squares one step each way */
    guint8 room[RH_SM_SQUARES];
} RhSmGround;

/* A Move, if `route` is not 0, and the drops that follow it. */
typedef struct {
    RhSmSquares route; /* the squares entered */
    guint8 mover;
    guint8 square; /* where it stops */
    guint8 drops[2];
} RhSmTrip;

void rh_sm_yard_read(const RhSmState *view, int seat, RhSmGround *ground, RhSmYard *yard);

/* Lists a mover's legal Moves, without drops, and returns how many. Of routes to one square that
 * couple the same cars it lists one. */
int rh_sm_yard_trips(const RhSmGround *ground, const RhSmYard *yard, int mover,
                     RhSmTrip trips[RH_SM_MAX_TRIPS]);

void rh_sm_yard_move(RhSmYard *yard, const RhSmTrip *trip);
void rh_sm_yard_drop(RhSmMover *mover, RhSmSide side, int count);

/* Whether a route leads from a square to the Limits ahead, and enters no square of `obstacles`. */
gboolean rh_sm_yard_way_out(const RhSmGround *ground, int square, RhSmSide heading,
                            RhSmSquares obstacles);

/* Adds the actions that make a trip. Its Move names every square of the route. */
void rh_sm_trip_actions(const RhSmGround *ground, const RhSmTrip *trip, RhSmLine *line);

static inline guint64 rh_sm_hash_mix(guint64 hash, guint64 value)
{
    hash = (hash ^ value) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

/* A hash of the standing cars, leaving out those beside a mover. */
guint64 rh_sm_yard_hash_standing(const RhSmYard *yard);

guint64 rh_sm_mover_hash(guint64 hash, const RhSmMover *mover);
