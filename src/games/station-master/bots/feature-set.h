/* A seat's position at the start of a Stage, as the value function sees it: a list of items, each
 * with some features. Nothing names a card or a train, so any catalogue can be described.
 *
 * The fitted weights are in the order of RhSmFeature: any change here needs a new fit. */
#pragma once

#include "games/station-master/bots/survey.h"

typedef enum {
    RH_SM_ITEM_OFFICE,
    RH_SM_ITEM_FACILITY,
    RH_SM_ITEM_TRAIN,
    RH_SM_ITEM_CARD,
    RH_SM_ITEM_KINDS,
} RhSmItemKind;

/* Every item starts with a constant and the time left on three scales. */
enum { RH_SM_CLOCK_FEATURES = 4 };

/* A longer game looks to the value function like one with this many Stages left. */
enum { RH_SM_HORIZON = 36 };

/* Where the next name is more than one further on, a feature is one of that many alternatives. A
 * car or a door is *trailing* if the train can serve it without a run-round, and else *facing*. */
typedef enum {
    RH_SM_F_CLOCK,

    /* The Office */
    RH_SM_F_LAST_STAGES = RH_SM_F_CLOCK + RH_SM_CLOCK_FEATURES * RH_SM_ITEM_KINDS,
    RH_SM_F_DAY_LEFT = RH_SM_F_LAST_STAGES + 6,
    RH_SM_F_COMPANY,
    RH_SM_F_SEATS,
    RH_SM_F_MOVES,
    RH_SM_F_LABORERS,
    RH_SM_F_OPERATIONS,
    RH_SM_F_PASSENGER_BOX,
    RH_SM_F_INBOUND_ROOM,
    RH_SM_F_OUTBOUND,
    RH_SM_F_AGENT_JOBS,
    RH_SM_F_AGENT_URGENT,
    RH_SM_F_FACILITIES,
    RH_SM_F_LABOR_WANTED,
    RH_SM_F_CLEAR_SIDING,
    RH_SM_F_SPARE_TRACK,
    RH_SM_F_NEAR_SITES,
    RH_SM_F_FAR_SITES,
    RH_SM_F_BACK_SITES,
    RH_SM_F_OPEN_ENDS,
    RH_SM_F_FACILITIES_HELD,
    RH_SM_F_CAN_BUILD,
    RH_SM_F_HAND,
    RH_SM_F_DECK,
    RH_SM_F_LOOSE_HAUL,
    RH_SM_F_LOOSE_WANTED,
    RH_SM_F_LOOSE_OTHER,
    RH_SM_F_MAIN_FOULED,
    RH_SM_F_SIDING_FOULED,
    RH_SM_F_TRAINS_HERE,
    RH_SM_F_TRAYS_FULL,
    RH_SM_F_TRAINS_WAITING,
    RH_SM_F_YARD_COACHES,
    RH_SM_F_FREIGHT_CALLS,
    RH_SM_F_COACH_CALLS,
    RH_SM_F_BONUS_CALLS,
    RH_SM_F_CLOSE_CALLS,
    RH_SM_F_FREIGHT_DUE,
    RH_SM_F_COACHES_DUE = RH_SM_F_FREIGHT_DUE + 6,

    /* A Facility */
    RH_SM_F_SHIPPER = RH_SM_F_COACHES_DUE + 6,
    RH_SM_F_PAY,
    RH_SM_F_SPEED,
    RH_SM_F_BOX,
    RH_SM_F_READY,
    RH_SM_F_WAITING = RH_SM_F_READY + 4,
    RH_SM_F_WORKABLE = RH_SM_F_WAITING + 3,
    RH_SM_F_STALLED,
    RH_SM_F_LOCKED,
    RH_SM_F_WORK_LEFT,
    RH_SM_F_PAY_IN_TIME,
    RH_SM_F_HAUL_IN_TIME,
    RH_SM_F_DONE_HAUL,
    RH_SM_F_CLUTTER,
    RH_SM_F_DOOR_FULL,
    RH_SM_F_TRAIN_AT_DOOR,
    RH_SM_F_DISTANCE,
    RH_SM_F_BOTH_ENDS,
    RH_SM_F_BEHIND,
    RH_SM_F_SHUT_IN,
    RH_SM_F_IN_FRONT,
    RH_SM_F_PARTNER,
    RH_SM_F_PARTNER_SAME_SIDE,
    RH_SM_F_RIVALS,
    RH_SM_F_YARD_CARS,
    RH_SM_F_CARS_HERE_TRAILING,
    RH_SM_F_CARS_HERE_FACING,
    RH_SM_F_CARS_DUE_TRAILING,
    RH_SM_F_CARS_DUE_FACING,
    RH_SM_F_CARS_STANDING,
    RH_SM_F_CALLS_TRAILING,
    RH_SM_F_CALLS_FACING,
    RH_SM_F_NEXT_TRAILING,
    RH_SM_F_NEXT_FACING,
    RH_SM_F_BUSY_AT_NEXT,

    /* A train that is here, on its way or soon to be called */
    RH_SM_F_HERE,
    RH_SM_F_AWAY = RH_SM_F_HERE + 3,
    RH_SM_F_UNMADE = RH_SM_F_AWAY + 5,
    RH_SM_F_TOO_LATE,
    RH_SM_F_EXTRA,
    RH_SM_F_SLOW,
    RH_SM_F_FREIGHT,
    RH_SM_F_CAPACITY,
    RH_SM_F_CARS,
    RH_SM_F_SLACK,
    RH_SM_F_NEXT_RUN = RH_SM_F_SLACK + 4,
    RH_SM_F_STOP,
    RH_SM_F_CARS_AHEAD = RH_SM_F_STOP + 5,
    RH_SM_F_DANGER,
    RH_SM_F_HAUL_ABOARD = RH_SM_F_DANGER + 2,
    RH_SM_F_DROPS_TRAILING,
    RH_SM_F_DROPS_FACING,
    RH_SM_F_DROPS_LATER,
    RH_SM_F_DROP_AT_END,
    RH_SM_F_DROP_DOORS,
    RH_SM_F_DROP_CHANGES,
    RH_SM_F_DEAD_WEIGHT,
    RH_SM_F_PICKUPS_TRAILING,
    RH_SM_F_PICKUPS_FACING,
    RH_SM_F_PICKUPS_SOON,
    RH_SM_F_DOORS_TRAILING,
    RH_SM_F_DOORS_FACING,
    RH_SM_F_FARES,
    RH_SM_F_FARES_AFTER_AGENT,

    /* A card in hand, and then the same for one that is face up */
    RH_SM_F_CARD_KIND,
    RH_SM_F_CARD_UNKNOWN = RH_SM_F_CARD_KIND + RH_SM_CARD_KINDS,
    RH_SM_F_CARD_FIGURE,
    RH_SM_F_CARD_PLAYABLE = RH_SM_F_CARD_FIGURE + RH_SM_FIGURES,
    RH_SM_F_CARD_PAY,
    RH_SM_F_CARD_SPEED,
    RH_SM_F_CARD_BOX,
    RH_SM_F_CARD_PARTNER,
    RH_SM_F_CARD_RIVALS,
    RH_SM_F_CARD_CALLS,
    RH_SM_F_CARD_COACHES,
    RH_SM_F_CARD_BONUS,
    RH_SM_F_CARD_DOORS_TRAILING,
    RH_SM_F_CARD_DOORS_FACING,
    RH_SM_F_FACE_UP,

    RH_SM_FEATURES = RH_SM_F_FACE_UP + (RH_SM_F_FACE_UP - RH_SM_F_CARD_KIND),
} RhSmFeature;

enum {
    RH_SM_MAX_ITEMS =
        1 + RH_SM_SQUARES + RH_SM_MAX_TRAYS + RH_SM_MAX_STAGES + RH_SM_MAX_HAND + RH_SM_MAX_FACE_UP,
    RH_SM_MAX_TERMS = RH_SM_MAX_ITEMS * 64,
};

typedef struct {
    guint32 feature;
    float value;
} RhSmTerm;

typedef struct {
    guint16 kind; /* an RhSmItemKind */
    guint16 end;  /* its terms run from the end of the item before */
} RhSmItem;

typedef struct {
    float guess; /* the Revenue to come by rule of thumb, which the fitted part corrects */
    int item_count;
    int term_count;
    RhSmItem items[RH_SM_MAX_ITEMS];
    RhSmTerm terms[RH_SM_MAX_TERMS];
} RhSmFeatures;
