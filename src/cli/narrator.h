/* Tells a log's events one after another, in constant memory. */
#pragma once

#include "log/event-log.h"

typedef struct {
    RhEventLog *log;
    int viewer;
    RhState *state;
    guint next;

    /* The event in hand. */
    guint index;
    RhEvent *seen;
    RhRemark remark;
} RhNarrator;

/* From position `from` on. Nothing is hidden from RH_ALL_SEEING, which so suits a client's log. */
RhNarrator rh_narrator_new(RhEventLog *log, int viewer, guint from);
void rh_narrator_clear(RhNarrator *self);

/* Takes the next event in hand, or is FALSE at the end. */
gboolean rh_narrator_next(RhNarrator *self);

/* The event in hand with the fields that `reader` may see, and its "text". */
JsonObject *rh_narrator_to_json(const RhNarrator *self, const RhRules *rules, int reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhNarrator, rh_narrator_clear)
