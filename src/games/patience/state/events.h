/* The family's events. The position is valid after each. */
#pragma once

#include "engine/event.h"
#include "games/patience/state/state.h"

typedef enum {
    RH_PT_EVENT_DEAL,   /* cards and sizes, as in RhPtDeal; key */
    RH_PT_EVENT_MOVE,   /* card, from, to, count */
    RH_PT_EVENT_REMOVE, /* card, from; and for a pair: other, to */
    RH_PT_EVENT_DRAW,
    RH_PT_EVENT_REDEAL, /* after a shuffle, `cards` are those dealt, in order */
    RH_PT_EVENT_FILL,   /* from, to: a space is filled by itself */
    RH_PT_EVENT_RUN,    /* card, from, to, count: a finished run leaves */
    RH_PT_EVENT_WON,
    RH_PT_EVENT_STUCK,
    RH_PT_EVENT_TYPES,
} RhPtEventType;

/* No card or place, or a card that the viewer may not know, is RH_UNKNOWN here. */
typedef struct {
    guint8 type;
    gint8 card; /* the one named; those on it move too */
    gint8 other;
    gint8 from;
    gint8 to;
    gint8 count;
    guint8 card_count;
    guint8 size_count;
    guint8 key_size;
    gint8 key[sizeof(guint64)];
    gint8 cards[RH_PT_MOST_CARDS]; /* unless said above, those seen for the first time, by place */
    gint8 sizes[RH_PT_MOST_PLACES];
} RhPtEvent;

static inline const RhPtEvent *rh_pt_event(const RhEvent *event)
{
    return (const RhPtEvent *)event;
}

extern const RhEventType rh_pt_event_types[RH_PT_EVENT_TYPES];

/* The move that an event makes; its verb is 0 for the deal and the end. */
RhPtMove rh_pt_event_move(const RhPtEvent *event);

/* As RhGame's `fold`. */
gboolean rh_pt_fold(RhState *state, const RhEvent *event);

/* These make an event of a whole state, fold it, and append it to `events` unless that is NULL. A
 * move must be allowed, or be the forced one. */
void rh_pt_emit_deal(RhPtState *state, const RhPtPosition *dealt, GArray *events);
void rh_pt_emit_move(RhPtState *state, RhPtMove move, GArray *events);
void rh_pt_emit_end(RhPtState *state, GArray *events);

/* RH_PT_PHASE_DECIDING or RH_PT_PHASE_SETTLING. */
RhPtPhase rh_pt_phase_of(const RhPtRules *rules, const RhPtPosition *position);
