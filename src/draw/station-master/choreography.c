#include "draw/station-master/choreography.h"

#include "draw/station-master/describe.h"
#include "engine/language.h"

#include <math.h>

/* Milliseconds. A game has hundreds of events, so each holds the next up as little as it can. */
enum { BEAT = 130, STEP = 240, FLIGHT = 340, POP = 1300, WRECK = 1000, POSES = 16 };

RhSprite *rh_sm_effect(const RhSmShot *shot, RhRect box)
{
    RhScene *effects = shot->cue->effects;

    return rh_scene_add(effects, 0, box, "effect:%u", effects->sprites->len);
}

void rh_sm_burst(const RhSmShot *shot, RhRect box, RhSmIcon icon, RhPoint drift, double delay,
                 double duration)
{
    const RhSprite *sprite = rh_sm_stamp_icon(shot->cue->effects, rh_sm_effect(shot, box), icon, 0);
    const RhPoint from = rh_rect_centre(box);
    RhMotion *motion = rh_cue_move(shot->cue, sprite->id, delay, duration, RH_EASE_LINEAR);

    for (int i = 0; i <= POSES; i++) {
        const double share = (double)i / POSES;

        rh_motion_add(motion, (RhPose){{from.x + drift.x * share, from.y + drift.y * share},
                                       0,
                                       0.3 + 0.9 * sqrt(share),
                                       MIN(1, 1.8 * (1 - share))});
    }
}

/* Springs up, rises a little and fades. */
static void pop(const RhSmShot *shot, RhSprite *sprite, double delay, double duration)
{
    const double rise = sprite->box.height * 0.9;
    const RhRect room = {0, rise, shot->to->width, shot->to->height - rise};
    const RhPoint from = rh_rect_centre(rh_sm_keep_inside(sprite->box, room));
    RhMotion *motion = rh_cue_move(shot->cue, sprite->id, delay, duration, RH_EASE_LINEAR);

    for (int i = 0; i <= POSES; i++) {
        const double share = (double)i / POSES;

        rh_motion_add(motion, (RhPose){{from.x, from.y - rise * sqrt(share)},
                                       0,
                                       i == 0   ? 0.4
                                       : i == 1 ? 1.15
                                                : 1,
                                       MIN(1, 4 * (1 - share))});
    }
}

static void pop_words(const RhSmShot *shot, RhPoint centre, const char *text, double size,
                      RhColour fill, double delay)
{
    const double height = shot->layout.text * size;
    RhSprite *tag =
        rh_sm_effect(shot, rh_rect_around(centre, rh_sm_tag_width(text, height), height));

    pop(shot,
        rh_sm_stamp_tag(shot->cue->effects, tag, text, fill,
                        fill == RH_SM_BRASS ? RH_SM_IRON : 0xffffff),
        delay, POP);
}

static gboolean on_view(const RhSmShot *shot)
{
    return shot->event->seat == shot->layout.seat;
}

static const RhSprite *find_either(const RhSmShot *shot, const char *id)
{
    const RhSprite *sprite = rh_scene_find(shot->to, id);

    return sprite ? sprite : rh_scene_find(shot->from, id);
}

/* Where the event happened: on its square, or on the Division if that is out of sight. */
static const RhSprite *scene_of_event(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;

    if (event->type == RH_SM_EV_REAR_ENDED)
        return rh_scene_find(shot->to,
                             rh_sm_sprite_position(shot->after->rules, event->position).text);
    return rh_scene_find(shot->to, rh_sm_sprite_square(event->seat, event->square).text);
}

static void pop_revenue(const RhSmShot *shot, double delay)
{
    const RhSmEvent *event = shot->event;
    const RhSprite *place = scene_of_event(shot);
    const int plain = event->revenue - event->bonus;

    if (!place)
        return;

    RhPoint centre = {place->box.x + place->box.width / 2, place->box.y + place->box.height * 0.2};

    if (plain != 0) {
        pop_words(shot, centre, rh_sm_text(plain > 0 ? "+%d" : "−%d", ABS(plain)).text, 1.9,
                  plain > 0 ? RH_SM_BRASS : 0xc01c28, delay);
        centre.y += shot->layout.text * 2;
    }
    if (event->bonus > 0)
        pop_words(shot, centre, rh_sm_text(_("+%d on time"), event->bonus).text, 1.4, 0x1b8553,
                  delay + BEAT);
}

