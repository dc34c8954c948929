#include "draw/animator.h"

#include <math.h>

enum { LIFTED_LAYERS = 1 << 20, EFFECT_LAYERS = 1 << 21, HURRIED_DURATION = 110 };

/* A sprite, and the scene that keeps it alive. */
typedef struct {
    RhScene *scene;
    const RhSprite *sprite;
} Picture;

typedef struct {
    Picture picture;
    RhMotion motion; /* its `delay` is the time at which it starts; no path while at rest */
    gboolean travels;
    int waiting_layer; /* where it lies until its motion starts */
    gboolean leaving;
    gboolean effect;
    Picture former; /* the picture that it is changing from, if any */
    double change_start;
    double change_duration;
} Actor;

struct RhAnimator {
    GPtrArray *actors; /* the scene's, in its order, and then those that are leaving */
};

static void set_picture(Picture *picture, RhScene *scene, const RhSprite *sprite)
{
    g_autoptr(RhScene) old = picture->scene;

    *picture = (Picture){scene ? rh_scene_ref(scene) : NULL, sprite};
}

static void free_actor(gpointer data)
{
    Actor *actor = data;

    set_picture(&actor->picture, NULL, NULL);
    set_picture(&actor->former, NULL, NULL);
    g_clear_pointer(&actor->motion.path, g_array_unref);
    g_free(actor);
}

static Actor *new_actor(RhScene *scene, const RhSprite *sprite)
{
    Actor *actor = g_new0(Actor, 1);

    set_picture(&actor->picture, scene, sprite);
    actor->waiting_layer = sprite->layer;
    return actor;
}

RhAnimator *rh_animator_new(void)
{
    RhAnimator *animator = g_new(RhAnimator, 1);

    animator->actors = g_ptr_array_new_with_free_func(free_actor);
    return animator;
}

void rh_animator_free(RhAnimator *animator)
{
    g_ptr_array_unref(animator->actors);
    g_free(animator);
}

static double progress(double now, double start, double duration)
{
    if (now >= start + duration)
        return 1;
    return now <= start ? 0 : (now - start) / duration;
}

static double ease(RhEasing easing, double share)
{
    if (easing == RH_EASE_OUT)
        return 1 - pow(1 - share, 3);
    return easing == RH_EASE_IN_OUT ? (1 - cos(share * G_PI)) / 2 : share;
}

static RhPose pose_at(const Actor *actor, double now)
{
    const RhMotion *motion = &actor->motion;
    const double share = progress(now, motion->delay, motion->duration);

    if (!motion->path || share >= 1)
        return rh_sprite_pose(actor->picture.sprite);

    const double along = ease(motion->easing, share) * (motion->path->len - 1);
    const guint index = MIN((guint)along, motion->path->len - 2);
    const RhPose *from = &g_array_index(motion->path, RhPose, index), *to = from + 1;
    const double part = along - index;

    return (RhPose){
        {rh_mix(from->centre.x, to->centre.x, part), rh_mix(from->centre.y, to->centre.y, part)},
        rh_mix(from->angle, to->angle, part),
        rh_mix(from->scale, to->scale, part),
        rh_mix(from->opacity, to->opacity, part),
    };
}

static double distance(const RhPose *a, const RhPose *b)
{
    return hypot(a->centre.x - b->centre.x, a->centre.y - b->centre.y);
}

static gboolean same_pose(const RhPose *a, const RhPose *b)
{
    return distance(a, b) < 0.01 && fabs(a->angle - b->angle) < 1e-4 &&
           fabs(a->opacity - b->opacity) < 1e-3;
}

static void set_off(Actor *actor, const RhMotion *motion, RhPose from, RhPose to, double now)
{
    GArray *path = motion->path && motion->path->len > 0
                       ? g_array_copy(motion->path)
                       : g_array_append_val(g_array_new(FALSE, FALSE, sizeof(RhPose)), from);

    if (path->len == 1)
        g_array_append_val(path, to);
    g_clear_pointer(&actor->motion.path, g_array_unref);
    actor->motion = (RhMotion){now + motion->delay, motion->duration, motion->easing, path};

    /* A card that only closes up in its pile must stay in order among its neighbours. */
    const RhRect box = actor->picture.sprite->box;
    const RhPose *start = &g_array_index(path, RhPose, 0);

    actor->travels = path->len > 2 || fabs(start->centre.x - to.centre.x) > box.width / 2 ||
                     fabs(start->centre.y - to.centre.y) > box.height;
}

