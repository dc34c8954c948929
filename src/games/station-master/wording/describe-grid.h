/* An Office Area as text. */
#pragma once

#include "games/station-master/state/state.h"

/* Draws a seat's Office Area in letters. */
void rh_sm_describe_grid(const RhSmState *view, int seat, GString *text);

/* A car on the text board: its type's initial, a capital if it is loaded. */
char rh_sm_car_letter(RhSmCar car);
