/* The events that start a game, and those that follow an action. As in RhGame. */
#pragma once

#include "games/wizard/state.h"

void rh_wz_set_up(RhState *state, RhChance chance, GArray *events);
void rh_wz_apply(RhState *state, const RhAction *action, GArray *events);
void rh_wz_advance(RhState *state, GArray *events);
