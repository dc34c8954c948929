#include "draw/station-master/tokens.h"

#include "draw/station-master/describe.h"
#include "draw/station-master/looks.h"
#include "engine/language.h"

#include <math.h>

/* Pixels: the shortest car of a train that is drawn in full, and what parts two trains. */
enum { LEAST_CAR = 21, SPACING = 4 };

/* Of the trains that wait for a tray, each Division Point shows the next few. */
enum { MOST_WAITING = 2, MOST_TOKENS = RH_SM_MAX_TRAYS + 2 * MOST_WAITING };

/* From the most room to the least. */
typedef enum { FORM_PICTURE, FORM_PLATE_AND_MARKS, FORM_PLATE } Form;

typedef struct {
    RhSmTrain train;
    gboolean waiting;
} Token;

typedef struct {
    const RhSmCanvas *canvas;
    int positions;
    double width; /* of them all */
    double block; /* its usual width */
    double car;   /* its greatest length in a picture */
    double plate; /* its height */
    Form form;
    int count;
    Token tokens[MOST_TOKENS];
} Strip;

typedef struct {
    RhSmTrainLook train;
    gboolean waiting;
} Plate;

static void list_tokens(Strip *strip, const RhSmState *view)
{
    int waiting[2] = {0};

    for (int i = 0; i < view->train_count; i++)
        strip->tokens[strip->count++] = (Token){view->trains[i]};
    for (guint64 left = view->waiting; left;) {
        const int id = rh_sm_pop(&left);
        const RhSmSide side = rh_sm_opposite(rh_sm_train_heading(id));
        const RhSmTrain train = {.id = (guint8)id,
                                 .square = RH_SM_NONE,
                                 .position = (guint8)rh_sm_point_position(view->rules, side)};

        if (waiting[side]++ < (strip->width > 600 ? MOST_WAITING : 1))
            strip->tokens[strip->count++] = (Token){train, TRUE};
    }
}

/* A lone train is as large as its block allows. Those that share a place keep a good size. */
static double car_length(const Strip *strip, const Token *token)
{
    for (const Token *other = strip->tokens; other < strip->tokens + strip->count; other++) {
        if (other != token && other->train.position == token->train.position)
            return MAX(LEAST_CAR, strip->car * 0.75);
    }

    const double room = strip->block * (token->train.square == RH_SM_NONE ? 1 : 1.25);

    return MIN(strip->car, (room - SPACING) / (token->train.car_count + RH_SM_ENGINE_LENGTH));
}

static RhRect size_of(const Strip *strip, const Token *token)
{
    const int marks = strip->form == FORM_PLATE ? 0 : token->train.car_count;
    const double car = car_length(strip, token);

    if (strip->form == FORM_PICTURE && !token->waiting)
        return (RhRect){.width = car * (token->train.car_count + RH_SM_ENGINE_LENGTH),
                        .height = car * RH_SM_CAR_HEIGHT};
    return (RhRect){.width = strip->plate * (RH_SM_PLATE_LENGTH + marks * RH_SM_MARK_LENGTH),
                    .height = strip->plate};
}

static double spacing(const Strip *strip)
{
    return strip->form == FORM_PLATE ? 1 : SPACING;
}

static double tokens_width(const Strip *strip, int position)
{
    double width = 0;

    for (const Token *token = strip->tokens; token < strip->tokens + strip->count; token++)
        width +=
            token->train.position == position ? size_of(strip, token).width + spacing(strip) : 0;
    return width;
}

static gboolean is_office(const Strip *strip, int position)
{
    return rh_sm_seat_at(strip->canvas->rules, position) != RH_NO_SEAT;
}

static double weight_of(const Strip *strip, int position)
{
    return is_office(strip, position) ? 1.7 : 1;
}

/* With an empty block as wide as `block`. */
static double width_of(const Strip *strip, int position, double block)
{
    const double lamps =
        is_office(strip, position)
            ? 2 * rh_sm_lamp_width(&strip->canvas->layout, strip->canvas->rules->seats)
            : 0;

    return MAX(weight_of(strip, position) * block, tokens_width(strip, position) + lamps);
}

static double total_width(const Strip *strip, double block)
{
    double total = 0;

    for (int position = 0; position < strip->positions; position++)
        total += width_of(strip, position, block);
    return total;
}

/* The fullest form in which a lone train fits its block, and all of them the Division. Returns the
 * width of an empty block. */
