/* The routine decisions, made well in one click. Each takes the view of the seat to act, costs
 * under a millisecond, and adds actions that are legal in that order. In any other phase it adds
 * nothing. */
#pragma once

#include "games/station-master/state/actions.h"

/* At make-up: the cars to place until the turn passes on, with `pass` if the train is better left
 * short. With one seat that is the whole train; with more it is one action. */
void rh_sm_suggest_cars(const RhSmState *view, RhActions *plan);

/* In the Work phase: the best assignment that leaves no Laborer or Porter idle who could work,
 * up to the end of the turn. */
void rh_sm_work_everything(const RhSmState *view, RhActions *plan);
