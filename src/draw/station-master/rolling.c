/* Trains rolling along the track of the Office Area. */
#include "draw/station-master/choreography.h"
#include "draw/station-master/line.h"
#include "draw/station-master/looks.h"

#include <math.h>

enum { POSES = 48, TUMBLE_MS = 900, PUFF_MS = 650 };

typedef struct {
    const RhSmShot *shot;
    RhSmLine line;
    double distance; /* that the engine covers; below 0 westward */
    double duration;
} Run;

static void begin_run(Run *run, const RhSmShot *shot, int square, const gint8 *route, int length)
{
    run->shot = shot;
    rh_sm_line_through(&run->line, &shot->layout, &shot->after->offices[shot->layout.seat], square,
                       route, length);
}

static void set_distance(Run *run, double distance)
{
    run->distance = distance;
    run->duration = 260 + 250 * sqrt(fabs(distance) / run->shot->layout.cell);
}

static double along_of(const Run *run, const RhSprite *sprite)
{
    const double lift = sprite->box.height / 2 - run->shot->layout.gauge * 0.62;

    return rh_sm_line_along(&run->line, rh_rect_centre(sprite->box).x - lift * sin(sprite->angle));
}

/* Fades a vehicle as it passes the edge of the land. */
static RhPose pose_at(const Run *run, double along, RhRect size)
{
    const RhRect ground = run->shot->layout.ground;
    RhPose pose = rh_sm_line_pose(&run->line, along, size, run->shot->layout.gauge);
    const double inside = MIN(pose.centre.x - ground.x, ground.x + ground.width - pose.centre.x);

    pose.opacity = CLAMP(inside / (size.width / 2), 0, 1);
    return pose;
}

/* At rest a long train may lie on another leg of a turnout than the one it runs by. This eases it
 * between the two: `weight` is 1 at rest. */
static void lean_to_rest(const Run *run, RhPose *pose, const RhSprite *rest, double weight)
{
    const RhPose on_line = pose_at(run, along_of(run, rest), rest->box), off = rh_sprite_pose(rest);

    weight = CLAMP(weight, 0, 1);
    pose->centre.x += (off.centre.x - on_line.centre.x) * weight;
    pose->centre.y += (off.centre.y - on_line.centre.y) * weight;
    pose->angle += (off.angle - on_line.angle) * weight;
}

static double time_at(const Run *run, double share)
{
    return run->duration * acos(1 - 2 * CLAMP(share, 0, 1)) / G_PI;
}

/* Rolls a vehicle that either scene may lack. It waits until the engine has covered `wait` of its
 * way. */
static void roll(const Run *run, const RhSprite *from, const RhSprite *to, double wait)
{
    const RhSprite *drawn = to ? to : from;
    const double start = from ? along_of(run, from) : along_of(run, to) - run->distance;
    const double end = to ? along_of(run, to) : start + run->distance;
    const double first_scale = from ? from->box.width / drawn->box.width : 1;
    RhMotion *motion = rh_cue_move(run->shot->cue, drawn->id, 0, run->duration, RH_EASE_IN_OUT);

    for (int i = 0; i <= POSES; i++) {
        const double share = CLAMP(((double)i / POSES - wait) / (1 - wait), 0, 1);
        const double scale = rh_mix(first_scale, 1, share);
        RhPose pose = pose_at(
            run, rh_mix(start, end, share),
            (RhRect){.width = drawn->box.width * scale, .height = drawn->box.height * scale});

        pose.scale = scale;
        if (from)
            lean_to_rest(run, &pose, from, 1 - share * 5);
        if (to)
            lean_to_rest(run, &pose, to, share * 5 - 4);
        rh_motion_add(motion, pose);
    }
}

static const RhSprite *drawn_sprite(const RhScene *scene, RhSmWord id)
{
    const RhSprite *sprite = rh_scene_find(scene, id.text);

    return sprite && sprite->draw ? sprite : NULL;
}

static void add_smoke(const Run *run, double start, RhRect engine)
{
    const int puffs = CLAMP((int)(fabs(run->distance) / engine.width), 2, 7);
    const int facing = rh_sm_step(rh_sm_train_heading(run->shot->event->train));
    const double size = engine.height * 0.6;

    for (int i = 0; i < puffs; i++) {
        const double share = (i + 0.2) / puffs;
        const RhPose pose =
            pose_at(run, start + run->distance * share + facing * engine.width * 0.28, engine);

        if (pose.opacity >= 1)
            rh_sm_burst(
                run->shot,
                rh_rect_around((RhPoint){pose.centre.x, pose.centre.y - engine.height * 0.7}, size,
                               size),
                RH_SM_ICON_PUFF, (RhPoint){0, -size * 1.3}, time_at(run, share), PUFF_MS);
    }
}