static RhPose faded(RhPose pose)
{
    pose.opacity = 0;
    return pose;
}

/* Makes an actor the new scene's sprite. Returns whether that changes anything. */
static gboolean retarget(Actor *actor, RhScene *scene, const RhSprite *sprite,
                         const RhMotion *motion, double now)
{
    const RhSprite *old = actor->picture.sprite;
    const RhPose was_bound = rh_sprite_pose(old), bound = rh_sprite_pose(sprite);
    const gboolean moves = motion->path || actor->leaving || !same_pose(&was_bound, &bound);
    const gboolean changes = old->look != sprite->look;
    RhPose from = pose_at(actor, now);

    if (moves && sprite->box.width > 0)
        from.scale *= old->box.width / sprite->box.width;
    if (changes) {
        set_picture(&actor->former, actor->picture.scene, old);
        actor->change_start = now + motion->delay;
        actor->change_duration = MIN(motion->duration, 2 * RH_CUE_DURATION);
    }
    if (moves)
        actor->waiting_layer = old->layer;
    set_picture(&actor->picture, scene, sprite);
    actor->leaving = FALSE;
    if (moves)
        set_off(actor, motion, from, bound, now);
    return moves || changes;
}

static RhMotion motion_for(const RhCue *cue, const RhSprite *sprite)
{
    const RhMotion *own = cue ? g_hash_table_lookup(cue->motions, sprite->id) : NULL;

    if (own)
        return *own;
    if (sprite->flags & RH_SPRITE_INSTANT)
        return (RhMotion){0};
    return (RhMotion){.duration = cue ? cue->duration : RH_CUE_DURATION};
}

static Actor *enter(RhScene *scene, const RhSprite *sprite, const RhCue *cue, double now)
{
    Actor *actor = new_actor(scene, sprite);
    const RhMotion motion = motion_for(cue, sprite);

    set_off(actor, &motion, faded(rh_sprite_pose(sprite)), rh_sprite_pose(sprite), now);
    return actor;
}

static void leave(Actor *actor, const RhCue *cue, double now)
{
    const RhMotion motion = motion_for(cue, actor->picture.sprite);
    const RhPose from = pose_at(actor, now);

    set_off(actor, &motion, from, faded(from), now);
    actor->leaving = TRUE;
}

void rh_animator_jump(RhAnimator *animator, RhScene *scene)
{
    g_ptr_array_set_size(animator->actors, 0);
    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->draw)
            g_ptr_array_add(animator->actors, new_actor(scene, sprite));
    }
}

static void add_effects(RhAnimator *animator, const RhCue *cue, double now)
{
    for (guint i = 0; i < cue->effects->sprites->len; i++) {
        Actor *actor = enter(cue->effects, cue->effects->sprites->pdata[i], cue, now);

        actor->effect = actor->leaving = TRUE;
        g_ptr_array_add(animator->actors, actor);
    }
}

gboolean rh_animator_show(RhAnimator *animator, RhScene *scene, const RhCue *cue, double now)
{
    gsize count = 0;
    g_autofree Actor **cast = (Actor **)g_ptr_array_steal(animator->actors, &count);
    g_autoptr(GHashTable) staying = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) leaving = g_ptr_array_new();
    gboolean changed = cue && cue->effects->sprites->len > 0;

    for (gsize i = 0; i < count; i++) {
        const RhSprite *next = rh_scene_find(scene, cast[i]->picture.sprite->id);

        if (next && next->draw && !cast[i]->effect) {
            g_hash_table_insert(staying, (gpointer)next, cast[i]);
            continue;
        }
        if (!cast[i]->leaving) {
            leave(cast[i], cue, now);
            changed = TRUE;
        }
        g_ptr_array_add(leaving, cast[i]);
    }
    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];
        const RhMotion motion = motion_for(cue, sprite);
        Actor *actor = g_hash_table_lookup(staying, sprite);

        if (!sprite->draw)
            continue;
        changed |= !actor || retarget(actor, scene, sprite, &motion, now);
        g_ptr_array_add(animator->actors, actor ? actor : enter(scene, sprite, cue, now));
    }
    g_ptr_array_extend(animator->actors, leaving, NULL, NULL);
    if (cue)
        add_effects(animator, cue, now);
    return changed;
}

