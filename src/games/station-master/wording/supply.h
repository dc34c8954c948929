/* Where an Office can get a car of the kind that it wants. `wanted` is a type, loaded or empty. */
#pragma once

#include "engine/report.h"
#include "games/station-master/state/state.h"

/* How many it could work in the trains that are in it, or still to come to it on their run. */
int rh_sm_count_aboard(const RhSmState *view, int seat, RhSmCar wanted);

/* Adds where every such car is, standing or in a train, or that there is none. */
void rh_sm_explain_supply(const RhSmState *view, int seat, RhSmCar wanted, RhRemark *remark);
