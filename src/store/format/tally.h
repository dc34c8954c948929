/* What a record holds in place of an action's events when they are too many to write: how many
 * there are of each type. Reading gets the events back by playing the action again. */
#pragma once

#include "log/change.h"

JsonObject *rh_tally_of(const RhGame *game, GArray *events);

/* Plays the change's action in `state`, which is spoilt on failure, and fills in its `action` and
 * `events`. They must agree with the tally. */
gboolean rh_tally_replay(const RhGame *game, JsonObject *tally, RhState *state, RhChange *change,
                         GError **error);
