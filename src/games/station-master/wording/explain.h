/* Sentences that refusals, narration, the forecast and the Blocked panel share. */
#pragma once

#include "engine/text.h"
#include "games/station-master/rules/prospect.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/wording/sprites.h"

/* Sets a remark's title, and adds a sentence to its detail. */
#define RH_SM_TITLE(remark, ...) RH_FORMAT((remark)->title, __VA_ARGS__)
void rh_sm_add_detail(RhRemark *remark, const char *format, ...) G_GNUC_PRINTF(2, 3);

void rh_sm_point_at_squares(RhRemark *remark, int seat, RhSmSquares squares);
void rh_sm_point_at_cars(RhRemark *remark, const RhSmCar *cars, int count);

/* "the Sawmill on B4" for a Facility or the Office card, and otherwise "C3". */
RhSmText rh_sm_site_name(const RhSmState *view, int seat, int square);

/* Why a Facility cannot use a Laborer, and the remedy. */
RhSmText rh_sm_explain_idle(const RhSmState *view, int seat, int square);
RhSmText rh_sm_explain_idleness(const RhSmRules *rules, const RhSmSquare *site, RhSmIdle idle);

/* Why a box keeps a Porter from boarding, or from detraining, and the remedy. */
const char *rh_sm_explain_passenger_box(gboolean board);

/* Adds why a train cannot take its step, and the pieces to blame. */
void rh_sm_explain_stop(const RhSmState *view, const RhSmTrain *train, RhSmStop stop, int other,
                        RhRemark *remark);

/* What would let it go, or an empty text if it can only wait. */
const char *rh_sm_remedy_for_stop(RhSmStop stop);

/* Adds whether granting this clearance ends in a collision, and why. */
void rh_sm_explain_risk(const RhSmState *view, const RhSmRisk *risk, RhRemark *remark);

/* Adds what a highball earns. */
void rh_sm_explain_earnings(const RhSmState *view, int haul, int bonus, gboolean late, int due,
                            RhRemark *remark);

/* Adds who pays for a collision. */
void rh_sm_explain_cost(const RhAudience *audience, int seat, int cost, RhRemark *remark);

/* Words one train's forecast for the Stage at `time`. The remark already has the cause of a stop.
 */
void rh_sm_tell_prospect(const RhSmState *view, const RhAudience *audience,
                         const RhSmProspect *prospect, int time, RhRemark *remark);
