/* The tray as a desk: trains drawn large, to be cut or made up. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "draw/station-master/looks.h"
#include "engine/language.h"

/* The gap between two vehicles that can be parted, in car lengths. */
#define GAP 0.42

RhAction rh_sm_drop_from(const RhSmTrain *train, int index)
{
    return index < train->cars_west
               ? RH_SM_ACTION(RH_SM_DO_DROP, train->id, RH_SM_WEST, index + 1)
               : RH_SM_ACTION(RH_SM_DO_DROP, train->id, RH_SM_EAST, train->car_count - index);
}

void rh_sm_dress_cut(const RhSmCanvas *canvas, RhSprite *sprite, const RhSmTrain *train, int index)
{
    const RhAction drop = rh_sm_drop_from(train, index);
    const RhSmText cars =
        rh_sm_cars_name(train->cars + (drop.arg[1] == RH_SM_WEST ? 0 : index), drop.arg[2]);

    rh_sprite_label(
        sprite,
        rh_sm_text(_("Drop %1$s on %2$s"), cars.text, rh_sm_square_word(train->square).text).text,
        _("Dropping cars costs no Move."));
    rh_sm_aim_action(canvas, sprite, drop);
}

static void add_words(const RhSmCanvas *canvas, RhRect box, const char *id, int number,
                      const char *text)
{
    rh_sm_stamp_words(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "%s:%d", id, number),
                      text, canvas->palette->ink, PANGO_ALIGN_LEFT);
}

static RhRect vehicle_box(RhPoint foot, double car, double lengths)
{
    return (RhRect){foot.x, foot.y - car * RH_SM_CAR_HEIGHT, car * lengths, car * RH_SM_CAR_HEIGHT};
}

static void add_rail(const RhSmCanvas *canvas, RhRect room, double level, int train)
{
    const RhColour colour = rh_colour_mix(canvas->palette->rail, canvas->palette->tray, 0.4);
    const RhRect box = {room.x, level - 1, room.width, MAX(2, canvas->layout.gap * 0.4)};

    rh_sm_stamp_plate(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "desk-rail:%d", train),
                      colour, colour, 1);
}

static RhSprite *add_engine(const RhSmCanvas *canvas, const RhSmTrain *train, RhRect box)
{
    RhSprite *engine =
        rh_scene_add(canvas->scene, RH_SM_LAYER_VEHICLE, box, "desk-engine:%d", train->id);

    rh_sprite_label(engine, rh_sm_train_name(train->id).text,
                    rh_sm_describe_train(canvas->view, canvas->audience, train).text);
    return rh_sm_stamp_engine(canvas->scene, engine, canvas->rules, train->id);
}

static RhSprite *add_car(const RhSmCanvas *canvas, RhSmCar car, RhRect box)
{
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_VEHICLE, box, RH_SM_ID_DESK_CAR,
                                    rh_sm_car_serial(car));

    rh_sprite_label(sprite, rh_sm_car_title(car).text,
                    rh_sm_describe_car(canvas->view, canvas->layout.seat, car).text);
    return rh_sm_stamp_car(canvas->scene, sprite,
                           rh_sm_car_look(canvas->view, canvas->layout.seat, car));
}

/* ---- Switching ---- */

static void draw_gap(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    const RhSmPalette *palette = rh_sm_palette(theme);
    const RhColour colour = *(const gboolean *)params ? palette->accent : palette->edge;
    const double knob = width * 0.68;

    RH_SM_LINE(cr, width / 2, knob, width / 2, height - 1);
    rh_sm_pen_dashed(cr, colour, MAX(1, width * 0.05), width * 0.07);
    rh_sm_art_cut(cr, (RhRect){(width - knob) / 2, 0, knob, knob}, colour, palette->on_accent);
}

