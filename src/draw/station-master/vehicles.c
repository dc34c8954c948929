/* Trains and standing cars in the Office Area. They are drawn as large as fits their square. Only
 * where that would be too small to read do they reach onto bare track beside it. */
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "draw/station-master/line.h"
#include "draw/station-master/looks.h"
#include "engine/language.h"

/* In car lengths: what parts a train from standing cars. */
#define UNCOUPLED 0.4
/* Cars shorter than this, in pixels, are cut in the tray only. */
enum { LEAST_FOR_CUTS = 24 };

typedef struct {
    const RhSmCanvas *canvas;
    RhSmLine line;
    double along; /* where the next vehicle begins */
    double car;   /* the length of one */
    int square;
} Row;

/* In car lengths. */
static double length_on(const RhSmCanvas *canvas, int square)
{
    const RhSmSquare *site = &canvas->office->squares[square];
    const RhSmTrain *train = rh_sm_train(canvas->view, site->train);

    if (!train)
        return site->car_count;
    return site->car_count + train->car_count + RH_SM_ENGINE_LENGTH +
           UNCOUPLED * ((site->cars_west > 0) + (site->car_count > site->cars_west));
}

/* How far from the middle of a square its vehicles may reach on one side. */
static double reach_from(const RhSmCanvas *canvas, int square, RhSmSide side, gboolean cramped)
{
    const RhSmOffice *office = canvas->office;
    const RhSmSquares taken = office->with_cars | office->with_train | office->facilities |
                              RH_SM_BIT(RH_SM_OFFICE_SQUARE);
    const int next = rh_sm_square_beyond(office, square, side);
    const double own = rh_sm_square_box(&canvas->layout, square).width * 0.48;

    /* A buffer stop stays in sight. */
    if (next == RH_SM_NONE && square != rh_sm_limit(side))
        return own - canvas->layout.gauge * 0.4;
    if (!cramped || next == RH_SM_NONE || rh_sm_has(taken, next))
        return own;
    return own + rh_sm_square_box(&canvas->layout, next).width * 0.48;
}

static RhSprite *add_vehicle(Row *row, double lengths, RhSmWord id)
{
    const RhRect size = {.width = row->car * lengths, .height = row->car * RH_SM_CAR_HEIGHT};
    const RhPose pose =
        rh_sm_line_pose(&row->line, row->along + size.width / 2, size, row->canvas->layout.gauge);
    RhSprite *sprite =
        rh_scene_add(row->canvas->scene, RH_SM_LAYER_VEHICLE,
                     rh_rect_around(pose.centre, size.width, size.height), "%s", id.text);

    sprite->angle = pose.angle;
    row->along += size.width;
    return sprite;
}

static RhSprite *add_car(Row *row, RhSmCar car)
{
    const RhSmCanvas *canvas = row->canvas;
    RhSprite *sprite = rh_sm_stamp_car(canvas->scene, add_vehicle(row, 1, rh_sm_sprite_car(car)),
                                       rh_sm_car_look(canvas->view, canvas->layout.seat, car));

    rh_sprite_label(
        sprite,
        rh_sm_text(_("%1$s, %2$s"), rh_sm_car_title(car).text, rh_sm_square_word(row->square).text)
            .text,
        rh_sm_describe_car(canvas->view, canvas->layout.seat, car).text);
    return rh_sm_aim(sprite, RH_SM_TARGET_SQUARE, row->square, FALSE);
}

static void add_engine(Row *row, const RhSmTrain *train)
{
    const RhSmCanvas *canvas = row->canvas;
    const RhSmOverlay *overlay = canvas->overlay;
    RhSprite *sprite = add_vehicle(row, RH_SM_ENGINE_LENGTH, rh_sm_sprite_train(train->id));
    gboolean offered = FALSE;

    for (guint i = 0; i < overlay->offers.len && canvas->at_home; i++) {
        const RhAction *action = &overlay->offers.items[i];

        offered |= action->verb >= RH_SM_DO_MOVE && action->verb <= RH_SM_DO_HOLD &&
                   action->arg[0] == train->id;
    }
    rh_sm_stamp_engine(canvas->scene, sprite, canvas->rules, train->id);
    rh_sprite_label(sprite,
                    rh_sm_text(_("%1$s, %2$s"), rh_sm_train_name(train->id).text,
                               rh_sm_square_word(row->square).text)
                        .text,
                    rh_sm_describe_train(canvas->view, canvas->audience, train).text);
    rh_sm_aim(sprite, RH_SM_TARGET_TRAIN, train->id, offered);
    if (train->held) {
        const RhRect box = rh_sm_part(sprite->box, 0.4, -0.62, 0.4, 0.8);

        rh_sm_stamp_icon(canvas->scene,
                         rh_scene_add(canvas->scene, RH_SM_LAYER_ROUTE, box, "held:%d", train->id),
                         RH_SM_ICON_FLAG, 0xd0382e);
    }
}

