/* The dispatcher's board: the whole Division from west to east, with its signals and trains. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/describe.h"
#include "draw/station-master/tokens.h"
#include "engine/language.h"

typedef enum { STRETCH_BLOCK, STRETCH_OCCUPIED, STRETCH_STATION } Stretch;

static void draw_stretch(cairo_t *cr, double width, double height, const RhTheme *theme,
                         const void *params)
{
    const Stretch stretch = *(const Stretch *)params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const double y = round(height * RH_SM_RAIL_LEVEL), rail = MAX(2, round(height * 0.035));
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

/* Under the middle of a box, if there is room. */
static void add_caption(const RhSmCanvas *canvas, RhRect box, int position, const char *text)
{
    const double height = MIN(box.height * 0.32, canvas->layout.text);
    const double width =
        ceil(rh_text_width((RhFont){.size = height * 0.72, .bold = TRUE}, text)) + 2;
    const RhRect place = rh_rect_around((RhPoint){box.x + box.width / 2, box.y + box.height * 0.81},
                                        MAX(width, height), height);

    if (width <= box.width && rh_sm_spot_is_free(canvas, place))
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
}

static void dress_block(const RhSmCanvas *canvas, RhSprite *sprite, int position)
{
    const gboolean western = position % 3 == 1;

    rh_sprite_label(
        sprite,
        rh_sm_text(western ? _("West block of %s") : _("East block of %s"),
                   rh_sm_position_name(canvas->rules, canvas->audience, position).text)
            .text,
        _("A block holds one train. No train enters a Mainline while another is coming the "
          "other way on it."));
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

/* `room` is what lies between it and the Office before. */
static void add_office_plate(const RhSmCanvas *canvas, RhRect office, double room, int seat)
{
    const RhSmState *view = canvas->view;
    const gboolean alone = canvas->rules->seats == 1, on_view = seat == canvas->layout.seat;
    const char *name = alone ? rh_sm_square_name(view, seat, RH_SM_OFFICE_SQUARE)
                             : rh_audience_name(canvas->audience, seat);
    const RhColour colour = alone ? canvas->palette->panel_ink : rh_sm_seat_colour(seat);
    const double height = MIN(office.height * 0.34, canvas->layout.text * 1.25);
    const double needed = rh_sm_tag_width(name, height);
    const double width = MIN(office.width * (alone ? 1.3 : 1), needed + height * 0.5);
    const RhRect box = rh_rect_around(
        (RhPoint){office.x + office.width / 2, office.y + office.height * 0.8}, width, height);

    /* A seat whose name has no room goes by its number. */
    rh_sm_stamp_tag(canvas->scene,
                    rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "plate:%d", seat),
                    alone || width >= needed * 0.7 ? name : rh_sm_text("%d", seat + 1).text,
                    on_view ? colour : canvas->palette->panel_well, on_view ? RH_SM_IRON : colour);
    if (!alone && seat == view->superintendent) {
        const double hat_width = MIN(height * 1.3, room - 2);
        RhSprite *hat =
            rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE,
                         (RhRect){box.x - hat_width - 1, box.y + height - hat_width * 0.7,
                                  hat_width, hat_width * 0.65},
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
    const double width = rh_sm_lamp_width(&canvas->layout, canvas->rules->seats),
                 height = width / 0.65;

    rh_sprite_label(
        sprite,
        alone ? _("Your Office")
              : rh_sm_text(_("Office of %s"), rh_audience_name(canvas->audience, seat)).text,
        rh_sm_describe_office(canvas->view, seat).text);
    sprite->focus = alone ? -1 : seat;

    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        const RhRect place = {side == RH_SM_WEST ? box.x : box.x + box.width - width,
                              box.y + box.height * RH_SM_RAIL_LEVEL - height, width, height};

        rh_sm_dress_signal(canvas,
                           rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, place, "%s",
                                        rh_sm_sprite_signal(seat, side).text),
                           RH_SM_ICON_LAMP, seat, side);
    }
}

static void add_position(const RhSmCanvas *canvas, RhRect box, int position)
{
    const int seat = rh_sm_seat_at(canvas->rules, position);
    const Stretch stretch = !rh_sm_is_block(position)                ? STRETCH_STATION
                            : rh_sm_train_in(canvas->view, position) ? STRETCH_OCCUPIED
                                                                     : STRETCH_BLOCK;
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_BUILDING, box, "%s",
                                    rh_sm_sprite_position(canvas->rules, position).text);

    rh_scene_draw(canvas->scene, sprite, draw_stretch, &stretch, sizeof stretch);
    if (rh_sm_is_block(position))
        dress_block(canvas, sprite, position);
    else if (seat == RH_NO_SEAT)
        dress_point(canvas, sprite, position);
    else
        dress_office(canvas, sprite, seat);
}

/* The Offices' names come first, and the other words take what room is left. */
static void add_names(const RhSmCanvas *canvas, const RhRect *positions, int last)
{
    for (int seat = 0; seat < canvas->rules->seats; seat++) {
        const RhRect *office = &positions[rh_sm_office_position(seat)];

        add_office_plate(canvas, *office, office[-1].width + office[-2].width, seat);
    }
    add_caption(canvas, positions[0], 0, _("West"));
    add_caption(canvas, positions[last], last, _("East"));
    for (int position = 1; position < last; position += 3) {
        RhRect card = positions[position];

        card.width += positions[position + 1].width;
        add_caption(canvas, card, position, _("Mainline"));
    }
}

void rh_sm_compose_division(const RhSmCanvas *canvas)
{
    const RhSmPalette *palette = canvas->palette;
    const int last = rh_sm_point_position(canvas->rules, RH_SM_EAST);
    RhRect positions[RH_SM_MAX_POSITIONS] = {0};

    rh_sm_stamp_plate(
        canvas->scene,
        rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND, canvas->layout.panel, "panel"),
        palette->panel, palette->panel_well, canvas->layout.gap * 1.5);
    rh_sm_compose_tokens(canvas, positions);
    for (int position = 0; position <= last; position++)
        add_position(canvas, positions[position], position);
    add_names(canvas, positions, last);
}
