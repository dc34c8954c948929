#include "draw/station-master/painter.h"

#include "draw/station-master/canvas.h"
#include "draw/station-master/choreography.h"
#include "engine/language.h"
#include "games/station-master/game.h"

/* A narrower tray gives all its room to the decision at hand. */
enum { SHARED_TRAY_WIDTH = 760 };

static const RhChoice off_on[] = {{"off", N_("Off")}, {"on", N_("On")}, {NULL}};

static const RhOption preferences[] = {
    [RH_SM_PREFER_AUTOMATIC_WORK] = {.key = "automatic-work",
                                     .label = N_("Work everything automatically"),
                                     .help =
                                         N_("Laborers and Porters set to work without being asked"),
                                     .kind = RH_OPTION_CHOICE,
                                     .choices = off_on},
    [RH_SM_PREFER_AUTOMATIC_CARS] = {.key = "automatic-cars",
                                     .label = N_("Make up trains automatically"),
                                     .help = N_("New trains get the suggested cars"),
                                     .kind = RH_OPTION_CHOICE,
                                     .choices = off_on},
    {NULL},
};

/* What the hand, if it is on show, leaves of the tray. */
static RhRect desk_box(const RhSmCanvas *canvas)
{
    const RhSprite *hand = rh_scene_find(canvas->scene, RH_SM_SPRITE_HAND);
    RhRect desk = rh_rect_inset(canvas->layout.tray, canvas->layout.gap * 0.7);
    const double taken =
        hand ? MAX(hand->box.x + hand->box.width - desk.x + canvas->layout.gap, desk.width / 4) : 0;

    desk.x += taken;
    desk.width -= taken;
    return desk;
}

static void compose_tray(const RhSmCanvas *canvas)
{
    const RhSmLayout *layout = &canvas->layout;
    const RhSmPhase phase = canvas->overlay->phase;
    const RhSmTrain *train = rh_sm_train(canvas->view, canvas->view->turn.train);
    const gboolean making_up =
        train && (phase == RH_SM_PHASE_MAKE_UP || phase == RH_SM_PHASE_MADE_UP);

    const gboolean switching =
        !layout->has_cards || (phase == RH_SM_PHASE_SWITCH && canvas->office->with_train);
    const gboolean shared = layout->has_cards && layout->tray.width >= SHARED_TRAY_WIDTH;

    const RhColour fill = canvas->palette->tray;

    rh_sm_stamp_plate(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND, layout->tray, "tray"), fill,
                      rh_colour_mix(fill, canvas->palette->edge, 0.5), layout->gap * 1.5);
    if (shared || !(making_up || switching))
        rh_sm_compose_hand(canvas);
    if (making_up)
        rh_sm_compose_make_up(canvas, desk_box(canvas), train);

    else if (switching)
        rh_sm_compose_consists(canvas, desk_box(canvas));
    else
        rh_sm_compose_market(canvas);
}

/* Lets a remark point at something that is out of sight, by outlining what holds it. */
static void stand_in(const RhSmCanvas *canvas, const char *id, const RhSprite *holder)
{
    if (holder && !rh_scene_find(canvas->scene, id))
        rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND, holder->box, "%s", id);
}

static void add_stand_ins_for_office(const RhSmCanvas *canvas, int seat)
{
    const RhSprite *plate = rh_scene_find(
        canvas->scene, rh_sm_sprite_position(canvas->rules, rh_sm_office_position(seat)).text);
    const RhSmOffice *office = &canvas->view->offices[seat];

    for (RhSmSquares left = office->laid; left;) {
        const int square = rh_sm_pop(&left);

        stand_in(canvas, rh_sm_sprite_square(seat, square).text, plate);
        for (int i = 0; i < office->squares[square].car_count; i++)
            stand_in(canvas, rh_sm_sprite_car(office->squares[square].cars[i]).text, plate);
    }
}

