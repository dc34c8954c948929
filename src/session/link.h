/* One end of a link between a host and one seat or onlooker. Messages are JSON objects, which
 * docs/architecture.md lists. They arrive in order, and never within the call that sent them.
 *
 * Signals:
 *   "message" (JsonObject *message)  to be read, not changed.
 *   "closed" ()                      the other end has gone. */
#pragma once

#include <json-glib/json-glib.h>

#define RH_TYPE_LINK (rh_link_get_type())
G_DECLARE_DERIVABLE_TYPE(RhLink, rh_link, RH, LINK, GObject)

/* A state, which is sent so often that it is written as text from the start. */
typedef struct {
    GString *text;     /* an object that lacks its closing brace; whoever gets it frees it */
    JsonObject *setup; /* that member, or NULL. Its content may be nested too deep to parse here. */
    guint seq;
} RhWrittenState;

struct _RhLinkClass {
    GObjectClass parent_class;
    void (*send)(RhLink *self, JsonObject *message);
    /* For a kind that would only turn it into text again. By default it is parsed and sent. */
    void (*send_state)(RhLink *self, RhWrittenState state);
};

/* The message must not be changed afterwards. */
void rh_link_send(RhLink *self, JsonObject *message);
void rh_link_send_state(RhLink *self, RhWrittenState state);

/* For a kind of link: emits "message", or "closed" if `message` is NULL. */
void rh_link_deliver(RhLink *self, JsonObject *message);

/* Makes the two ends of a link. */
typedef void (*RhLinkPairFunc)(RhLink **host_end, RhLink **seat_end);

/* The kind within one process. It delivers from this thread's default main context, before any
 * input or drawing. Dropping one end closes the other, after what was sent has arrived. */
void rh_link_pair_direct(RhLink **host_end, RhLink **seat_end);