/* Starts a sprite of the new scene from where another is. */
static void come_from(const RhSmShot *shot, const RhSprite *sprite, const RhSprite *origin,
                      double delay)
{
    if (!sprite || !origin)
        return;

    RhPose pose = rh_sprite_pose(origin);

    pose.scale =
        MIN(1, MIN(origin->box.width / sprite->box.width, origin->box.height / sprite->box.height));
    rh_motion_add(rh_cue_move(shot->cue, sprite->id, delay, FLIGHT, RH_EASE_OUT), pose);
}

/* Sends an effect, or a sprite that the new scene lacks, into another. */
static void go_into(const RhSmShot *shot, const RhSprite *sprite, const RhSprite *goal)
{
    if (!sprite || !goal)
        return;

    const RhPoint from = rh_rect_centre(sprite->box), to = rh_rect_centre(goal->box);
    RhMotion *motion = rh_cue_move(shot->cue, sprite->id, 0, FLIGHT, RH_EASE_IN_OUT);

    for (int i = 0; i <= POSES; i++) {
        const double share = (double)i / POSES;

        rh_motion_add(motion, (RhPose){{rh_mix(from.x, to.x, share), rh_mix(from.y, to.y, share)},
                                       0,
                                       1 - 0.35 * share,
                                       MIN(1, 6 * (1 - share))});
    }
}

/* The cards of the hand that one scene has and the other lacks. */
static const RhSprite *next_odd_card(const RhScene *scene, const RhScene *other, guint *index)
{
    while (*index < scene->sprites->len) {
        const RhSprite *sprite = scene->sprites->pdata[(*index)++];

        if (sprite->kind == RH_SM_TARGET_HAND && !rh_scene_find(other, sprite->id))
            return sprite;
    }
    return NULL;
}

static double take_cards(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;
    const RhSprite *origin = find_either(shot, event->place == RH_SM_FROM_DECK
                                                   ? RH_SM_SPRITE_DECK
                                                   : rh_sm_sprite_face_up(event->place).text);
    double delay = 0;
    guint index = 0;

    if (event->seat != shot->layout.hand_seat) {
        if (origin && event->type == RH_SM_EV_TOOK)
            go_into(
                shot,
                rh_sm_stamp_card(shot->cue->effects, rh_sm_effect(shot, origin->box),
                                 shot->after->rules, event->card),
                rh_scene_find(shot->to, rh_sm_sprite_position(shot->after->rules,
                                                              rh_sm_office_position(event->seat))
                                            .text));
        return event->type == RH_SM_EV_TOOK ? STEP : 0;
    }
    for (const RhSprite *card; (card = next_odd_card(shot->to, shot->from, &index));) {
        come_from(shot, card, origin, delay);
        delay += BEAT / 2.0;
    }
    return delay + BEAT;
}

static void pop_die(const RhSmShot *shot, const RhSprite *place, double delay)
{
    const double size = shot->layout.text * 2.6;

    if (place && shot->event->roll > 0)
        pop(shot,
            rh_sm_stamp_icon(
                shot->cue->effects,
                rh_sm_effect(
                    shot, rh_rect_around((RhPoint){rh_rect_centre(place->box).x,
                                                   place->box.y + place->box.height + size * 1.3},
                                         size, size)),
                RH_SM_ICON_DIE, shot->event->roll),
            delay, POP);
}

static double play_card(const RhSmShot *shot, const char *goal_id)
{
    const RhSprite *goal = rh_scene_find(shot->to, goal_id);
    guint index = 0;
    const RhSprite *card = shot->event->seat == shot->layout.hand_seat
                               ? next_odd_card(shot->from, shot->to, &index)
                               : NULL;

    shot->cue->duration = FLIGHT;
    go_into(shot, card, goal);
    if (goal && shot->event->type != RH_SM_EV_DISCARDED)
        rh_sm_burst(shot,
                    rh_rect_around(rh_rect_centre(goal->box), shot->layout.unit * 0.5,
                                   shot->layout.unit * 0.5),
                    RH_SM_ICON_SPARK, (RhPoint){0, 0}, FLIGHT * 0.8, FLIGHT);
    pop_die(shot, goal, BEAT);
    return FLIGHT;
}

static const RhSprite *box_of(const RhSmShot *shot, gboolean outbound)
{
    return rh_sm_find(shot->to, RH_SM_ID_BOX, rh_sm_box_word(outbound), shot->event->seat,
                      shot->event->square);
}

