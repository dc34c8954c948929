/* A position of Station Master. Read it freely; only rh_sm_fold() writes it. Whatever is not in
 * use is zero, so that equal positions are equal byte for byte. */
#pragma once

#include "engine/rng.h"
#include "engine/types.h"
#include "games/station-master/content/rules.h"

#include <stddef.h>
#include <string.h>

typedef enum {
    RH_SM_PHASE_SET_UP,
    RH_SM_PHASE_CHOOSE,    /* Local Ops: `seat` picks one of the next three */
    RH_SM_PHASE_SWITCH,    /* `seat` decides */
    RH_SM_PHASE_DRAW,      /* `seat` decides */
    RH_SM_PHASE_AGENT,     /* `seat` decides */
    RH_SM_PHASE_CALL,      /* trains are called and get Crew Trays */
    RH_SM_PHASE_MAKE_UP,   /* `seat` places a car in the train `turn.train`, or passes */
    RH_SM_PHASE_MADE_UP,   /* that train is complete */
    RH_SM_PHASE_MAINLINE,  /* `turn.train` takes its steps */
    RH_SM_PHASE_CLEARANCE, /* `seat`, the Superintendent, rules on `turn.train` */
    RH_SM_PHASE_WORK,      /* `seat` decides */
    RH_SM_PHASE_STAGE_END,
    RH_SM_PHASE_OVER,
} RhSmPhase;

/* The choices of Local Ops, in the order of their phases. */
typedef enum {
    RH_SM_CHOICE_SWITCH,
    RH_SM_CHOICE_DRAW,
    RH_SM_CHOICE_AGENT,
    RH_SM_CHOICES,
} RhSmChoice;

typedef enum {
    RH_SM_SOURCE_HAUL,
    RH_SM_SOURCE_PAY, /* of Facilities */
    RH_SM_SOURCE_FARES,
    RH_SM_SOURCE_ON_TIME,
    RH_SM_SOURCE_COLLISIONS, /* never above 0 */
    RH_SM_SOURCES,
} RhSmSource;

typedef enum {
    RH_SM_HIT_TRAIN, /* an arrival ran into a train */
    RH_SM_HIT_CARS,  /* an arrival ran into standing cars */
    RH_SM_HIT_REAR,  /* a train that had clearance ran into the one ahead */
    RH_SM_HIT_KINDS,
} RhSmHit;

/* Why the game is over. */
typedef enum {
    RH_SM_ENDING_NONE,
    RH_SM_ENDING_TIME,
    RH_SM_ENDING_FLOOR, /* the collision floor */
    RH_SM_ENDING_GOAL_MET,
    RH_SM_ENDING_GOAL_MISSED,
    RH_SM_ENDINGS,
} RhSmEnding;

typedef enum {
    RH_SM_EMPTY,
    RH_SM_TRACK,
    RH_SM_TURNOUT,
    RH_SM_OFFICE_CARD,
    RH_SM_SHIPPER,
    RH_SM_RECEIVER,
} RhSmSquareKind;

/* The Laborers that one car takes. */
enum { RH_SM_WORK_STEPS = 4 };

/* Its figures include Modifiers. */
typedef struct {
    gint8 card;
    guint8 crew;
    guint8 box; /* how many loads its box holds */
    guint8 pay;
    guint8 loads; /* how many are in it */
    /* Steps done on the car in hand; above 0 it is locked. A shipper's load is at MEN, AT and WORK
     * after steps 1, 2 and 3, and a receiver's at WORK, AT and MEN. */
    guint8 step;
    guint8 used; /* Laborers this Stage */
} RhSmFacility;

typedef struct {
    RhSmCar cars[RH_SM_MAX_STANDING]; /* standing, from west to east */
    guint8 car_count;
    guint8 cars_west; /* how many of them are west of `train`; 0 without one */
    guint8 train;     /* its id, or RH_SM_NO_TRAIN */
    guint8 kind;      /* an RhSmSquareKind */
    guint8 shape;
    RhSmFacility facility; /* of a shipper or a receiver */
} RhSmSquare;

/* Cards in catalogue order. In another seat's view, `cards` is `shown` and then RH_UNKNOWN. */
typedef struct {
    guint8 count;
    guint8 shown_count;
    gint8 cards[RH_SM_MAX_HAND];
    gint8 shown[RH_SM_MAX_HAND]; /* those that everyone saw it take */
} RhSmHand;

