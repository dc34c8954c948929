/* A beam search of a turn that is made of a few steps, such as cards played or cars placed. The
 * turn is ended and appraised after every step. */
#pragma once

#include "games/station-master/bots/mind.h"

typedef struct {
    int len;
    RhAction actions[2];
} RhSmStep;

enum { RH_SM_MAX_STEPS = 96 };

typedef struct {
    int count;
    RhSmStep items[RH_SM_MAX_STEPS];
} RhSmSteps;

/* Does nothing once the list is full. */
void rh_sm_steps_add(RhSmSteps *steps, RhSmStep step);

typedef struct {
    /* Adds the legal steps that are worth trying. */
    void (*steps)(RhSmMind *mind, const RhSmState *view, RhSmSteps *steps);
    /* Ends the turn. `data` is the climb's. */
    void (*finish)(RhSmState *state, RhSmLine *line, const void *data);
    gboolean ordered; /* the same steps in another order give another position */
    const void *data;
} RhSmClimb;

void rh_sm_climb(RhSmMind *mind, const RhSmClimb *climb, const RhSmState *view,
                 const RhSmLine *opening, RhSmOptions *options);
