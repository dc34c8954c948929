/* How each event of Station Master is seen to happen. */
#pragma once

#include "draw/station-master/canvas.h"

/* The painter's `choreograph`. */
void rh_sm_choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                       const RhState *after, const RhScene *from, const RhScene *to,
                       const RhFrame *frame);

typedef struct {
    RhCue *cue;
    const RhSmState *before;
    const RhSmState *after;
    const RhSmEvent *event;
    const RhScene *from;
    const RhScene *to;
    RhSmLayout layout; /* of `to` */
} RhSmShot;

/* A passing sprite, to be given a picture and a motion. */
RhSprite *rh_sm_effect(const RhSmShot *shot, RhRect box);

/* An icon that swells and fades, drifting by `drift`. */
void rh_sm_burst(const RhSmShot *shot, RhRect box, RhSmIcon icon, RhPoint drift, double delay,
                 double duration);

/* Trains on the track of the Office on view. Each returns when the train stops, leaves or hits. */
double rh_sm_roll_move(const RhSmShot *shot);
double rh_sm_roll_in(const RhSmShot *shot);
double rh_sm_roll_out(const RhSmShot *shot);
double rh_sm_roll_into_wreck(const RhSmShot *shot);

/* Keeps a sprite still until `impact`, and then throws it off the track. */
void rh_sm_tumble(const RhSmShot *shot, const RhSprite *sprite, double impact);