/* What a seat has done so far. */
typedef struct {
    gint32 revenue[RH_SM_SOURCES];
    gint32 moves;
    gint32 cars_worked;
    guint16 choices[RH_SM_CHOICES];
    guint16 collisions[RH_SM_HIT_KINDS]; /* charged to it */
    guint16 on_time;                     /* highballs from its Office */
    guint16 late;
} RhSmTally;

/* One seat's Office Area, and all else that is the seat's own. */
typedef struct {
    /* Summaries of `squares`. */
    RhSmSquares ports[RH_SM_PORTS]; /* the squares that have each port */
    RhSmSquares laid;               /* not empty */
    RhSmSquares rail;               /* Operational Rail, unless locked */
    RhSmSquares facilities;
    RhSmSquares locked;
    RhSmSquares with_cars; /* standing ones */
    RhSmSquares with_train;

    gint32 revenue;
    RhSmTally tally;
    guint8 tier;
    guint8 inbound; /* passengers in each box of the Office card */
    guint8 outbound;
    guint8 moves; /* its figures, with Modifiers */
    guint8 laborers;
    guint8 operations;
    guint8 had_arrival; /* this Stage */
    RhSmHand hand;
    RhSmSquare squares[RH_SM_SQUARES];
    guint8 drawn[RH_SM_MAX_CARDS]; /* copies that it has had from the deck since the last shuffle */
} RhSmOffice;

/* A train in its Crew Tray. */
typedef struct {
    RhSmCar cars[RH_SM_MAX_CARS]; /* from west to east */
    gint16 called;                /* the time at which it was */
    guint8 id;
    guint8 car_count;
    guint8 cars_west; /* how many of them are west of the engine */
    guint8 position;  /* on the Division: see below */
    gint8 square;     /* in an Office Area; else RH_SM_NONE */
    guint8 held;
    gint8 cleared_by; /* the seat that let it follow into this near block, or RH_NO_SEAT */
    guint8 spare;     /* so that there is no padding */
} RhSmTrain;

/* What is left of the turn in progress. */
typedef struct {
    guint8 moves;
    guint8 takes;
    guint8 plays;
    guint8 operations;
    guint8 laborers;
    guint8 porters;
    guint8 train;  /* the id of the one being made up, or taking its Mainline turn */
    guint8 steps;  /* that it has left */
    guint8 passes; /* in a row, at make-up */
    guint8 refill; /* the face-up place, from 1, that was just taken and will be refilled */
    guint8 fedora; /* it has passed, as this Stage ends */
} RhSmTurn;

/* A place without a card, in `face_up`. */
enum { RH_SM_NO_CARD = RH_SM_NONE };

typedef struct {
    guint8 deck_count;
    guint8 discard_count;
    gint8 face_up[RH_SM_MAX_FACE_UP]; /* `take 1` takes the first */
    gint8 deck[RH_SM_MAX_DECK];       /* the top is the last; RH_UNKNOWN in a view */
    gint8 discards[RH_SM_MAX_DECK];   /* in the order discarded */
    guint8 played[RH_SM_MAX_CARDS];   /* copies of each card */
    guint8 shuffled[RH_SM_MAX_CARDS]; /* the most copies that everyone knows the deck can hold */
} RhSmCards;

typedef struct {
    const RhSmRules *rules;
    RhRng rng;          /* 0 in a view */
    guint64 waiting;    /* a bit for the id of each train that is called and has no tray */
    guint64 told;       /* those of them that are known to have found no tray free */
    gint32 cars_placed; /* so far; the source of serial numbers */
    gint32 tray_waits;  /* Stages that trains have spent waiting for a tray */
    gint16 time;        /* 0 during set-up */
    gint16 tray_stages; /* Stages in which any train waited for a tray */
    gint16 collisions;
    guint8 phase;  /* an RhSmPhase */
    guint8 ending; /* an RhSmEnding */
    gint8 seat;    /* to decide, or RH_NO_SEAT */
    gint8 superintendent;
    gint8 viewer; /* whose view this is, or RH_ALL_SEEING */
    RhSmTurn turn;
    guint8 yard[RH_SM_CAR_TYPES]; /* the Division Yard */
    guint8 classification[RH_SM_CAR_TYPES];
    guint8 timetable[RH_SM_MAX_STAGES]; /* train ids; Stage 1 is first */
    guint8 train_count;
    RhSmTrain trains[RH_SM_MAX_TRAYS]; /* in order of priority, so their indices shift */
    gint16 called[RH_SM_TRAIN_IDS];    /* when each train of `waiting` was */
    RhSmCards cards;
    RhSmOffice offices[RH_SM_MAX_SEATS]; /* last, for rh_sm_copy() */
} RhSmState;

