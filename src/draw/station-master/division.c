/* The dispatcher's board: the whole Division from west to east, with its signals and trains. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "engine/language.h"

/* Where the rails run, as a share of the height: trains stand above, and names below. */
#define RAIL_LEVEL 0.56
/* The widths of the positions, with a block as 1. */
#define OFFICE_WIDTH 1.5
#define POINT_WIDTH 0.9

/* Shorter cars than this, in pixels, cannot be told apart. */
enum { LEAST_CAR = 13 };

static double weight_of(const RhSmRules *rules, int position)
{
    if (rh_sm_is_block(position))
        return 1;
    return rh_sm_seat_at(rules, position) == RH_NO_SEAT
               ? POINT_WIDTH
               : OFFICE_WIDTH * (rules->seats > 2 ? 1.3 : 1);
}

static RhRect position_box(const RhSmCanvas *canvas, int position)
{
    const RhRect band = canvas->layout.division;
    const double pad = canvas->layout.gap;
    double before = 0, total = 0;

    for (int i = 0; i <= rh_sm_point_position(canvas->rules, RH_SM_EAST); i++) {
        before += i < position ? weight_of(canvas->rules, i) : 0;
        total += weight_of(canvas->rules, i);
    }

    const double block = (band.width - 2 * pad) / total;

    return (RhRect){band.x + pad + before * block, band.y,
                    weight_of(canvas->rules, position) * block, band.height};
}

typedef enum { STRETCH_BLOCK, STRETCH_OCCUPIED, STRETCH_STATION } Stretch;

static void draw_stretch(cairo_t *cr, double width, double height, const RhTheme *theme,
                         const void *params)
{
    const Stretch stretch = *(const Stretch *)params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const double y = round(height * RAIL_LEVEL), rail = MAX(2, round(height * 0.035));
    const int ties = MAX(2, (int)(width / (rail * 3.2)));

    for (int tie = 0; tie < ties; tie++)
        cairo_rectangle(cr, round(width * (tie + 0.5) / ties - rail * 0.6), y + rail,
                        round(rail * 1.3), rail * 0.8);
    rh_sm_pen_wash(cr, palette->panel_faint, 0.45);
    rh_sm_pen_box(cr, rail * 0.7, y, width - rail * 1.4, rail, rail / 2);
    rh_sm_pen_fill(cr, stretch == STRETCH_OCCUPIED  ? RH_SM_AMBER
                       : stretch == STRETCH_STATION ? palette->panel_ink
                                                    : palette->panel_faint);
}

static void add_caption(const RhSmCanvas *canvas, RhRect box, int position, const char *text)
{
    const double height = MIN(box.height * 0.32, canvas->layout.text);
    const RhRect place = {box.x, box.y + box.height * 0.81 - height / 2, box.width, height};

    if (rh_text_width((RhFont){.size = height * 0.6, .bold = TRUE}, text) <= box.width)
        rh_sm_stamp_words(
            canvas->scene,
            rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, place, "caption:%d", position), text,
            canvas->palette->panel_faint, PANGO_ALIGN_CENTER);
}

static void dress_point(const RhSmCanvas *canvas, RhSprite *sprite, int position)
{
    const gboolean west = position == 0;

    rh_sprite_label(
        sprite, west ? _("West Division Point") : _("East Division Point"),
        west
            ? _("Even-numbered trains are made up here and run east. Odd ones end their runs here.")
            : _("Odd-numbered trains are made up here and run west. Even ones end their runs "
                "here."));
    add_caption(canvas, sprite->box, position, west ? _("West") : _("East"));
}

static void dress_block(const RhSmCanvas *canvas, RhSprite *sprite, int position)
{
    const gboolean western = position % 3 == 1;
    RhRect card = sprite->box;

    rh_sprite_label(
        sprite,
        rh_sm_text(western ? _("West block of %s") : _("East block of %s"),
                   rh_sm_position_name(canvas->rules, canvas->audience, position).text)
            .text,
        _("A block holds one train. No train enters a Mainline while another is coming the "
          "other way on it."));
    card.width *= 2;
    if (western)
        add_caption(canvas, card, position, _("Mainline"));
}