static void add_gap(const RhSmCanvas *canvas, const RhSmTrain *train, int index, RhPoint foot,
                    double car)
{
    const RhSmPhase phase = canvas->overlay->phase;
    const gboolean offered = rh_sm_offers(canvas->overlay, rh_sm_drop_from(train, index));
    const RhRect box = {foot.x + car * (GAP - 0.7) / 2, foot.y - car * 0.86, car * 0.7, car * 0.86};
    const RhRect link = {foot.x - 1, foot.y - car * 0.17, car * GAP + 2, MAX(2, car * 0.05)};
    const int serial = rh_sm_car_serial(train->cars[index]);

    rh_sm_stamp_plate(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, link, "link:%d", serial),
                      canvas->palette->rail, canvas->palette->rail, 0);
    if (train->square == RH_SM_NONE || (phase != RH_SM_PHASE_SWITCH && phase != RH_SM_PHASE_CHOOSE))
        return;

    RhSprite *gap = rh_scene_add(canvas->scene, RH_SM_LAYER_CARD, box, "gap:%d", serial);

    rh_scene_draw(canvas->scene, gap, draw_gap, &offered, sizeof offered);
    rh_sm_dress_cut(canvas, gap, train, index);
}

static void add_heading(const RhSmCanvas *canvas, const RhSmTrain *train, RhRect line)
{
    const RhAction hold = RH_SM_ACTION(RH_SM_DO_HOLD, train->id);
    const RhSmText name = rh_sm_train_name(train->id);
    const RhSmText due =
        train->held ? rh_sm_text("%s", _("held")) : rh_sm_describe_due(canvas->view, train);
    RhSmText text =
        train->square != RH_SM_NONE
            ? rh_sm_text(_("%1$s on %2$s"), name.text, rh_sm_square_word(train->square).text)
            : rh_sm_text(
                  _("%1$s, %2$s"), name.text,
                  rh_sm_position_name(canvas->rules, canvas->audience, train->position).text);

    if (due.text[0] && !canvas->rules->scenario)
        rh_sm_text_add(&text, "· %s", due.text);
    if (rh_sm_offers(canvas->overlay, hold)) {
        RhSprite *button = rh_sm_add_button(canvas, line, _("Hold"), hold);

        rh_sprite_label(button, rh_sm_text(_("Hold %s"), name.text).text,
                        _("A held train stays in your Office this Stage, even if it could leave. "
                          "It costs no Move."));
        line.width = MAX(line.height, line.width - button->box.width - 4);
    }
    add_words(canvas, rh_sm_part(line, 0, 0.1, 1, 0.8), "desk-heading", train->id, text.text);
}

static double heading_height(const RhSmCanvas *canvas, RhRect room)
{
    return MIN(canvas->layout.text * 1.35, room.height * 0.3);
}

/* The length of a car when a full train lies in this much of the desk. */
static double car_length(const RhSmCanvas *canvas, RhRect room)
{
    const double lengths = RH_SM_ENGINE_LENGTH + canvas->rules->tray_slots * (1 + GAP);

    return MIN(room.width * 0.94 / lengths,
               (room.height * 0.84 - heading_height(canvas, room)) / 0.86);
}

static void add_consist(const RhSmCanvas *canvas, const RhSmTrain *train, RhRect room)
{
    const gboolean picked = canvas->overlay->train == train->id;
    const double pad = MIN(canvas->layout.gap * 0.8, room.height * 0.06),
                 car = car_length(canvas, room);
    const RhRect inner = rh_rect_inset(room, pad);
    const double heading = heading_height(canvas, room);
    RhPoint foot = {
        room.x + (room.width - car * (RH_SM_ENGINE_LENGTH + train->car_count * (1 + GAP))) / 2,
        inner.y + (inner.height + heading + car * 0.8) / 2};
    RhSprite *mat = rh_scene_add(canvas->scene, RH_SM_LAYER_GLOW, room, "desk:%d", train->id);

    rh_sm_stamp_plate(canvas->scene, mat, canvas->palette->paper,
                      picked ? canvas->palette->accent : canvas->palette->edge, canvas->layout.gap);
    add_heading(canvas, train, (RhRect){inner.x + 2, inner.y, inner.width - 2, heading});
    add_rail(canvas, inner, foot.y, train->id);
    for (int i = 0; i <= train->car_count; i++) {
        if (i == train->cars_west) {
            rh_sm_aim(add_engine(canvas, train, vehicle_box(foot, car, RH_SM_ENGINE_LENGTH)),
                      RH_SM_TARGET_TRAIN, train->id, FALSE);
            foot.x += car * RH_SM_ENGINE_LENGTH;
        }
        if (i == train->car_count)
            break;

        const gboolean west = i < train->cars_west;

        add_gap(canvas, train, i, (RhPoint){foot.x + (west ? car : 0), foot.y}, car);
        rh_sm_aim(add_car(canvas, train->cars[i],
                          vehicle_box((RhPoint){foot.x + (west ? 0 : car * GAP), foot.y}, car, 1)),
                  RH_SM_TARGET_TRAIN, train->id, FALSE);
        foot.x += car * (1 + GAP);
    }
}

