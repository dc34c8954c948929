#include "control/lift.h"

#include <math.h>

static void clear_target(gpointer target)
{
    rh_response_clear(&((RhDropTarget *)target)->response);
}

RhLift *rh_lift_new(const RhSituation *situation)
{
    RhLift *lift = g_new0(RhLift, 1);

    lift->start = rh_response_none(situation);
    lift->targets = g_array_new(FALSE, FALSE, sizeof(RhDropTarget));
    g_array_set_clear_func(lift->targets, clear_target);
    lift->refusals = g_array_new(FALSE, FALSE, sizeof(RhDropTarget));
    return lift;
}

void rh_lift_free(RhLift *lift)
{
    rh_response_clear(&lift->start);
    g_array_unref(lift->targets);
    g_array_unref(lift->refusals);
    g_free(lift);
}

RhDropTarget *rh_lift_add_target(RhLift *lift, RhAction action)
{
    RhDropTarget target = {.response.look_at = lift->start.look_at};

    rh_actions_add(&target.response.actions, action);
    g_array_append_val(lift->targets, target);
    return &g_array_index(lift->targets, RhDropTarget, lift->targets->len - 1);
}

void rh_lift_add_refusal(RhLift *lift, RhRect zone, const char *message)
{
    RhDropTarget refusal = {zone, .response.look_at = lift->start.look_at};

    rh_response_say(&refusal.response, RH_VOICE_REFUSAL, message);
    g_array_append_val(lift->refusals, refusal);
}

/* From the nearest point of a zone. */
static RhPoint miss(RhRect zone, RhPoint offset)
{
    return (RhPoint){offset.x - CLAMP(offset.x, zone.x, zone.x + zone.width),
                     offset.y - CLAMP(offset.y, zone.y, zone.y + zone.height)};
}

static const RhDropTarget *nearest(const RhLift *lift, const GArray *targets, RhPoint offset)
{
    const RhPoint from_home = miss(lift->home, offset);
    const RhDropTarget *best = NULL;
    double least = hypot(from_home.x, from_home.y);

    for (guint i = 0; i < targets->len; i++) {
        const RhDropTarget *target = &g_array_index(targets, RhDropTarget, i);
        const RhPoint off = miss(target->zone, offset);

        if (fabs(off.x) < lift->reach.x && fabs(off.y) < lift->reach.y &&
            hypot(off.x, off.y) < least) {
            least = hypot(off.x, off.y);
            best = target;
        }
    }
    return best;
}

static const RhDropTarget *swiped(const RhLift *lift, RhPoint offset)
{
    const RhDropTarget *best = NULL;
    double most = 0;

    for (guint i = 0; i < lift->targets->len; i++) {
        const RhDropTarget *target = &g_array_index(lift->targets, RhDropTarget, i);
        const double along = offset.x * target->direction.x + offset.y * target->direction.y;

        if (along > most) {
            most = along;
            best = target;
        }
    }
    return hypot(offset.x, offset.y) > lift->slip ? best : NULL;
}

const RhDropTarget *rh_lift_aim(const RhLift *lift, RhPoint offset)
{
    if (lift->aim == RH_AIM_SWIPE)
        return swiped(lift, offset);

    const RhDropTarget *target = nearest(lift, lift->targets, offset);

    return target ? target : nearest(lift, lift->refusals, offset);
}
