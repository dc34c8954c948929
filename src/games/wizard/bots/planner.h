/* Weighs actions by playing the round out, in deals that fit what a seat has seen. */
#pragma once

#include "games/wizard/state.h"

extern const RhBot rh_wz_planner_bot;

enum { RH_WZ_USUAL_DEALS = 160 };

typedef struct {
    RhAction action;
    double points; /* the mean for this round */
    double made;   /* how often the bid was made */
    double noise;  /* the standard error of `points` against those of the first prospect */
} RhWzProspect;

/* Fills in prospects for the seat to act, all from the same deals. */
void rh_wz_weigh(const RhWzState *view, RhWzProspect *prospects, guint count, int deals,
                 RhRng *rng);

/* The best legal action. A search's budget is in rounds played out. */
RhWzProspect rh_wz_find_best(const RhWzState *view, RhSearch *search);

/* The points that any seat can expect from the round in hand. */
double rh_wz_expect(const RhWzState *view, int seat, int deals, RhRng *rng);
