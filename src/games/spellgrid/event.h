/* The events that both engines write. This is all that they share. */
#pragma once

#include "engine/event.h"

typedef enum {
    /* The seams' */
    RH_SG_STARTED,
    RH_SG_WENT,
    RH_SG_WAITED,
    RH_SG_CAST,
    RH_SG_SUMMONED,
    RH_SG_TEXT_SPAWNED,
    RH_SG_TEXT_LOST,
    RH_SG_LEFT,
    RH_SG_WON,
    /* The grid's */
    RH_SG_MOVED,
    RH_SG_PUSHED,
    RH_SG_BLOCKED,
    RH_SG_TURNED,
    RH_SG_CONVERTED,
    RH_SG_APPEARED,
    RH_SG_WRITTEN,
    RH_SG_DESTROYED,
    RH_SG_RULE_READ, /* in force from the start */
    RH_SG_RULE_FORMED,
    RH_SG_RULE_BROKEN,
    /* The cards' */
    RH_SG_TRIGGERED,
    RH_SG_STIFLED,
    RH_SG_DAMAGED,
    RH_SG_HEALED,
    RH_SG_MARKED,
    RH_SG_DIED,
    RH_SG_AURA,
    RH_SG_ATTACK,
    RH_SG_EVENT_TYPES,
} RhSgEventType;

/* Why an object is a victim. */
typedef enum {
    RH_SG_BY_SPELL,
    RH_SG_BY_UNLOCKING,
    RH_SG_BY_DENIAL, /* X IS NOT X */
    RH_SG_BY_SINKING,
    RH_SG_BY_MELTING,
    RH_SG_BY_DEFEAT,
    RH_SG_FATES,
} RhSgFate;

/* events.c says which members each type uses. An id of 0 is nobody. */
typedef struct {
    guint8 type;
    gint8 depth; /* in the turn's tree of causes */
    gint8 x, y;
    gint8 facing;
    gint8 length; /* of a sentence */
    gint8 word;
    gint8 card;
    gint8 side;
    gint8 trigger;
    gint8 fate;
    gint8 run, runs;
    gint16 rule;
    gint16 amount;
    gint32 id;
    gint32 by;
    gint32 cause; /* the event that led to it, counted from the turn's first */
} RhSgEvent;

static inline const RhSgEvent *rh_sg_event(const RhEvent *event)
{
    return (const RhSgEvent *)event;
}

/* `log` may be NULL. */
static inline void rh_sg_log(GArray *log, const RhSgEvent *event)
{
    if (G_UNLIKELY(log))
        g_array_append_vals(log, event, 1);
}
