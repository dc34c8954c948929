/* Klondike's events. An action is one event, so the position is valid after each. */
#pragma once

#include "engine/event.h"
#include "games/klondike/state/state.h"

typedef enum {
    RH_KL_EVENT_DEAL,    /* cards, count */
    RH_KL_EVENT_DRAW,    /* cards, count: in the order turned, so the last is on top */
    RH_KL_EVENT_REDEAL,  /* points: the waste is turned over */
    RH_KL_EVENT_MOVE,    /* card, from, to, points, turned, turn_points */
    RH_KL_EVENT_CLEARED, /* from: that pile's last face-down card has just turned up */
    RH_KL_EVENT_WON,
    RH_KL_EVENT_STUCK,
    RH_KL_EVENT_TYPES,
} RhKlEventType;

/* No card, or one that the viewer may not know, is RH_UNKNOWN here. */
typedef struct {
    guint8 type;
    gint8 card; /* the one named; those on it move too */
    gint8 from; /* a pile, RH_KL_FOUNDATION or RH_KL_WASTE */
    gint8 to;
    gint8 points; /* the true change in the score, which stops at 0 */
    gint8 turned; /* the card that turns up in the pile left behind */
    gint8 turn_points;
    guint8 count;
    gint8 cards[RH_KL_CARDS];
} RhKlEvent;

static inline const RhKlEvent *rh_kl_event(const RhEvent *event)
{
    return (const RhKlEvent *)event;
}

extern const RhEventType rh_kl_event_types[RH_KL_EVENT_TYPES];

/* As RhGame's `fold`. It takes the points from the event, and checks everything else. */
gboolean rh_kl_fold(RhKlState *state, const RhKlEvent *event);
