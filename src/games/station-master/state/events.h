/* Station Master's events. Each type uses the members that it lists, and leaves the rest 0.
 *
 * Revenue is part of the event that earns it: whenever `revenue` is not 0, it goes to `seat`, and
 * was earned on `square` of that seat's Office Area, or for a rear-end collision at `position`. */
#pragma once

#include "engine/event.h"
#include "games/station-master/state/state.h"

typedef enum {
    /* Set-up */
    RH_SM_EV_PREPARED,   /* rng: a scenario's position is laid out */
    RH_SM_EV_SHUFFLED,   /* cards (the top first; secret), rng: at set-up, or from the discards */
    RH_SM_EV_DEALT,      /* seat, cards (RH_UNKNOWN to other seats) */
    RH_SM_EV_TURNED_UP,  /* place, card */
    RH_SM_EV_FOUNDED,    /* seat, card, square, roll, rng: a starting Facility */
    RH_SM_EV_TIMETABLED, /* train, stage, roll (0 if none), rng: the starting timetable */
    RH_SM_EV_APPOINTED,  /* seat, roll, rng: the first Superintendent of several */

    /* The clock */
    RH_SM_EV_DAY_BEGAN,     /* time: with its first Stage */
    RH_SM_EV_STAGE_BEGAN,   /* time: any other Stage */
    RH_SM_EV_FEDORA_PASSED, /* seat: as a Stage ends */
    RH_SM_EV_GAME_ENDED,    /* reason (an RhSmEnding) */

    /* Local Ops */
    RH_SM_EV_CHOSE,     /* seat, reason (an RhSmChoice) */
    RH_SM_EV_MOVED,     /* seat, train, square (the start), route, cars (coupled, as met) */
    RH_SM_EV_DROPPED,   /* seat, train, square, side, cars */
    RH_SM_EV_HELD,      /* seat, train */
    RH_SM_EV_TOOK,      /* seat, place, card (from the deck, RH_UNKNOWN to other seats) */
    RH_SM_EV_LAID,      /* seat, card, square, shape: Track or a Turnout */
    RH_SM_EV_BUILT,     /* seat, card, square: a Facility */
    RH_SM_EV_UPGRADED,  /* seat, card */
    RH_SM_EV_IMPROVED,  /* seat, card, square (the Office card for the Office): a Modifier */
    RH_SM_EV_SCHEDULED, /* seat, card, train, stage, roll, rng: a Train card */
    RH_SM_EV_ORDERED,   /* seat, card, train: an Extra, called now */
    RH_SM_EV_DISCARDED, /* seat, card */
    RH_SM_EV_STOCKED,   /* seat, square, count (loads or passengers added) */
    RH_SM_EV_CLEARED,   /* seat, square, count (removed) */
    RH_SM_EV_ENDED,     /* seat: its Local Ops or its Work */

    /* Make-up */
    RH_SM_EV_CALLED,  /* train */
    RH_SM_EV_NO_TRAY, /* train: told once, however long it waits */
    RH_SM_EV_CREWED,  /* train: it has a tray, and stands at its Division Point */
    RH_SM_EV_PLACED,  /* seat, train, car */
    RH_SM_EV_PASSED,  /* seat, train */
    RH_SM_EV_MADE_UP, /* train, cars */

    /* Mainline. `position` is where the train is afterwards, or where it is wrecked. */
    RH_SM_EV_DEPARTED,   /* train, position: it highballs from a Division Point */
    RH_SM_EV_HIGHBALLED, /* seat, train, position, square (the start), route (to the Limits),
                          * revenue (haul and bonus), bonus, late */
    RH_SM_EV_ADVANCED,   /* train, position */
    RH_SM_EV_ARRIVED,    /* seat, train, position: it stops on the Office card */
    RH_SM_EV_EXITED,     /* train, position, cars */
    RH_SM_EV_WAITED,     /* train, reason (an RhSmStop), other (the train in its way, if any) */
    RH_SM_EV_ASKED,      /* seat, train, other (the train ahead): for clearance */
    RH_SM_EV_GRANTED,    /* seat, train, other */
    RH_SM_EV_DENIED,     /* seat, train, other */
    RH_SM_EV_COLLIDED,   /* seat, train, position, square, other (the train hit, if any),
                          * cars (the standing ones hit), revenue: an arrival */
    RH_SM_EV_REAR_ENDED, /* seat (who granted clearance), train, position, other, revenue */

    /* Work. `car` is as it is afterwards. */
    RH_SM_EV_WORKED,    /* seat, square, car, count (the step, 1 to 3) */
    RH_SM_EV_FINISHED,  /* seat, square, car, revenue: the fourth step */
    RH_SM_EV_DETRAINED, /* seat, train, square, car, revenue */
    RH_SM_EV_BOARDED,   /* seat, train, square, car, revenue */

    RH_SM_EVENT_TYPES,
} RhSmEventType;

