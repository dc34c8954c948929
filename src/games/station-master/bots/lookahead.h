/* Looking further than one turn, by playing on with a quick search. */
#pragma once

#include "engine/search.h"
#include "games/station-master/bots/turns.h"

/* The effort of the quick search, which is also the one that the weights were fitted with. */
extern const RhSmEffort rh_sm_quick_effort;

/* The least effort that still plays sensibly. */
extern const RhSmEffort rh_sm_hasty_effort;

/* Plays a line in a whole state, up to and including the first action that reveals something. */
void rh_sm_play_until_reveal(RhSmState *state, const RhSmLine *line);

/* Plays a whole state on until the Stage at `time` is over. Each seat searches its turns from
 * its own view: `seat` with the mind's effort, and the others hastily. */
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