/* Scissors under the coupling where the row has got to. */
static void add_cut(const Row *row, const RhSmTrain *train, int index)
{
    const RhSmCanvas *canvas = row->canvas;
    const double size = MIN(row->car * 0.72, canvas->layout.unit * 0.16);

    if (!canvas->at_home || canvas->overlay->train != train->id || row->car < LEAST_FOR_CUTS ||
        canvas->overlay->dragging || !rh_sm_offers(canvas->overlay, rh_sm_drop_from(train, index)))
        return;

    const RhPose pose =
        rh_sm_line_pose(&row->line, row->along, (RhRect){.width = size, .height = -size * 0.6},
                        canvas->layout.gauge);
    RhRect box = rh_rect_around(pose.centre, size, size);

    if (!rh_sm_find_spot(canvas, &box, rh_rect_inset(box, -size * 0.25)))
        return;

    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE, box, "cut:%d:%d:%d",
                                    train->id, row->square, index);

    rh_sm_stamp_icon(canvas->scene, sprite, RH_SM_ICON_CUT, TRUE);
    rh_sm_dress_cut(canvas, sprite, train, index);
    /* The tray's scissors are the stops for Tab. */
    sprite->flags &= ~RH_SPRITE_OFFERED;
}

static void add_train(Row *row, const RhSmTrain *train)
{
    for (int i = 0; i <= train->car_count; i++) {
        if (i == train->cars_west)
            add_engine(row, train);
        if (i == train->car_count)
            break;
        if (i >= train->cars_west)
            add_cut(row, train, i);
        rh_sm_aim(add_car(row, train->cars[i]), RH_SM_TARGET_TRAIN, train->id, FALSE);
        if (i < train->cars_west)
            add_cut(row, train, i);
    }
}

static void add_square(const RhSmCanvas *canvas, int square)
{
    const RhSmSquare *site = &canvas->office->squares[square];
    const RhSmTrain *train = rh_sm_train(canvas->view, site->train);
    const RhRect box = rh_sm_square_box(&canvas->layout, square);
    const double lengths = length_on(canvas, square);
    const double inside = (reach_from(canvas, square, RH_SM_WEST, FALSE) +
                           reach_from(canvas, square, RH_SM_EAST, FALSE)) /
                          lengths;
    const double west = reach_from(canvas, square, RH_SM_WEST, inside < RH_SM_READABLE_CAR);
    const double east = reach_from(canvas, square, RH_SM_EAST, inside < RH_SM_READABLE_CAR);
    Row row = {.canvas = canvas,
               .car =
                   MIN(MIN(canvas->layout.unit * RH_SM_CAR_SHARE, MAX(inside, RH_SM_READABLE_CAR)),
                       (west + east) / lengths),
               .square = square};
    const double length = lengths * row.car;

    rh_sm_line_through(&row.line, &canvas->layout, canvas->office, square, NULL, 0);
    row.along = rh_sm_line_along(&row.line, rh_rect_centre(box).x) +
                MAX(-west, MIN(-length / 2, east - length));
    for (int i = 0; i <= site->car_count; i++) {
        if (train && i == site->cars_west) {
            row.along += i > 0 ? row.car * UNCOUPLED : 0;
            add_train(&row, train);
            row.along += row.car * UNCOUPLED;
        }
        if (i < site->car_count)
            add_car(&row, site->cars[i]);
    }
}

void rh_sm_compose_vehicles(const RhSmCanvas *canvas)
{
    for (RhSmSquares left = canvas->office->with_cars | canvas->office->with_train; left;)
        add_square(canvas, rh_sm_pop(&left));
}