void rh_sm_dress_signal(const RhSmCanvas *canvas, RhSprite *sprite, RhSmIcon icon, int seat,
                        RhSmSide side)
{
    const int near = rh_sm_office_position(seat) + rh_sm_step(side);
    const RhSmTrain *far = rh_sm_train_in(canvas->view, near + rh_sm_step(side));
    const gboolean clear =
        !rh_sm_train_in(canvas->view, near) && (!far || rh_sm_train_heading(far->id) == side);

    rh_sm_stamp_icon(canvas->scene, sprite, icon, clear);
    rh_sprite_label(
        sprite, side == RH_SM_WEST ? _("West signal") : _("East signal"),
        !clear ? _("Stop: a train is in the way on the Mainline, so none can leave on this side.")
        : far  ? _("A train can follow the one ahead, if the Superintendent grants clearance.")
               : _("Clear: the Mainline is free, so a train can leave on this side."));
}

static void add_office_plate(const RhSmCanvas *canvas, RhRect office, int seat)
{
    const RhSmState *view = canvas->view;
    const gboolean alone = canvas->rules->seats == 1, on_view = seat == canvas->layout.seat;
    const char *name = alone ? rh_sm_square_name(view, seat, RH_SM_OFFICE_SQUARE)
                             : rh_audience_name(canvas->audience, seat);
    const RhColour colour = alone ? canvas->palette->panel_ink : rh_sm_seat_colour(seat);
    const double height = MIN(office.height * 0.34, canvas->layout.text * 1.25);
    const double width = MIN(office.width * 1.25, rh_sm_tag_width(name, height) + height);
    const RhRect box = rh_rect_around(
        (RhPoint){office.x + office.width / 2, office.y + office.height * 0.8}, width, height);

    rh_sm_stamp_tag(canvas->scene,
                    rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "plate:%d", seat), name,
                    on_view ? colour : canvas->palette->panel_well, on_view ? RH_SM_IRON : colour);
    if (!alone && seat == view->superintendent) {
        RhSprite *hat = rh_scene_add(
            canvas->scene, RH_SM_LAYER_BADGE,
            (RhRect){box.x - height * 0.75, box.y - height * 0.3, height * 1.4, height * 0.95},
            RH_SM_SPRITE_FEDORA);

        rh_sm_stamp_icon(canvas->scene, hat, RH_SM_ICON_FEDORA, 0)->angle = -0.25;
        rh_sprite_label(hat, _("The Fedora"),
                        rh_sm_text(ngettext("%1$s is Superintendent: first in every phase, and "
                                            "rules on clearances. It passes on after %2$d Stage.",
                                            "%1$s is Superintendent: first in every phase, and "
                                            "rules on clearances. It passes on every %2$d Stages.",
                                            canvas->rules->stages_per_fedora),
                                   name, canvas->rules->stages_per_fedora)
                            .text);
    }
}

static void dress_office(const RhSmCanvas *canvas, RhSprite *sprite, int seat)
{
    const RhRect box = sprite->box;
    const gboolean alone = canvas->rules->seats == 1;
    const double height = MIN(box.height * 0.5, box.width * 0.36), width = height * 0.65;

    rh_sprite_label(
        sprite,
        alone ? _("Your Office")
              : rh_sm_text(_("Office of %s"), rh_audience_name(canvas->audience, seat)).text,
        rh_sm_describe_office(canvas->view, seat).text);
    sprite->focus = alone ? -1 : seat;
    add_office_plate(canvas, box, seat);
    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        const RhRect place = {side == RH_SM_WEST ? box.x - width * 0.1
                                                 : box.x + box.width - width * 0.75,
                              box.y + box.height * RAIL_LEVEL - height, width, height};

        rh_sm_dress_signal(canvas,
                           rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, place, "%s",
                                        rh_sm_sprite_signal(seat, side).text),
                           RH_SM_ICON_LAMP, seat, side);
    }
}

