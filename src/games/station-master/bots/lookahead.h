/* Looking further than one turn, by playing on with a quick search. */
#pragma once

#include "engine/search.h"
#include "games/station-master/bots/turns.h"

/* The effort of the quick search, which is also the one that the weights were fitted with. */
extern const RhSmEffort rh_sm_quick_effort;

/* Plays a line in a whole state, up to and including the first action that reveals something. */
void rh_sm_play_until_reveal(RhSmState *state, const RhSmLine *line);

/* Plays a whole state on until the Stage at `time` is over. `seat` searches each of its turns from
 * its own view, and the others follow the routine. */
void rh_sm_play_on(RhSmMind *mind, RhSmState *state, int seat, int time);

typedef struct {
    RhSmEffort effort; /* for the turn itself */
    int candidates;    /* the turns that are played on from */
    int stages;        /* how far, after this one */
    int futures;       /* in how many samples of what is hidden */
    guint64 budget;    /* in positions appraised: it looks no further once they are spent */
} RhSmPlanning;

/* Ranks turns for the seat to act; there is at least one. A budget in `search` replaces that of
 * `planning`. */
void rh_sm_plan(const RhSmState *view, const RhSmPlanning *planning, RhSearch *search,
                RhSmOptions *options);
