/* What a browser's player does. The browser names only sprites and commands, and the controller
 * says here what they mean, so no message can put a situation into a state of its own making. */
#pragma once

#include "stage/sitting.h"

/* Queues a message, which may be any JSON. */
void rh_inputs_take(RhSitting *sitting, JsonObject *message);

/* Does the next thing that need not wait for the table: an automatic move, or else an input.
 * Returns whether there was one. */
gboolean rh_inputs_proceed(RhSitting *sitting);