static RhRect desk_place(RhRect desk, int count, int columns, int index)
{
    const int rows = (count + columns - 1) / columns, row = index / columns;
    const double width = MIN(desk.width, desk.height / rows * columns * (rows > 1 ? 8 : 4));

    desk = rh_rect_around(rh_rect_centre(desk), width, desk.height);
    return rh_rect_inset(rh_sm_part(desk, (double)(index % columns) / columns, (double)row / rows,
                                    1.0 / columns, 1.0 / rows),
                         count > 1 ? 1 : 0);
}

/* The trains in the Office or, while it has none, the one whose turn it is, or else the first. */
void rh_sm_compose_consists(const RhSmCanvas *canvas, RhRect desk)
{
    const RhSmState *view = canvas->view;
    const int present = __builtin_popcountll(canvas->office->with_train);
    const int count = MAX(1, present);
    const int lone = rh_sm_train(view, view->turn.train) ? view->turn.train : view->trains[0].id;
    int columns = 1, index = 0;

    for (int tried = 2; tried <= count; tried++) {
        if (car_length(canvas, desk_place(desk, count, tried, 0)) >
            car_length(canvas, desk_place(desk, count, columns, 0)))
            columns = tried;
    }
    for (const RhSmTrain *train = view->trains; train < view->trains + view->train_count; train++) {
        if (present > 0 ? rh_sm_train_seat(train) == canvas->layout.seat : train->id == lone)
            add_consist(canvas, train, desk_place(desk, count, columns, index++));
    }
}

/* ---- Make-up ---- */

typedef struct {
    RhSmCarLook look;
    gboolean wanted;
    gboolean offered;
} YardCar;

static void draw_yard_car(cairo_t *cr, double width, double height, const RhTheme *theme,
                          const void *params)
{
    const YardCar *yard = params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const RhSmCar car = (RhSmCar)yard->look.car;
    const double line = MIN(height * 0.24, MAX(10, width * 0.24));
    const double words = height >= 44 ? 2 * line : line;

    rh_sm_pen_box(cr, 1, 1, width - 2, height - 2, MIN(width, height) * 0.14);
    rh_sm_pen_inked(cr, palette->paper, yard->offered ? palette->accent : palette->edge,
                    yard->offered ? 1.5 : 1);
    rh_sm_art_car(cr, (RhRect){width * 0.1, height * 0.06, width * 0.8, height * 0.9 - words},
                  theme, yard->look);
    rh_sm_pen_text(cr, (RhRect){2, height - words - 2, width - 4, line}, line * 0.82,
                   palette->faint, rh_sm_car_loaded(car) ? _("loaded") : _("empty"));
    if (words > line)
        rh_sm_pen_bold(cr, (RhRect){2, height - line - 3, width - 4, line}, line * 0.82,
                       palette->ink, rh_sm_car_type_name(rh_sm_car_type(car)));
    if (yard->wanted)
        rh_sm_art_star(cr, (RhRect){-line * 0.15, -line * 0.15, line * 1.3, line * 1.3});
}

