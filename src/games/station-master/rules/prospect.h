/* What a forecast finds of one train, and of one clearance. */
#pragma once

#include "games/station-master/rules/mainline.h"

/* How a train's Mainline turn ends. */
typedef enum {
    RH_SM_FATE_WAITS,     /* it stays where it is, because of `stop` */
    RH_SM_FATE_DEPARTS,   /* from its Division Point */
    RH_SM_FATE_HIGHBALLS, /* from the Office of `seat` */
    RH_SM_FATE_ADVANCES,  /* to the far block */
    RH_SM_FATE_ARRIVES,   /* at the Office of `seat` */
    RH_SM_FATE_EXITS,
    RH_SM_FATE_COLLIDES, /* on `square` of the Office of `seat`, or else in the block `position` */
    RH_SM_FATE_STRUCK,   /* by the train `other` */
} RhSmFate;

typedef struct {
    int train; /* its id */
    RhSmFate fate;
    RhSmStop stop; /* what ends its turn early, if anything */
    int other;     /* the train that it hits, is hit by or waits for; or RH_SM_NO_TRAIN */
    int position;  /* afterwards, or of the wreck */
    int square;    /* that it stands on, leaves or is wrecked on; or RH_SM_NONE */
    int seat;      /* whose Office it is in or leaves, or who pays for the wreck; or RH_NO_SEAT */
    int revenue;   /* for `seat`: haul and bonus, or less than 0 for a collision */
    int bonus;     /* the on-time part of that */
    int due;       /* its due time at that Office, or 0 */
    gboolean late; /* it highballs late, or stays and can no longer be on time */
} RhSmProspect;

/* What the ruling at hand risks, found by playing on to the end of the next Mainline phase. */
typedef struct {
    int follower; /* the train that asks */
    int leader;   /* the train in the far block */
    /* If granted, the leader is kept at the signal and the follower runs into it. */
    gboolean collides;
    int rival;         /* the train whose arrival keeps the leader there, or RH_SM_NO_TRAIN */
    int revenue;       /* what the follower earns by highballing now */
    int bonus_at_risk; /* the on-time bonus that it loses by waiting a Stage */
} RhSmRisk;
