/* Turns explained in the game's own words. Each takes the view of the seat to act, and a zeroed
 * remark. */
#pragma once

#include "engine/search.h"
#include "games/station-master/bots/account.h"

/* What to do, and what it delivers, saves or earns. */
void rh_sm_explain_plan(const RhSmState *view, const RhSmLine *line, RhRemark *remark);

/* How a better turn fares against the one played, on average, in the futures that were tried. */
typedef struct {
    int time;          /* of the last Stage that was played */
    double collisions; /* that it has had fewer */
} RhSmSequel;

extern const RhCause rh_sm_causes[];

/* What was wrong with the turn `played`, its cause, and what `better` does instead. */
void rh_sm_explain_mistake(const RhSmState *view, const RhSmLine *played, const RhSmLine *better,
                           const RhSmSequel *sequel, RhJudgement *judgement);

/* Adds a sentence to the detail, if all of it fits. */
void rh_sm_say(RhRemark *remark, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a sentence to the detail that says what a deed is good for. */
void rh_sm_tell_deed(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark);

/* Adds a sentence to the detail for each of the first few deeds, leaving out those that `rival`
 * (which may be NULL) matches, and points at their pieces. Returns how many. */
int rh_sm_tell_deeds(const RhSmState *view, const RhSmAccount *account, const RhSmAccount *rival,
                     RhRemark *remark);

void rh_sm_point_at_deed(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark);
