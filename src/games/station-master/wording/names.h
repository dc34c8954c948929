/* What things are called: translated names. */
#pragma once

#include "engine/report.h"
#include "games/station-master/state/state.h"
#include "games/station-master/state/words.h"

/* Longer text by value, like an RhSmWord. */
typedef struct {
    char text[400];
} RhSmText;

RhSmText rh_sm_text(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The name of a card, class, tier or rank, as the catalogue has it. */
const char *rh_sm_translate(const char *name);

RhSmText rh_sm_card_name(const RhSmRules *rules, int card); /* "Sawmill", "Train 5", "Extra X7" */
RhSmText rh_sm_card_help(const RhSmRules *rules, int card); /* what it does, in sentences */

RhSmText rh_sm_train_name(int id);                         /* "Train 8", "Extra X7" */
RhSmText rh_sm_train_help(const RhSmRules *rules, int id); /* its class, way, speed and cars */

const char *rh_sm_car_type_name(RhSmCarType type); /* "boxcar" */
const char *rh_sm_car_name(RhSmCar car);           /* "loaded boxcar" */
RhSmText rh_sm_types_name(guint types);            /* "boxcars and reefers" */
/* "a loaded boxcar and 2 empty hoppers", or "no cars" */
RhSmText rh_sm_cars_name(const RhSmCar *cars, int count);

/* What is on a square: "Sawmill", "Depot", "Track", "Turnout" or "Empty square". */
const char *rh_sm_square_name(const RhSmState *view, int seat, int square);
RhSmText rh_sm_squares_name(RhSmSquares squares); /* "C3, D3 and E3" */

RhSmText rh_sm_shapes_name(const RhSmCard *card); /* "W-E, W-NE and W-SE" */
RhSmText rh_sm_cards_name(const RhSmRules *rules, const gint8 *cards, int count); /* known ones */

/* "the west Division Point", "your Office", or for either of its blocks "the west Mainline" */
RhSmText rh_sm_position_name(const RhSmRules *rules, const RhAudience *audience, int position);

/* "Stage 5" on the view's own Day, and otherwise "Day 2, Stage 5". */
RhSmText rh_sm_time_name(const RhSmState *view, int time);

const char *rh_sm_phase_name(RhSmPhase phase);    /* "Local Ops", "Make-up" */
const char *rh_sm_choice_name(RhSmChoice choice); /* "Freight Agent" */

/* Builds "a, b and c". Start from {0}. */
typedef struct {
    RhSmText rest;
    RhSmText last;
} RhSmList;

void rh_sm_list_add(RhSmList *list, const char *item);
RhSmText rh_sm_list_text(const RhSmList *list);

/* Marked with N_(). */
extern const char *const rh_sm_source_labels[RH_SM_SOURCES];

static inline gboolean rh_sm_is_you(const RhAudience *audience, int seat)
{
    return audience->you == seat;
}
