/* The events that nobody decides. */
#pragma once

#include "games/station-master/state/state.h"

/* Emits the next automatic event. FALSE if a seat must decide, or the game is over. */
gboolean rh_sm_advance_once(RhSmState *state, GArray *events);