static void add_stand_ins(const RhSmCanvas *canvas)
{
    const RhSmState *view = canvas->view;
    const RhScene *scene = canvas->scene;

    for (int seat = 0; seat < canvas->rules->seats; seat++) {
        if (seat != canvas->layout.seat)
            add_stand_ins_for_office(canvas, seat);
    }
    for (const RhSmTrain *train = view->trains; train < view->trains + view->train_count; train++) {
        const RhSprite *token = rh_sm_find(scene, RH_SM_ID_TOKEN, train->id);

        stand_in(canvas, rh_sm_sprite_train(train->id).text, token);
        for (int i = 0; i < train->car_count; i++)
            stand_in(canvas, rh_sm_sprite_car(train->cars[i]).text, token);
    }
    for (guint64 left = view->waiting; left;) {
        const int id = rh_sm_pop(&left);
        const RhSprite *token = rh_sm_find(scene, RH_SM_ID_TOKEN, id);

        stand_in(canvas, rh_sm_sprite_train(id).text,
                 token ? token : rh_scene_find(scene, RH_SM_SPRITE_TRAYS));
    }
    for (int stage = 1; stage <= canvas->rules->stages_per_day; stage++) {
        if (view->timetable[stage - 1] != RH_SM_NO_TRAIN)
            stand_in(canvas, rh_sm_sprite_train(view->timetable[stage - 1]).text,
                     rh_scene_find(scene, rh_sm_sprite_stage(stage).text));
    }
}

static void compose(RhScene *scene, const RhState *state, const RhFrame *frame)
{
    const RhSmState *view = rh_sm_state(state);
    const RhSmOverlay idle = {.phase = view->phase, .slot = RH_SM_NONE, .menu = RH_SM_NONE};
    RhSmCanvas canvas = {
        .scene = scene,
        .view = view,
        .rules = view->rules,
        .audience = &frame->audience,
        .palette = rh_sm_palette(&frame->theme),
        .overlay = frame->overlay ? frame->overlay : &idle,
        .layout = rh_sm_layout(view, frame),
    };

    canvas.office = &view->offices[canvas.layout.seat];
    canvas.at_home = frame->overlay && canvas.layout.seat == view->seat;
    rh_sm_forecast(view, &canvas.forecast);
    rh_sm_compose_ground(&canvas);
    rh_sm_compose_sites(&canvas);
    rh_sm_compose_vehicles(&canvas);
    if (canvas.layout.panel.height <= 0)
        return;
    if (canvas.layout.roster.height > 0)
        rh_sm_compose_roster(&canvas);
    rh_sm_compose_division(&canvas);
    if (canvas.layout.timetable.height > 0)
        rh_sm_compose_timetable(&canvas);
    if (canvas.layout.tray.height > 0)
        compose_tray(&canvas);
    add_stand_ins(&canvas);
    if (canvas.at_home)
        rh_sm_compose_offers(&canvas);
    rh_sm_compose_arrivals(&canvas);
    if (canvas.at_home || (frame->overlay && view->phase == RH_SM_PHASE_CLEARANCE))
        rh_sm_compose_plans(&canvas);
}

static RhSound sound(const RhState *before, const RhEvent *told, const RhState *after)
{
    const RhSmEvent *event = rh_sm_event(told);

    switch (event->type) {
    case RH_SM_EV_DEALT:
        return event->seat == 0 ? RH_SOUND_DEAL : RH_SOUND_NONE;
    case RH_SM_EV_TOOK:
    case RH_SM_EV_DISCARDED:
        return RH_SOUND_FLIP;
    case RH_SM_EV_LAID:
    case RH_SM_EV_BUILT:
    case RH_SM_EV_UPGRADED:
    case RH_SM_EV_IMPROVED:
    case RH_SM_EV_SCHEDULED:
    case RH_SM_EV_ORDERED:
    case RH_SM_EV_STOCKED:
    case RH_SM_EV_CLEARED:
    case RH_SM_EV_PLACED:
        return RH_SOUND_PLACE;
    case RH_SM_EV_MOVED:
    case RH_SM_EV_DROPPED:
        return event->car_count > 0 ? RH_SOUND_COUPLING : RH_SOUND_NONE;
    case RH_SM_EV_HIGHBALLED:
    case RH_SM_EV_ARRIVED:
        return RH_SOUND_WHISTLE;
    case RH_SM_EV_COLLIDED:
    case RH_SM_EV_REAR_ENDED:
        return RH_SOUND_WRECK;
    case RH_SM_EV_GAME_ENDED:
        return rh_sm_winners(rh_sm_state(after)) ? RH_SOUND_WIN : RH_SOUND_NONE;
    default:
        return event->revenue > 0 ? RH_SOUND_SCORE : RH_SOUND_NONE;
    }
}

const RhPainter rh_sm_painter = {
    .preferences = preferences,
    .compose = compose,
    .choreograph = rh_sm_choreograph,
    .sound = sound,
    .draw_cover = rh_sm_draw_cover,
};
