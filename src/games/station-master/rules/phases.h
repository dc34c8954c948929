/* How one phase leads to the next. A phase in which nothing happens has no event, so `fold` passes
 * over it here. */
#pragma once

#include "games/station-master/state/state.h"

/* The timetable train that must be called now, or RH_SM_NO_TRAIN. */
int rh_sm_call_due(const RhSmState *view);
gboolean rh_sm_fedora_due(const RhSmState *view);
gboolean rh_sm_floor_reached(const RhSmState *view);

/* Why the game must end now, if it must. */
RhSmEnding rh_sm_ending_due(const RhSmState *view);

static inline int rh_sm_to_act(const RhSmState *view)
{
    if (view->turn.refill || (view->rules->scenario && rh_sm_ending_due(view)))
        return RH_NO_SEAT;
    return view->seat;
}

void rh_sm_pause(RhSmState *state, RhSmPhase phase);
void rh_sm_continue_calls(RhSmState *state);
void rh_sm_continue_make_up(RhSmState *state, int seat);
void rh_sm_end_train_turn(RhSmState *state);
void rh_sm_end_seat_turn(RhSmState *state);
