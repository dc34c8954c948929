/* A drag, as plain data: with it a renderer needs no rules to carry, aim and drop.
 *
 * The scene is composed with the selection of `start`. Its sprites with RH_SPRITE_CARRIED follow
 * the pointer, and the actions of the target that is aimed at are its preview. */
#pragma once

#include "control/response.h"

typedef enum {
    RH_AIM_UNDER,   /* at the sprite under the pointer, which has its own hover and RH_TOUCH_DROP */
    RH_AIM_NEAREST, /* at the target whose zone is nearest to the drag's offset */
    RH_AIM_SWIPE,   /* at the target whose direction is nearest to the drag's */
} RhAim;

typedef struct {
    RhRect zone;       /* the offsets at which the carried sprites lie on it */
    RhPoint direction; /* for a swipe */
    RhResponse response;
} RhDropTarget;

typedef struct {
    RhResponse start;
    RhAim aim;
    gboolean ghost;   /* the carried sprites lie about the origin, not where they were picked up */
    double slip;      /* a drag that misses, and never went farther, was an unsteady click */
    RhRect home;      /* a zone that is no target, and wins where it is the nearest */
    RhPoint reach;    /* how far outside a zone, across and down, still counts */
    GArray *targets;  /* RhDropTarget. Letting go anywhere else is RH_TOUCH_DROP on no sprite. */
    GArray *refusals; /* RhDropTarget that only say why not; for where no target is in reach */
} RhLift;

RhLift *rh_lift_new(const RhSituation *situation);
void rh_lift_free(RhLift *lift);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhLift, rh_lift_free)

/* Adds a target that plays a legal action and leaves nothing selected. Fill it in before the next.
 */
RhDropTarget *rh_lift_add_target(RhLift *lift, RhAction action);

void rh_lift_add_refusal(RhLift *lift, RhRect zone, const char *message);

/* The target or the refusal that a drag by `offset` aims at, or NULL. */
const RhDropTarget *rh_lift_aim(const RhLift *lift, RhPoint offset);