static double fit(Strip *strip)
{
    const RhSmLayout *layout = &strip->canvas->layout;
    const int slots = strip->canvas->rules->tray_slots;
    double weights = 0;

    for (int position = 0; position < strip->positions; position++)
        weights += weight_of(strip, position);

    double block = strip->width / weights;

    strip->block = block;
    strip->car = layout->division.height * 0.42 / RH_SM_CAR_HEIGHT;
    strip->plate = round(MAX(15, layout->division.height * 0.3));
    strip->form = MIN(strip->car, (block - SPACING) / (slots + RH_SM_ENGINE_LENGTH)) >= LEAST_CAR
                      ? FORM_PICTURE
                  : block >= strip->plate * 2.5 ? FORM_PLATE_AND_MARKS
                                                : FORM_PLATE;
    while (strip->form < FORM_PLATE && total_width(strip, block * 0.55) > strip->width)
        strip->form++;
    while (strip->plate > 1 && total_width(strip, 2) > strip->width)
        strip->plate--;
    while (block > 2 && total_width(strip, block) > strip->width + 0.01)
        block = MAX(2, block * 0.95);
    return block;
}

static void draw_plate(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Plate *plate = params;

    rh_sm_art_train_plate(cr, (RhRect){0, 0, width, height}, &plate->train, plate->waiting);
}

static void add_token(const Strip *strip, const Token *token, RhRect box)
{
    const RhSmCanvas *canvas = strip->canvas;
    const RhSmTrain *train = &token->train;
    const RhSmText name = rh_sm_train_name(train->id);
    const int seat = rh_sm_train_seat(train);
    RhSprite *sprite =
        rh_scene_add(canvas->scene, RH_SM_LAYER_VEHICLE, box, RH_SM_ID_TOKEN, train->id);

    if (strip->form == FORM_PICTURE && !token->waiting)
        rh_sm_stamp_train(canvas->scene, sprite, canvas->view, train, TRUE);
    else
        rh_scene_draw(canvas->scene, sprite, draw_plate,
                      &(Plate){rh_sm_train_look(canvas->view, train), token->waiting},
                      sizeof(Plate));
    if (token->waiting) {
        rh_sprite_label(sprite,
                        rh_sm_text(ngettext("%s is waiting for a Crew Tray",
                                            "%s are waiting for Crew Trays", 1),
                                   name.text)
                            .text,
                        rh_sm_train_help(canvas->rules, train->id).text);
        return;
    }
    rh_sprite_label(
        sprite,
        rh_sm_text(_("%1$s, %2$s"), name.text,
                   rh_sm_position_name(canvas->rules, canvas->audience, train->position).text)
            .text,
        rh_sm_describe_train(canvas->view, canvas->audience, train).text);
    if (seat == canvas->layout.seat)
        rh_sm_aim(sprite, RH_SM_TARGET_TRAIN, train->id, FALSE);
    else
        sprite->focus = seat;
    if (canvas->view->phase == RH_SM_PHASE_CLEARANCE && canvas->view->turn.train == train->id)
        rh_sm_stamp_glow(canvas->scene,
                         rh_scene_add(canvas->scene, RH_SM_LAYER_ROUTE, rh_rect_inset(box, -3),
                                      "asking:%d", train->id),
                         RH_SM_BRASS, 1);
}

/* Side by side in the middle. At the west Division Point the next to leave is the eastmost. */
static void add_tokens_at(const Strip *strip, int position, RhRect room)
{
    double x = room.x + (room.width - tokens_width(strip, position) + spacing(strip)) / 2;

    for (int i = 0; i < strip->count; i++) {
        const Token *token = &strip->tokens[position == 0 ? strip->count - 1 - i : i];
        RhRect box = size_of(strip, token);

        if (token->train.position != position)
            continue;
        box.x = x;
        box.y = room.y + round(room.height * RH_SM_RAIL_LEVEL) - box.height;
        add_token(strip, token, box);
        x += box.width + spacing(strip);
    }
}

void rh_sm_compose_tokens(const RhSmCanvas *canvas, RhRect positions[RH_SM_MAX_POSITIONS])
{
    const RhRect band = canvas->layout.division;
    Strip strip = {canvas, rh_sm_point_position(canvas->rules, RH_SM_EAST) + 1,
                   band.width - 2 * canvas->layout.gap};

    list_tokens(&strip, canvas->view);

    const double block = fit(&strip), stretch = strip.width / total_width(&strip, block);
    double x = band.x + canvas->layout.gap;

    for (int position = 0; position < strip.positions; position++) {
        positions[position] =
            (RhRect){x, band.y, width_of(&strip, position, block) * stretch, band.height};
        add_tokens_at(&strip, position, positions[position]);
        x += positions[position].width;
    }
}