/* The most squares that one Move enters. */
enum { RH_SM_MAX_ROUTE = RH_SM_COLUMNS - 1 };

typedef struct {
    guint8 type; /* an RhSmEventType */
    gint8 seat;
    gint8 train; /* an id, as is `other` */
    gint8 other;
    gint8 square;
    gint8 position;
    gint8 card;
    gint8 place; /* RH_SM_FROM_DECK, or a face-up place from 1 */
    gint8 shape;
    gint8 side;
    gint8 stage; /* of the timetable, from 1 */
    gint8 roll;
    gint8 reason;
    gint8 count;
    gint8 late;
    guint8 route_length;
    guint8 car_count;
    guint8 card_count;
    gint16 time;
    gint16 revenue;
    gint16 bonus;
    RhSmCar car;
    gint8 route[RH_SM_MAX_ROUTE]; /* the squares entered, in order */
    RhSmCar cars[RH_SM_MAX_CARS]; /* from west to east, except in a Move */
    RhRng rng;
    gint8 cards[RH_SM_MAX_DECK];
} RhSmEvent;

static inline const RhSmEvent *rh_sm_event(const RhEvent *event)
{
    return (const RhSmEvent *)event;
}

extern const RhEventType rh_sm_event_types[RH_SM_EVENT_TYPES];

/* An empty array of them. */
static inline GArray *rh_sm_events_new(void)
{
    return g_array_new(FALSE, TRUE, sizeof(RhSmEvent));
}

/* The game's `fold`. A view also takes the events that were redacted for its viewer. */
gboolean rh_sm_fold(RhSmState *state, const RhSmEvent *event);

/* Folds an event that must fit, and appends it to `events` unless that is NULL. */
void rh_sm_emit(RhSmState *state, const RhSmEvent *event, GArray *events);

/* Folds an event given as designated members: RH_SM_EMIT(state, events, RH_SM_EV_HELD, .seat = 0)
 */
#define RH_SM_EMIT(state, events, ...) rh_sm_emit((state), &(RhSmEvent){__VA_ARGS__}, (events))

/* The event that playing a card gives. */
static inline RhSmEventType rh_sm_event_of_card(const RhSmCard *card)
{
    static const RhSmEventType types[RH_SM_CARD_KINDS] = {
        [RH_SM_CARD_TRACK] = RH_SM_EV_LAID,       [RH_SM_CARD_TURNOUT] = RH_SM_EV_LAID,
        [RH_SM_CARD_SHIPPER] = RH_SM_EV_BUILT,    [RH_SM_CARD_RECEIVER] = RH_SM_EV_BUILT,
        [RH_SM_CARD_UPGRADE] = RH_SM_EV_UPGRADED, [RH_SM_CARD_MODIFIER] = RH_SM_EV_IMPROVED,
        [RH_SM_CARD_TRAIN] = RH_SM_EV_SCHEDULED,  [RH_SM_CARD_EXTRA] = RH_SM_EV_ORDERED,
    };

    return types[card->kind];
}

/* Whether an event lists exactly these cars. */
static inline gboolean rh_sm_lists_cars(const RhSmEvent *event, const RhSmCar *cars, int count)
{
    return event->car_count == count && memcmp(event->cars, cars, count * sizeof *cars) == 0;
}

static inline void rh_sm_list_cars(RhSmEvent *event, const RhSmCar *cars, int count)
{
    event->car_count = (guint8)count;
    memcpy(event->cars, cars, count * sizeof *cars);
}
