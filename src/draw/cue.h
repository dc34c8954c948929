/* A cue says how one scene turns into the next. Without one, sprites slide straight to their new
 * places, and fade in and out. Times are in milliseconds at normal speed. */
#pragma once

#include "draw/scene.h"

typedef struct {
    RhPoint centre;
    double angle;
    double scale;
    double opacity;
} RhPose;

/* Where a sprite is at rest. */
RhPose rh_sprite_pose(const RhSprite *sprite);

typedef enum {
    RH_EASE_OUT,
    RH_EASE_IN_OUT,
    RH_EASE_LINEAR,
} RhEasing;

typedef struct {
    double delay;
    double duration;
    RhEasing easing;
    /* RhPose, evenly spaced along the eased time. With none, the sprite goes from where it is to
     * its place; with one, from that pose to its place. A longer path is followed as it is, after
     * which the sprite is at its place, or gone if the new scene lacks it. */
    GArray *path;
} RhMotion;

typedef struct {
    double duration;     /* for sprites without a motion; starts at RH_CUE_DURATION */
    double hold;         /* until the next event is shown; starts at 0, so events overlap */
    GHashTable *motions; /* from a sprite's id to its RhMotion */
    RhScene *effects;    /* passing sprites, shown over everything until their motions end */
} RhCue;

enum { RH_CUE_DURATION = 180 };

RhCue *rh_cue_new(const RhScene *scene);
void rh_cue_free(RhCue *cue);

/* Gives the sprite with this id, in either scene or among the effects, a motion of its own. */
RhMotion *rh_cue_move(RhCue *cue, const char *id, double delay, double duration, RhEasing easing);

void rh_motion_add(RhMotion *motion, RhPose pose);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhCue, rh_cue_free)