static void carry(const RhSmShot *shot, RhSmCargo cargo, const RhSprite *from, const RhSprite *to)
{
    const double size = shot->layout.unit * 0.2;

    if (from && to && on_view(shot))
        go_into(shot,
                rh_sm_stamp_icon(
                    shot->cue->effects,
                    rh_sm_effect(shot, rh_rect_around(rh_rect_centre(from->box), size, size)),
                    RH_SM_ICON_LOAD, cargo),
                to);
}

/* Loads come to a box out of its building, and go back into it. */
static double tend_box(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;
    const RhSmSquare *site = &shot->after->offices[event->seat].squares[event->square];
    const gboolean stocks = event->type == RH_SM_EV_STOCKED;
    const RhSprite *building =
        rh_sm_find(shot->to, RH_SM_ID_BOX, "building", event->seat, event->square);
    const RhSprite *box = box_of(shot, stocks);

    carry(shot,
          site->kind >= RH_SM_SHIPPER
              ? rh_sm_cargo_of(&shot->after->rules->cards[site->facility.card])
              : RH_SM_CARGO_PASSENGERS,
          stocks ? building : box, stocks ? box : building);
    shot->cue->duration = FLIGHT;
    return STEP;
}

static double work(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;
    const gboolean ships =
        shot->after->offices[event->seat].squares[event->square].kind == RH_SM_SHIPPER;
    const RhSprite *car = rh_scene_find(shot->to, rh_sm_sprite_car(event->car).text),
                   *box = box_of(shot, ships);

    shot->cue->duration = STEP;
    if (event->type == RH_SM_EV_FINISHED) {
        go_into(shot, rh_sm_find(shot->from, RH_SM_ID_LOAD, event->seat, event->square),
                ships ? car : box);
        pop_revenue(shot, STEP);
        return FLIGHT;
    }
    if (event->count == 1)
        come_from(shot, rh_sm_find(shot->to, RH_SM_ID_LOAD, event->seat, event->square),
                  ships ? box : car, 0);
    return on_view(shot) ? STEP : 0;
}

static double serve_passenger(const RhSmShot *shot)
{
    const gboolean boards = shot->event->type == RH_SM_EV_BOARDED;
    const RhSprite *coach = rh_scene_find(shot->to, rh_sm_sprite_car(shot->event->car).text),
                   *box = box_of(shot, boards);

    carry(shot, RH_SM_CARGO_PASSENGERS, boards ? box : coach, boards ? coach : box);
    shot->cue->duration = FLIGHT;
    pop_revenue(shot, STEP);
    return FLIGHT + BEAT;
}

static double wreck(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;
    const gboolean in_office = event->type == RH_SM_EV_COLLIDED && on_view(shot);
    const double impact = in_office ? rh_sm_roll_into_wreck(shot) : BEAT;
    const double size = shot->layout.unit * (in_office ? 1.2 : 0.6);
    const RhSprite *place = scene_of_event(shot);

    rh_sm_tumble(shot, rh_sm_find(shot->from, RH_SM_ID_TOKEN, event->train), impact);
    rh_sm_tumble(shot, rh_sm_find(shot->from, RH_SM_ID_TOKEN, event->other), impact);
    for (int i = 0; place && i < 5; i++)
        rh_sm_burst(shot,
                    rh_rect_around(rh_rect_centre(place->box), size * (i < 4 ? 0.5 : 1),
                                   size * (i < 4 ? 0.5 : 1)),
                    i < 4 ? RH_SM_ICON_PUFF : RH_SM_ICON_BLAST,
                    i < 4 ? (RhPoint){size * (i - 1.5) * 0.35, -size * (0.4 + i % 2 * 0.25)}
                          : (RhPoint){0, 0},
                    impact, i < 4 ? WRECK * 1.3 : WRECK * 0.7);
    pop_revenue(shot, impact + STEP);
    return impact + WRECK;
}

/* A token glides along the Division while its train rolls through the Office. */
static double run_train(const RhSmShot *shot, double (*roll)(const RhSmShot *))
{
    const double duration = roll && on_view(shot) ? roll(shot) : 0;
    const RhSprite *token = rh_sm_find(shot->to, RH_SM_ID_TOKEN, shot->event->train);

    if (token)
        rh_cue_move(shot->cue, token->id, 0, MAX(duration, STEP), RH_EASE_IN_OUT);
    return MAX(duration, STEP);
}

