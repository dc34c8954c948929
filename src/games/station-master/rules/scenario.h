/* How a lesson or a puzzle changes the game: a prepared position and a goal. */
#pragma once

#include "engine/search.h"
#include "games/station-master/state/actions.h"

/* It is `state->rules->scenario`, and like the rules it is immutable. */
struct RhSmScenario {
    const char *goal;     /* in a sentence, marked with N_() */
    gboolean single_turn; /* it is one Switch turn, so no train will ever run */
    /* Replaces the whole set-up, as the fold of RH_SM_EV_PREPARED. It gets the blank state: the
     * starting layout without Facilities, a full Yard, no timetable, and every card in the deck in
     * catalogue order. If it leaves the phase at RH_SM_PHASE_SET_UP, the Stage after `time` then
     * begins. */
    void (*prepare)(RhSmState *state);
    /* Asked after each action and each automatic event, before the clock is. Anything but
     * RH_SM_ENDING_NONE ends the game, which is won only with RH_SM_ENDING_GOAL_MET. */
    RhSmEnding (*judge)(const RhSmState *view);
    /* May refuse an action that the rules allow, but never all of them. `why` may be NULL. */
    gboolean (*allow)(const RhSmState *view, const RhAction *action, RhRefusal *why);
    /* In place of the game's own. */
    void (*coach)(const RhSmState *view, RhRemark *remark);
    void (*hint)(const RhSmState *view, RhSearch *search, RhActions *plan, RhRemark *reason);
    void (*result)(const RhSmState *view, RhRemark *remark);
    /* In place of `blocked`, in a single turn: the parts of the goal that are still to be met. */
    void (*list_unmet)(const RhSmState *view, GArray *remarks);
    /* After the game's own. */
    void (*count)(const RhSmState *view, RhCounters *counters);
    void (*free)(RhSmScenario *scenario);
};

static inline gboolean rh_sm_is_single_turn(const RhSmRules *rules)
{
    return rules->scenario && rules->scenario->single_turn;
}
