/* What the controller and the painter tell each other: what is picked, and what a sprite stands
 * for. */
#pragma once

#include "games/station-master/state/actions.h"

/* A sprite's `kind`, with what its `value` is. */
typedef enum {
    RH_SM_TARGET_NONE,
    RH_SM_TARGET_SQUARE,    /* the square, for anything on it that has no meaning of its own */
    RH_SM_TARGET_TRAIN,     /* the id of a train in the Office on view */
    RH_SM_TARGET_BOX,       /* the packed action that stocks or clears it */
    RH_SM_TARGET_HAND,      /* the index of a card in the hand */
    RH_SM_TARGET_ACTION,    /* a packed action */
    RH_SM_TARGET_FORK,      /* a square to which there are several ways */
    RH_SM_TARGET_WAY,       /* the index of a way to the menu's square */
    RH_SM_TARGET_TIMETABLE, /* where a Train or an Extra is played */
    RH_SM_TARGET_DISCARDS,
} RhSmTarget;

/* Fits any action without a `via` in a sprite's `value`. */
static inline int rh_sm_pack(RhAction action)
{
    return action.verb | action.arg[0] << 8 | action.arg[1] << 16 | action.arg[2] << 24;
}

static inline RhAction rh_sm_unpack(int value)
{
    return RH_SM_ACTION(value & 0xff, value >> 8 & 0xff, value >> 16 & 0xff, value >> 24);
}

enum { RH_SM_MAX_WAY_MOVES = 8, RH_SM_MAX_WAYS = 8 };

/* One or more Moves that bring a train to a square. */
typedef struct {
    int move_count;
    RhAction moves[RH_SM_MAX_WAY_MOVES];
    int car_count;
    RhSmCar cars[RH_SM_MAX_CARS]; /* those that it couples */
    RhSmTrain train;              /* as it ends up */
} RhSmWay;

/* Ways to one square that end differently. The first is the one that a click takes. */
typedef struct {
    int count;
    RhSmWay ways[RH_SM_MAX_WAYS];
} RhSmWays;

typedef struct {
    /* The view's phase or, before Local Ops is chosen, that of the choice in mind. */
    RhSmPhase phase;
    /* What may be done now, at once or after choosing the Local Ops that it belongs to. */
    RhActions offers;
    int train;             /* the picked train, or RH_SM_NO_TRAIN */
    const RhSmWays *reach; /* its ways, by square; NULL without one */
    int slot;              /* the picked card's index in the hand, or RH_SM_NONE */
    RhSmSquares sites;     /* where that card may go */
    int menu;              /* the square whose ways or shapes are on offer, or RH_SM_NONE */
    RhActions preview;     /* what a click would do where the pointer is */
    RhActions hint;
    gboolean dragging; /* the picked train or card, whose ghost lies about the origin */
} RhSmOverlay;

/* The id of an item of the menu, by the menu's square and its index. */
#define RH_SM_ID_ITEM "item:%d:%d"

static inline gboolean rh_sm_offers(const RhSmOverlay *overlay, RhAction action)
{
    return rh_actions_contain(&overlay->offers, &action);
}