static inline const RhSmState *rh_sm_state(const RhState *state)
{
    return (const RhSmState *)state;
}

/* The bytes of a state that its seats use. */
static inline gsize rh_sm_size_in_use(const RhSmState *state)
{
    return offsetof(RhSmState, offices) + (gsize)state->rules->seats * sizeof(RhSmOffice);
}

/* The quick copy, for searches. It leaves the Offices of absent seats alone: nothing reads them. */
static inline void rh_sm_copy(RhSmState *to, const RhSmState *from)
{
    memcpy(to, from, rh_sm_size_in_use(from));
}

static inline int rh_sm_top_card(const RhSmState *state)
{
    return state->cards.deck[state->cards.deck_count - 1];
}

/* ---- Positions on the Division, from west to east ----
 *
 *     0      1    2       3        4    5      6
 *   DP(W)  [Mainline]  Office 0  [Mainline]  DP(E), or Office 1 …
 */

static inline int rh_sm_office_position(int seat)
{
    return 3 * (seat + 1);
}

static inline int rh_sm_point_position(const RhSmRules *rules, RhSmSide side)
{
    return side == RH_SM_WEST ? 0 : rh_sm_office_position(rules->seats);
}

static inline gboolean rh_sm_is_block(int position)
{
    return position % 3 != 0;
}

/* The seat whose Office is at a position, or RH_NO_SEAT. */
static inline int rh_sm_seat_at(const RhSmRules *rules, int position)
{
    return rh_sm_is_block(position) || position / 3 > rules->seats ? RH_NO_SEAT : position / 3 - 1;
}

/* ---- Trains ---- */

/* The train with this id, or NULL if it is not on the Division. */
static inline const RhSmTrain *rh_sm_train(const RhSmState *view, int id)
{
    for (int i = 0; i < view->train_count; i++) {
        if (view->trains[i].id == id)
            return &view->trains[i];
    }
    return NULL;
}

/* The train in a block, or NULL. */
static inline const RhSmTrain *rh_sm_train_in(const RhSmState *view, int position)
{
    for (int i = 0; i < view->train_count; i++) {
        if (view->trains[i].position == position)
            return &view->trains[i];
    }
    return NULL;
}

/* The seat in whose Office Area a train is, or RH_NO_SEAT. */
static inline int rh_sm_train_seat(const RhSmTrain *train)
{
    return train->square == RH_SM_NONE ? RH_NO_SEAT : train->position / 3 - 1;
}

/* How many cars are on one side of the engine. */
static inline int rh_sm_cars_beside_engine(const RhSmTrain *train, RhSmSide side)
{
    return side == RH_SM_WEST ? train->cars_west : train->car_count - train->cars_west;
}

/* The outermost `count` cars on one side of a train, from west to east. */
static inline const RhSmCar *rh_sm_outermost(const RhSmTrain *train, RhSmSide side, int count)
{
    return train->cars + (side == RH_SM_WEST ? 0 : train->car_count - count);
}

/* ---- Squares ---- */

/* How many standing cars are on one side of the train on a square. */
static inline int rh_sm_cars_beside_train(const RhSmSquare *square, RhSmSide side)
{
    return side == RH_SM_WEST ? square->cars_west : square->car_count - square->cars_west;
}

/* How many standing cars a square holds when it is full. */
static inline int rh_sm_square_room(const RhSmRules *rules, const RhSmSquare *square)
{
    if (square->kind == RH_SM_TRACK)
        return square->shape == RH_SM_STRAIGHT ? rules->room_straight : rules->room_curve;
    return square->kind >= RH_SM_SHIPPER ? rules->room_facility : 0;
}

static inline const RhSmTier *rh_sm_office_tier(const RhSmRules *rules, const RhSmOffice *office)
{
    return &rules->tiers[office->tier];
}