static double begin_day(const RhSmShot *shot)
{
    const RhSmRules *rules = shot->after->rules;

    if (!rules->scenario && rules->days > 1)
        pop_words(shot, rh_rect_centre(shot->layout.ground),
                  rh_sm_text(_("Day %d"), rh_sm_day_of(rules, shot->event->time)).text, 3,
                  RH_SM_PULLMAN, 0);
    return BEAT;
}

static double direct(const RhSmShot *shot)
{
    const RhSmEvent *event = shot->event;
    const RhSmRules *rules = shot->after->rules;

    switch ((RhSmEventType)event->type) {
    case RH_SM_EV_DEALT:
    case RH_SM_EV_TOOK:
        return take_cards(shot);
    case RH_SM_EV_TURNED_UP:
        come_from(shot, rh_scene_find(shot->to, rh_sm_sprite_face_up(event->place).text),
                  rh_scene_find(shot->to, RH_SM_SPRITE_DECK), 0);
        return BEAT;
    case RH_SM_EV_DAY_BEGAN:
        return begin_day(shot);
    case RH_SM_EV_FEDORA_PASSED:
        rh_cue_move(shot->cue, RH_SM_SPRITE_FEDORA, 0, 2 * FLIGHT, RH_EASE_IN_OUT);
        return rules->seats > 1 ? STEP : 0;
    case RH_SM_EV_MOVED:
        return run_train(shot, rh_sm_roll_move);
    case RH_SM_EV_DROPPED:
        return STEP;
    case RH_SM_EV_LAID:
    case RH_SM_EV_BUILT:
    case RH_SM_EV_IMPROVED:
        return play_card(shot, rh_sm_sprite_square(event->seat, event->square).text);
    case RH_SM_EV_UPGRADED:
        return play_card(shot, rh_sm_sprite_square(event->seat, RH_SM_OFFICE_SQUARE).text);
    case RH_SM_EV_SCHEDULED:
        return play_card(shot, rh_sm_sprite_stage(event->stage).text);
    case RH_SM_EV_ORDERED:
        return play_card(shot,
                         rh_sm_sprite_position(
                             rules, rh_sm_point_position(
                                        rules, rh_sm_opposite(rh_sm_train_heading(event->train))))
                             .text);
    case RH_SM_EV_DISCARDED:
        return play_card(shot, RH_SM_SPRITE_DISCARDS);
    case RH_SM_EV_STOCKED:
    case RH_SM_EV_CLEARED:
        return tend_box(shot);
    case RH_SM_EV_PLACED:
        come_from(shot, rh_sm_find(shot->to, RH_SM_ID_DESK_CAR, rh_sm_car_serial(event->car)),
                  rh_sm_find(shot->from, RH_SM_ID_YARD_CAR, rh_sm_car_type(event->car),
                             rh_sm_car_loaded(event->car)),
                  0);
        return shot->after->phase == RH_SM_PHASE_MAKE_UP ? BEAT : FLIGHT;
    case RH_SM_EV_DEPARTED:
    case RH_SM_EV_ADVANCED:
    case RH_SM_EV_EXITED:
        return run_train(shot, NULL);
    case RH_SM_EV_HIGHBALLED:
        pop_revenue(shot, BEAT);
        return run_train(shot, rh_sm_roll_out);
    case RH_SM_EV_ARRIVED:
        return run_train(shot, rh_sm_roll_in);
    case RH_SM_EV_COLLIDED:
    case RH_SM_EV_REAR_ENDED:
        return wreck(shot);
    case RH_SM_EV_WORKED:
    case RH_SM_EV_FINISHED:
        return work(shot);
    case RH_SM_EV_BOARDED:
    case RH_SM_EV_DETRAINED:
        return serve_passenger(shot);
    case RH_SM_EV_FOUNDED:
    case RH_SM_EV_TIMETABLED:
    case RH_SM_EV_HELD:
        return BEAT;
    default:
        return 0;
    }
}

void rh_sm_choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                       const RhState *after, const RhScene *from, const RhScene *to,
                       const RhFrame *frame)
{
    const RhSmShot shot = {cue,
                           rh_sm_state(before),
                           rh_sm_state(after),
                           rh_sm_event(event),
                           from,
                           to,
                           rh_sm_layout(rh_sm_state(after), frame)};

    cue->hold = direct(&shot);
}
