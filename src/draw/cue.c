#include "draw/cue.h"

RhPose rh_sprite_pose(const RhSprite *sprite)
{
    return (RhPose){rh_rect_centre(sprite->box), sprite->angle, 1, sprite->opacity};
}

static void free_motion(gpointer data)
{
    RhMotion *motion = data;

    g_array_unref(motion->path);
    g_free(motion);
}

RhCue *rh_cue_new(const RhScene *scene)
{
    RhCue *cue = g_new(RhCue, 1);

    *cue = (RhCue){
        .duration = RH_CUE_DURATION,
        .motions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_motion),
        .effects = rh_scene_new(scene->width, scene->height, scene->theme),
    };
    return cue;
}

void rh_cue_free(RhCue *cue)
{
    g_hash_table_unref(cue->motions);
    rh_scene_unref(cue->effects);
    g_free(cue);
}

RhMotion *rh_cue_move(RhCue *cue, const char *id, double delay, double duration, RhEasing easing)
{
    RhMotion *motion = g_new(RhMotion, 1);

    *motion = (RhMotion){delay, duration, easing, g_array_new(FALSE, FALSE, sizeof(RhPose))};
    g_hash_table_replace(cue->motions, g_strdup(id), motion);
    return motion;
}

void rh_motion_add(RhMotion *motion, RhPose pose)
{
    g_array_append_val(motion->path, pose);
}
