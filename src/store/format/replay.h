/* Decides whether the events in a file can be believed. */
#pragma once

#include "log/change.h"

/* Checks the set-up's events. By today's rules they must be what the seed gives; by other rules
 * they must fold into a sound state. */
gboolean rh_replay_set_up(const RhSetup *setup, int rules_version, GArray *events, GError **error);

/* Checks an action in the same way, and moves `state` past it, or spoils it on failure. Fills in
 * the record's `action`. */
gboolean rh_replay_action(const RhGame *game, int rules_version, RhState *state, RhChange *record,
                          GError **error);