void rh_animator_hurry(RhAnimator *animator, double now)
{
    const RhMotion quick = {.duration = HURRIED_DURATION};

    for (guint i = animator->actors->len; i > 0; i--) {
        Actor *actor = animator->actors->pdata[i - 1];

        if (actor->leaving) {
            g_ptr_array_remove_index(animator->actors, i - 1);
            continue;
        }
        if (actor->motion.path &&
            actor->motion.delay + actor->motion.duration > now + RH_CUE_DURATION)
            set_off(actor, &quick, pose_at(actor, now), rh_sprite_pose(actor->picture.sprite), now);
        actor->change_start = MIN(actor->change_start, now);
    }
}

static int layer_at(const Actor *actor, double now)
{
    const RhSprite *sprite = actor->picture.sprite;

    if (actor->effect)
        return sprite->layer + EFFECT_LAYERS;
    if (actor->motion.path && now < actor->motion.delay)
        return actor->waiting_layer;
    if (actor->motion.path && actor->travels && (sprite->flags & RH_SPRITE_LIFTS))
        return sprite->layer + LIFTED_LAYERS;
    return sprite->flags & RH_SPRITE_INSTANT && sprite->flags & RH_SPRITE_LIFTS
               ? sprite->layer + LIFTED_LAYERS
               : sprite->layer;
}

static void place(const Actor *actor, double now, GArray *placements)
{
    RhPlacement next = {
        .sprite = actor->picture.sprite,
        .theme = &actor->picture.scene->theme,
        .pose = pose_at(actor, now),
        .squeeze = 1,
        .at_rest = !actor->motion.path,
        .layer = layer_at(actor, now),
    };

    if (!actor->former.sprite) {
        g_array_append_val(placements, next);
        return;
    }

    const double share = progress(now, actor->change_start, actor->change_duration);
    RhPlacement former = next;

    former.sprite = actor->former.sprite;
    former.theme = &actor->former.scene->theme;
    if (!next.at_rest && former.sprite->box.width > 0)
        former.pose.scale *= next.sprite->box.width / former.sprite->box.width;
    if (next.sprite->flags & RH_SPRITE_FLIPS &&
        fabs(former.sprite->box.width - next.sprite->box.width) < 0.01) {
        former.squeeze = next.squeeze = fabs(cos(share * G_PI));
        g_array_append_vals(placements, share < 0.5 ? &former : &next, 1);
        return;
    }
    /* One of the two is always whole, so that nothing shows through from behind. */
    former.pose.opacity *= MIN(1, 2 - 2 * share);
    next.pose.opacity *= MIN(1, 2 * share);
    g_array_append_val(placements, former);
    g_array_append_val(placements, next);
}

static int compare_placements(gconstpointer a, gconstpointer b)
{
    return ((const RhPlacement *)a)->layer - ((const RhPlacement *)b)->layer;
}

gboolean rh_animator_frame(RhAnimator *animator, double now, GArray *placements)
{
    gboolean moving = FALSE;

    g_array_set_size(placements, 0);
    for (guint i = 0; i < animator->actors->len;) {
        Actor *actor = animator->actors->pdata[i];

        if (now >= actor->motion.delay + actor->motion.duration)
            g_clear_pointer(&actor->motion.path, g_array_unref);
        if (now >= actor->change_start + actor->change_duration)
            set_picture(&actor->former, NULL, NULL);
        if (actor->leaving && !actor->motion.path) {
            g_ptr_array_remove_index(animator->actors, i);
            continue;
        }
        moving |= actor->motion.path || actor->former.sprite;
        if (!actor->effect || now >= actor->motion.delay)
            place(actor, now, placements);
        i++;
    }
    g_array_sort(placements, compare_placements);
    return moving;
}
