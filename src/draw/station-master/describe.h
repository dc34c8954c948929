/* What things on the board say about themselves when pointed at. All of it is translated. */
#pragma once

#include "draw/station-master/overlay.h"
#include "games/station-master/wording/names.h"

/* Adds a sentence to a text. */
void rh_sm_text_add(RhSmText *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

RhSmText rh_sm_describe_square(const RhSmState *view, int seat, int square);
RhSmText rh_sm_describe_box(const RhSmState *view, int seat, int square, gboolean outbound);
RhSmText rh_sm_describe_car(const RhSmState *view, int seat, RhSmCar car);
RhSmText rh_sm_describe_train(const RhSmState *view, const RhAudience *audience,
                              const RhSmTrain *train);
RhSmText rh_sm_describe_office(const RhSmState *view, int seat);
RhSmText rh_sm_describe_way(const RhSmTrain *train, const RhSmWay *way);

/* "On time until Stage 5" or "Late", for the Office that a train is in or comes to; or empty. */
RhSmText rh_sm_describe_due(const RhSmState *view, const RhSmTrain *train);

/* "Loaded boxcar" */
RhSmText rh_sm_car_title(RhSmCar car);

/* "2 Moves" */
RhSmText rh_sm_moves_name(int count);

/* The Facilities of an Office that work a car like this one. */
RhSmSquares rh_sm_wanted_at(const RhSmState *view, int seat, RhSmCar car);

/* What cards have added to one of a Facility's three figures. */
int rh_sm_improvement(const RhSmRules *rules, const RhSmFacility *facility, RhSmFigure figure);