static void add_position(const RhSmCanvas *canvas, int position)
{
    const int seat = rh_sm_seat_at(canvas->rules, position);
    const Stretch stretch = !rh_sm_is_block(position)                ? STRETCH_STATION
                            : rh_sm_train_in(canvas->view, position) ? STRETCH_OCCUPIED
                                                                     : STRETCH_BLOCK;
    RhSprite *sprite =
        rh_scene_add(canvas->scene, RH_SM_LAYER_BUILDING, position_box(canvas, position), "%s",
                     rh_sm_sprite_position(canvas->rules, position).text);

    rh_scene_draw(canvas->scene, sprite, draw_stretch, &stretch, sizeof stretch);
    if (rh_sm_is_block(position))
        dress_block(canvas, sprite, position);
    else if (seat == RH_NO_SEAT)
        dress_point(canvas, sprite, position);
    else
        dress_office(canvas, sprite, seat);
}

/* Trains at one position share its width. Where their cars would not show, they are engines. */
static void add_token(const RhSmCanvas *canvas, const RhSmTrain *train)
{
    const RhSmState *view = canvas->view;
    const int seat = rh_sm_train_seat(train);
    RhRect room = position_box(canvas, train->position);
    RhSmTrain shown = *train;
    int sharing = 0, index = 0;

    for (const RhSmTrain *other = view->trains; other < view->trains + view->train_count; other++) {
        sharing += other->position == train->position;
        index += other->position == train->position && other < train;
    }
    if (seat != RH_NO_SEAT)
        room = rh_sm_part(room, 0.13, 0, 0.74, 1);

    const double share = room.width / MAX(1, sharing),
                 tallest = room.height * 0.44 / RH_SM_CAR_HEIGHT;

    if (share / (train->car_count + RH_SM_ENGINE_LENGTH) < LEAST_CAR)
        shown.car_count = shown.cars_west = 0;

    const double lengths = shown.car_count + RH_SM_ENGINE_LENGTH;
    const double car = MIN(tallest, MAX(share * 0.96 / lengths, LEAST_CAR));
    const RhRect box = {room.x + share * (index + 0.5) - car * lengths / 2,
                        room.y + round(room.height * RAIL_LEVEL) - car * RH_SM_CAR_HEIGHT,
                        car * lengths, car * RH_SM_CAR_HEIGHT};
    RhSprite *token =
        rh_scene_add(canvas->scene, RH_SM_LAYER_VEHICLE,
                     rh_sm_keep_inside(box, canvas->layout.panel), RH_SM_ID_TOKEN, train->id);

    rh_sm_stamp_train(canvas->scene, token, canvas->rules, &shown, TRUE);
    rh_sprite_label(
        token,
        rh_sm_text(_("%1$s, %2$s"), rh_sm_train_name(train->id).text,
                   rh_sm_position_name(canvas->rules, canvas->audience, train->position).text)
            .text,
        rh_sm_describe_train(view, canvas->audience, train).text);
    if (seat == canvas->layout.seat)
        rh_sm_aim(token, RH_SM_TARGET_TRAIN, train->id, FALSE);
    else
        token->focus = seat;
}

void rh_sm_compose_division(const RhSmCanvas *canvas)
{
    const RhSmPalette *palette = canvas->palette;

    rh_sm_stamp_plate(
        canvas->scene,
        rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND, canvas->layout.panel, "panel"),
        palette->panel, palette->panel_well, canvas->layout.gap * 1.5);
    for (int position = 0; position <= rh_sm_point_position(canvas->rules, RH_SM_EAST); position++)
        add_position(canvas, position);
    for (int i = 0; i < canvas->view->train_count; i++)
        add_token(canvas, &canvas->view->trains[i]);
}
