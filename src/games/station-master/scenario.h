/* How a lesson or a puzzle changes the game: a prepared position and a goal. */
#pragma once

#include "engine/report.h"
#include "games/station-master/actions.h"
#include "games/station-master/events.h"

/* Embed it first in a struct of your own, which is `state->rules->scenario`. Like the rules it is
 * immutable: progress belongs in `state->notes`. The first four
 * members but `observe` are required, as is `free`. */
struct RhSmScenario {
    const char *goal; /* in a sentence, marked with N_() */
    /* Replaces the whole set-up, as the fold of RH_SM_EV_PREPARED. It gets the blank state: the
     * starting layout without Facilities, a full Yard, no timetable, and every card in the deck in
     * catalogue order. Write it with edit.h. If it leaves the phase at RH_SM_PHASE_SET_UP, the
     * Stage after `time` then begins. */
    void (*prepare)(RhSmState *state);
    /* Sees each event after it is folded, and may write `notes`. */
    void (*observe)(RhSmState *state, const RhSmEvent *event);
    /* Asked after each action and each automatic event, before the clock is. Anything but
     * RH_SM_ENDING_NONE ends the game, which is won only with RH_SM_ENDING_GOAL_MET. */
    RhSmEnding (*judge)(const RhSmState *view);
    /* May refuse an action that the rules allow, but never all of them. `why` may be NULL. */
    gboolean (*allow)(const RhSmState *view, const RhAction *action, RhRefusal *why);
    /* In place of the game's own. */
    gboolean (*coach)(const RhSmState *view, RhRemark *remark);
    void (*result)(const RhSmState *view, RhRemark *remark);
    /* After the game's own. */
    void (*count)(const RhSmState *view, RhCounters *counters);
    void (*free)(RhSmScenario *scenario);
};
