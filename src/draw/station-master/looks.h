/* How cars and trains look in a position. The rules know only that a car is loaded, so its cargo
 * is told from the Facilities that have loaded it or could unload it. */
#pragma once

#include "draw/station-master/art/art.h"

RhSmCarLook rh_sm_car_look(const RhSmState *view, int seat, RhSmCar car);

/* As the nearest Office sees it. */
RhSmTrainLook rh_sm_train_look(const RhSmState *view, const RhSmTrain *train);
