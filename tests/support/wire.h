/* A link like a network's: it carries only text, and takes its time. */
#pragma once

#include "session/link.h"

/* For wires made from now on. It starts at 200. */
void rh_wire_set_delay(guint ms);

/* An RhLinkPairFunc. */
void rh_wire_pair(RhLink **host_end, RhLink **seat_end);

/* Every line that has been sent from this end. */
const char *rh_wire_get_sent(RhLink *end);

/* How many messages have gone over any wire, and how many are still on their way. */
guint rh_wire_count_messages(void);
guint rh_wire_count_in_flight(void);