static gboolean was_coupled(const RhSmEvent *event, RhSmCar car)
{
    for (int i = 0; i < event->car_count; i++) {
        if (event->cars[i] == car)
            return TRUE;
    }
    return FALSE;
}

/* A standing car sets off when the train reaches it, with a spark at the coupler. */
static void couple(const Run *run, const RhSprite *from, const RhSprite *to)
{
    const double start = along_of(run, from);
    const double wait = CLAMP(1 - (along_of(run, to) - start) / run->distance, 0, 0.92);
    const RhPose coupler =
        pose_at(run, start - copysign(from->box.width / 2, run->distance), from->box);

    roll(run, from, to, wait);
    rh_sm_burst(run->shot, rh_rect_around(coupler.centre, from->box.height, from->box.height),
                RH_SM_ICON_SPARK, (RhPoint){0, 0}, time_at(run, wait), 280);
}

double rh_sm_roll_move(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;
    const RhSmTrain *train = rh_sm_train(shot->after, event->train);
    const RhSprite *from = drawn_sprite(shot->from, rh_sm_sprite_train(event->train));
    const RhSprite *to = drawn_sprite(shot->to, rh_sm_sprite_train(event->train));
    Run run;

    if (!from || !to || !train)
        return 0;
    begin_run(&run, shot, event->square, event->route, event->route_length);
    set_distance(&run, along_of(&run, to) - along_of(&run, from));
    if (fabs(run.distance) < 1)
        return 0;
    roll(&run, from, to, 0);
    add_smoke(&run, along_of(&run, from), to->box);
    for (int i = 0; i < train->car_count; i++) {
        const RhSprite *car_from = drawn_sprite(shot->from, rh_sm_sprite_car(train->cars[i]));
        const RhSprite *car_to = drawn_sprite(shot->to, rh_sm_sprite_car(train->cars[i]));

        if (car_from && car_to && was_coupled(event, train->cars[i]))
            couple(&run, car_from, car_to);
        else if (car_from && car_to)
            roll(&run, car_from, car_to, 0);
    }
    return run.duration;
}

/* Where a vehicle is wholly off the land on one side, with a train's length to spare. */
static double along_beyond(const Run *run, RhSmSide side, const RhSmTrain *train)
{
    const RhSmLayout *layout = &run->shot->layout;

    return rh_sm_line_along(&run->line,
                            layout->ground.x + (side == RH_SM_EAST ? layout->ground.width : 0)) +
           rh_sm_step(side) * layout->unit * RH_SM_CAR_SHARE * (train ? train->car_count + 1 : 0.7);
}

static void roll_whole_train(const Run *run, const RhScene *scene, const RhSmTrain *train,
                             gboolean arriving)
{
    for (int i = 0; i <= train->car_count; i++) {
        const RhSprite *sprite =
            drawn_sprite(scene, i < train->car_count ? rh_sm_sprite_car(train->cars[i])
                                                     : rh_sm_sprite_train(train->id));

        if (sprite)
            roll(run, arriving ? NULL : sprite, arriving ? sprite : NULL, 0);
    }
}

double rh_sm_roll_in(const RhSmShot *shot)
{
    const RhSmTrain *train = rh_sm_train(shot->after, shot->event->train);
    const RhSprite *engine = drawn_sprite(shot->to, rh_sm_sprite_train(shot->event->train));
    Run run;

    if (!engine || !train)
        return 0;
    begin_run(&run, shot, RH_SM_OFFICE_SQUARE, NULL, 0);

    const double start = along_beyond(&run, rh_sm_opposite(rh_sm_train_heading(train->id)), NULL);

    set_distance(&run, along_of(&run, engine) - start);
    roll_whole_train(&run, shot->to, train, TRUE);
    add_smoke(&run, start, engine->box);
    return run.duration;
}

double rh_sm_roll_out(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;
    const RhSmTrain *train = rh_sm_train(shot->before, event->train);
    const RhSprite *engine = drawn_sprite(shot->from, rh_sm_sprite_train(event->train));
    Run run;

    if (!engine || !train)
        return 0;
    begin_run(&run, shot, event->square, event->route, event->route_length);
    set_distance(&run, along_beyond(&run, rh_sm_train_heading(train->id), train) -
                           along_of(&run, engine));
    roll_whole_train(&run, shot->from, train, FALSE);
    add_smoke(&run, along_of(&run, engine), engine->box);
    return run.duration;
}

