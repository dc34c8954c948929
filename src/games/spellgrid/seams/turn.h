/* A turn, which runs both engines and joins them at the three seams. */
#pragma once

#include "games/spellgrid/seams/state.h"

/* Loads the level into a blank state. `log` may be NULL. */
void rh_sg_begin(RhSgState *state, GArray *log);

/* Plays an action that is legal but for the loop guard. FALSE if that stops it; the state and the
 * log must then be dropped. The events get no causes. */
gboolean rh_sg_take_turn(RhSgState *state, const RhAction *action, GArray *log);

/* Whether the loop guard would stop such an action. */
gboolean rh_sg_is_endless(const RhSgState *state, const RhAction *action);
