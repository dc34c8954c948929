/* What the Mainline phase will bring, from any view. Nothing hidden bears on it. */
#pragma once

#include "engine/report.h"
#include "games/station-master/rules/prospect.h"

typedef struct {
    int time; /* of the Stage that is forecast */
    int count;
    RhSmProspect trains[RH_SM_MAX_TRAYS]; /* in order of priority */
    int revenue[RH_SM_MAX_SEATS];         /* the change for each seat */
    int collisions;
} RhSmForecast;

/* "If you end the turn now": the rest of this Stage's Mainline phase, or from the Work phase the
 * next Stage's, if nobody does anything more and every clearance is denied. A train that would ask
 * for clearance waits with RH_SM_STOP_CLEARANCE. Empty if no Mainline phase is left. */
void rh_sm_forecast(const RhSmState *view, RhSmForecast *forecast);

/* The forecast, with a remark for each of its trains in the same order. */
void rh_sm_forecast_told(const RhSmState *view, const RhAudience *audience, RhSmForecast *forecast,
                         RhRemark remarks[RH_SM_MAX_TRAYS]);

/* Adds those remarks, the gravest first, and one only for each collision. It speaks only of the
 * trains that are in the Office of `seat` or come into it, and of wrecks that `seat` pays for. */
void rh_sm_forecast_remarks(const RhSmState *view, const RhAudience *audience, int seat,
                            GArray *remarks);

/* Both need the phase RH_SM_PHASE_CLEARANCE. */
void rh_sm_clearance_risk(const RhSmState *view, RhSmRisk *risk);
void rh_sm_clearance_remark(const RhSmState *view, const RhAudience *audience, RhRemark *remark);