/* Adds the poses of being thrown from `pose`, each vehicle its own way. */
static void add_tumble(RhMotion *motion, RhPose pose, const RhSprite *sprite, int poses)
{
    const guint luck = g_str_hash(sprite->id) * 2654435761U >> 16;
    const double way = luck & 1 ? 1 : -1, reach = sprite->box.height * (0.7 + luck % 7 * 0.12);

    for (int i = 1; i <= poses; i++) {
        const double share = (double)i / poses, flown = 1 - pow(1 - MIN(1, share * 2), 2);

        rh_motion_add(motion, (RhPose){{pose.centre.x + (luck % 5 - 2.0) * 0.25 * reach * flown,
                                        pose.centre.y + way * reach * flown},
                                       pose.angle + way * (0.6 + luck % 11 * 0.16) * flown,
                                       1,
                                       MIN(1, (1 - share) * 4)});
    }
}

void rh_sm_tumble(const RhSmShot *shot, const RhSprite *sprite, double impact)
{
    if (!sprite || !sprite->draw)
        return;

    RhMotion *motion = rh_cue_move(shot->cue, sprite->id, impact, TUMBLE_MS, RH_EASE_LINEAR);

    rh_motion_add(motion, rh_sprite_pose(sprite));
    add_tumble(motion, rh_sprite_pose(sprite), sprite, POSES / 2);
}

/* The arriving train is in neither scene, so its vehicles are effects. */
static void crash_vehicle(const Run *run, RhSprite *sprite, double start)
{
    const int rolling = POSES / 2, flying = (int)(rolling * TUMBLE_MS / run->duration);
    RhMotion *motion =
        rh_cue_move(run->shot->cue, sprite->id, 0, run->duration + TUMBLE_MS, RH_EASE_LINEAR);

    for (int i = 0; i <= rolling; i++)
        rh_motion_add(motion, pose_at(run, start + run->distance * i / rolling, sprite->box));
    add_tumble(motion, pose_at(run, start + run->distance, sprite->box), sprite, flying);
}

double rh_sm_roll_into_wreck(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;
    const RhSmTrain *train = rh_sm_train(shot->before, event->train),
                    *struck = rh_sm_train(shot->before, event->other);
    const RhSmSide heading = rh_sm_train_heading(event->train);
    const int step = rh_sm_step(heading);
    const double car = shot->layout.unit * RH_SM_CAR_SHARE;
    const double lengths_hit =
        event->car_count + (struck ? struck->car_count + RH_SM_ENGINE_LENGTH : 0);
    Run run;

    if (!train)
        return 0;
    begin_run(&run, shot, RH_SM_OFFICE_SQUARE, NULL, 0);

    const double start = along_beyond(&run, rh_sm_opposite(heading), NULL);
    const double middle = rh_sm_line_along(
        &run.line, rh_rect_centre(rh_sm_square_box(&shot->layout, event->square)).x);

    set_distance(&run, step * MAX(2 * car, step * (middle - start) - car * lengths_hit / 2));
    crash_vehicle(&run,
                  rh_sm_stamp_engine(shot->cue->effects,
                                     rh_sm_effect(shot, (RhRect){0, 0, car * RH_SM_ENGINE_LENGTH,
                                                                 car * RH_SM_CAR_HEIGHT}),
                                     shot->after->rules, train->id),
                  start);
    for (int i = 0; i < train->car_count; i++)
        crash_vehicle(
            &run,
            rh_sm_stamp_car(
                shot->cue->effects, rh_sm_effect(shot, (RhRect){0, 0, car, car * RH_SM_CAR_HEIGHT}),
                rh_sm_car_look(shot->before, event->seat,
                               train->cars[heading == RH_SM_WEST ? i : train->car_count - 1 - i])),
            start - step * car * (i + (RH_SM_ENGINE_LENGTH + 1) / 2));
    for (int i = 0; i < event->car_count; i++)
        rh_sm_tumble(shot, drawn_sprite(shot->from, rh_sm_sprite_car(event->cars[i])),
                     run.duration);
    for (int i = 0; struck && i <= struck->car_count; i++)
        rh_sm_tumble(shot,
                     drawn_sprite(shot->from, i < struck->car_count
                                                  ? rh_sm_sprite_car(struck->cars[i])
                                                  : rh_sm_sprite_train(struck->id)),
                     run.duration);
    return run.duration;
}
