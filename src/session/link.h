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

struct _RhLinkClass {
    GObjectClass parent_class;
    void (*send)(RhLink *self, JsonObject *message);
};

/* The message must not be changed afterwards. */
void rh_link_send(RhLink *self, JsonObject *message);

/* For a kind of link: emits "message", or "closed" if `message` is NULL. */
void rh_link_deliver(RhLink *self, JsonObject *message);

/* Makes the two ends of a link. */
typedef void (*RhLinkPairFunc)(RhLink **host_end, RhLink **seat_end);

/* The kind within one process. It delivers from this thread's default main context, before any
 * input or drawing. Dropping one end closes the other, after what was sent has arrived. */
void rh_link_pair_direct(RhLink **host_end, RhLink **seat_end);
