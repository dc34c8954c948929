/* Turns a run of scenes into motion. Each sprite sets off from wherever it is, so a new scene may
 * come at any time. It reads no clock: `now` is the caller's, in milliseconds at normal speed. */
#pragma once

#include "draw/cue.h"

typedef struct RhAnimator RhAnimator;

/* A picture to draw in one frame. */
typedef struct {
    const RhSprite *sprite;
    const RhTheme *theme;
    RhPose pose;
    double squeeze; /* the share of its width that shows, below 1 while it turns over */
    gboolean at_rest;
    int layer;
} RhPlacement;

RhAnimator *rh_animator_new(void);
void rh_animator_free(RhAnimator *animator);

/* Shows a scene at once, and ends all motion. */
void rh_animator_jump(RhAnimator *animator, RhScene *scene);

/* Sets off for a scene. Sprites that are already bound for the same place carry on. `cue` may be
 * NULL. Returns whether anything changes. */
gboolean rh_animator_show(RhAnimator *animator, RhScene *scene, const RhCue *cue, double now);

/* Drops the effects, and hurries whatever moves straight to its place. */
void rh_animator_hurry(RhAnimator *animator, double now);

/* Replaces `placements` with this moment's RhPlacement, from the farthest to the nearest. They are
 * valid until the next call on the animator. Returns whether anything still moves. */
gboolean rh_animator_frame(RhAnimator *animator, double now, GArray *placements);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhAnimator, rh_animator_free)
