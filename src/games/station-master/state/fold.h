/* The parts of rh_sm_fold(). Each takes the events of one part of the game. */
#pragma once

#include "games/station-master/state/events.h"

gboolean rh_sm_fold_cards(RhSmState *state, const RhSmEvent *event);
gboolean rh_sm_fold_switch(RhSmState *state, const RhSmEvent *event);
gboolean rh_sm_fold_make_up(RhSmState *state, const RhSmEvent *event);
gboolean rh_sm_fold_mainline(RhSmState *state, const RhSmEvent *event);
gboolean rh_sm_fold_work(RhSmState *state, const RhSmEvent *event);
