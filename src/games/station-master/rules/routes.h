/* Routes through an Office Area, for one Move. `train` must be in an Office Area. None of these
 * asks whose turn it is, or whether it has a Move left. */
#pragma once

#include "games/station-master/state/events.h"

typedef struct {
    RhSmSide heading;
    int length;
    gint8 squares[RH_SM_MAX_ROUTE]; /* those entered, in order: the last is the destination */
    int car_count;
    RhSmCar cars[RH_SM_MAX_CARS]; /* those coupled, as they are met */
    RhSmSquares via;              /* a `via` that selects this route */
} RhSmRoute;

/* Why there is no route: the first that applies. */
typedef enum {
    RH_SM_ROUTE_OK,
    RH_SM_ROUTE_NOT_RAIL, /* the destination is not Operational Rail */
    RH_SM_ROUTE_TAKEN,    /* a train is on the destination */
    RH_SM_ROUTE_REVERSES,
    RH_SM_ROUTE_BLOCKED, /* by a train or a locked Facility */
    RH_SM_ROUTE_FULL,    /* it would couple too many cars */
} RhSmRouteFault;

/* The squares that a train can reach in one Move. */
RhSmSquares rh_sm_reachable(const RhSmState *view, const RhSmTrain *train);

/* The route that `move TRAIN SQUARE via …` takes; `via` may be 0. `route` may be NULL. */
RhSmRouteFault rh_sm_route_find(const RhSmState *view, const RhSmTrain *train, int square,
                                RhSmSquares via, RhSmRoute *route);

/* Lists up to `capacity` legal routes to a square, and returns how many. The first is the one that
 * a plain Move takes, with `via` 0. The rest follow in order of preference, each with a `via` from
 * which no square can be spared. */
int rh_sm_route_list(const RhSmState *view, const RhSmTrain *train, int square, RhSmRoute *routes,
                     int capacity);

/* Whether a train has a route to the Limits ahead that meets nothing. `route` may be NULL; its
 * length is 0 for a train that stands at those Limits. */
gboolean rh_sm_route_out(const RhSmState *view, const RhSmTrain *train, RhSmRoute *route);

/* The squares whose cars, trains or locks spoil the least obstructed route to the Limits ahead.
 * 0 if there is a clear route, or if the track leads there only by reversing. */
RhSmSquares rh_sm_route_out_obstacles(const RhSmState *view, const RhSmTrain *train);

/* The squares one step that way from any of `from`, along joined ports. */
RhSmSquares rh_sm_next_squares(const RhSmOffice *office, RhSmSquares from, RhSmSide heading);

/* The squares, empty or not, on which this port would meet a port. */
RhSmSquares rh_sm_port_meets(const RhSmOffice *office, RhSmPort port);

/* Fills in the heading and the cars of a route whose squares are given. FALSE if the train cannot
 * take it. */
gboolean rh_sm_route_trace(const RhSmState *view, const RhSmTrain *train, RhSmRoute *route);