static void add_yard_car(const RhSmCanvas *canvas, RhRect box, RhSmCarType type, gboolean loaded)
{
    const RhSmCar car = rh_sm_car(type, loaded, 0);
    const RhAction place = RH_SM_ACTION(RH_SM_DO_PLACE, type, loaded);
    const YardCar look = {rh_sm_car_look(canvas->view, canvas->layout.seat, car),
                          type == RH_SM_COACH ||
                              rh_sm_wanted_at(canvas->view, canvas->layout.seat, car),
                          rh_sm_offers(canvas->overlay, place)};
    const int left = canvas->view->yard[type];
    RhSprite *sprite =
        rh_scene_add(canvas->scene, RH_SM_LAYER_BUILDING, box, RH_SM_ID_YARD_CAR, type, loaded);
    RhSmText help = rh_sm_describe_car(canvas->view, canvas->layout.seat, car);

    rh_sm_text_add(&help,
                   ngettext("The Yard has %d of this type.", "The Yard has %d of this type.", left),
                   left);
    sprite->opacity = left > 0 ? 1 : 0.35;
    sprite->bleed = box.height * 0.06;
    rh_scene_draw(canvas->scene, sprite, draw_yard_car, &look, sizeof look);
    rh_sprite_label(rh_sm_aim_action(canvas, sprite, place), rh_sm_car_title(car).text, help.text);
}

static void draw_empty_slot(cairo_t *cr, double width, double height, const RhTheme *theme,
                            const void *params)
{
    rh_paint_rounded(cr, (RhRect){width * 0.07, height * 0.16, width * 0.86, height * 0.74},
                     width * 0.1);
    rh_sm_pen_dashed(cr, rh_sm_palette(theme)->edge, MAX(1, width * 0.03), width * 0.07);
}

/* The train, with an outline for each car that it can still take. */
static void add_new_train(const RhSmCanvas *canvas, const RhSmTrain *train, RhRect room)
{
    const int slots = MAX(train->car_count, rh_sm_train_class(canvas->rules, train->id)->cars);
    const gboolean eastbound = rh_sm_train_heading(train->id) == RH_SM_EAST;
    const double car =
        MIN(room.width / (slots + RH_SM_ENGINE_LENGTH), room.height / RH_SM_CAR_HEIGHT);
    const double length = car * (slots + RH_SM_ENGINE_LENGTH),
                 west = room.x + (room.width - length) / 2;
    const double level = room.y + room.height;

    add_rail(canvas, room, level, train->id);
    add_engine(canvas, train,
               vehicle_box((RhPoint){west + (eastbound ? slots * car : 0), level}, car,
                           RH_SM_ENGINE_LENGTH));
    for (int behind = 0; behind < slots; behind++) {
        const double x =
            west + car * (eastbound ? slots - 1 - behind : RH_SM_ENGINE_LENGTH + behind);
        const RhRect box = vehicle_box((RhPoint){x, level}, car, 1);

        if (behind < train->car_count)
            add_car(canvas, train->cars[eastbound ? train->car_count - 1 - behind : behind], box);
        else
            rh_scene_draw(canvas->scene,
                          rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "slot:%d", behind),
                          draw_empty_slot, NULL, 0);
    }
}

void rh_sm_compose_make_up(const RhSmCanvas *canvas, RhRect desk, const RhSmTrain *train)
{
    const RhSmClass *class = rh_sm_train_class(canvas->rules, train->id);
    const gboolean flat = desk.width > desk.height * 6;
    const RhRect top =
        flat ? rh_sm_part(desk, 0, 0.15, 0.4, 0.65) : rh_sm_part(desk, 0, 0.02, 1, 0.42);
    const RhRect yard =
        flat ? rh_sm_part(desk, 0.42, 0.1, 0.58, 0.8) : rh_sm_part(desk, 0, 0.52, 1, 0.48);
    const int types = __builtin_popcount(class->types);
    const double pair = MIN(yard.width / MAX(1, types), yard.height * 2.6), width = pair * 0.48;
    double x = yard.x + (yard.width - pair * types + pair * 0.04) / 2;

    add_new_train(canvas, train, top);
    for (guint64 left = class->types; left;) {
        const RhSmCarType type = rh_sm_pop(&left);

        add_yard_car(canvas, (RhRect){x, yard.y, width, yard.height}, type, FALSE);
        add_yard_car(canvas, (RhRect){x + width, yard.y, width, yard.height}, type, TRUE);
        x += pair;
    }
}
