/* The Facilities and the Office card: buildings, name boards, boxes and MEN | AT | WORK. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "engine/language.h"
#include "engine/text.h"

enum { STATIONS = RH_SM_WORK_STEPS - 1, MOST_SLOTS = 6, BLUE_FLAG = 0x1c71d8 };

typedef struct {
    int picture;
    gboolean station;
} Building;

typedef struct {
    RhColour colour;
    int pay; /* or RH_SM_NONE */
    char name[96];
} NameBoard;

typedef struct {
    int type;
    int count;
    int size;
    gboolean outbound;
} Box;

static void draw_building(cairo_t *cr, double width, double height, const RhTheme *theme,
                          const void *params)
{
    const Building *building = params;

    (building->station ? rh_sm_art_station : rh_sm_art_building)(cr, (RhRect){0, 0, width, height},
                                                                 theme, building->picture);
}

static void draw_name_board(cairo_t *cr, double width, double height, const RhTheme *theme,
                            const void *params)
{
    const NameBoard *board = params;
    const double coin = board->pay != RH_SM_NONE && width >= 90 ? height : 0;
    const RhFont font = {height * 0.68, MIN(height * 0.68, 6.5), .bold = TRUE,
                         .align = PANGO_ALIGN_CENTER};

    rh_sm_pen_box(cr, 0.5, 0.5, width - 1, height - 1, height * 0.25);
    rh_sm_pen_inked(cr, rh_colour_mix(board->colour, 0x000000, theme->high_contrast ? 0.45 : 0.12),
                    rh_colour_mix(board->colour, theme->dark ? 0xffffff : 0x000000, 0.4), 1);
    rh_paint_colour(cr, 0xffffff, 1);
    rh_paint_text(cr, (RhRect){1.5, 0, width - 3 - coin, height}, font, board->name);
    if (coin > 0)
        rh_sm_art_coin(cr, rh_rect_inset((RhRect){width - coin - 1, 0, coin, coin}, coin * 0.08),
                       rh_sm_text("%d", board->pay).text);
}

static void draw_slots(cairo_t *cr, RhRect room, const RhTheme *theme, const Box *box)
{
    const int rows = box->size > 2 && room.width < room.height * 2.2 ? 2 : 1;
    const int columns = (box->size + rows - 1) / rows;
    const double side = MIN(room.width / MAX(1, columns), room.height / rows);
    const RhRect all = rh_rect_around(rh_rect_centre(room), side * columns, side * rows);

    for (int i = 0; i < box->size; i++) {
        const int row = rows - 1 - i / columns;
        const RhRect slot = {all.x + i % columns * side, all.y + row * side, side, side};

        if (i < box->count) {
            rh_sm_art_load(cr, rh_rect_inset(slot, side * 0.03), box->type);
            continue;
        }
        rh_paint_rounded(cr, rh_rect_inset(slot, side * 0.14), side * 0.15);
        rh_sm_pen_stroke(cr, rh_sm_palette(theme)->edge, MAX(0.8, side * 0.07));
    }
}

/* An arrow on its floor points to the track if loads go out, and from it if they come in. */
static void draw_box(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    const Box *box = params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const RhColour colour = box->outbound ? palette->good : theme->dark ? RH_SM_AMBER : 0xb85c00;
    const double line = MAX(1, height * 0.055), tip = height * 0.17, base = height - tip;
    const RhRect room = rh_rect_inset((RhRect){0, 0, width, base}, line * 1.5);

    rh_sm_pen_box(cr, line / 2, line / 2, width - line, base - line, height * 0.14);
    rh_sm_pen_inked(cr,
                    theme->dark ? rh_colour_mix(palette->paper, 0xffffff, 0.14) : palette->paper,
                    colour, line);
    RH_SM_POLYGON(cr, width / 2 - tip * 1.2, box->outbound ? base - line : height,
                  width / 2 + tip * 1.2, box->outbound ? base - line : height, width / 2,
                  box->outbound ? height : base - line);
    rh_sm_pen_fill(cr, colour);
    if (box->size <= MOST_SLOTS)
        draw_slots(cr, room, theme, box);
    else
        rh_sm_pen_bold(cr, room, room.height * 0.7, palette->ink,
                       rh_sm_text("%d/%d", box->count, box->size).text);
}

/* Where the three stations of MEN | AT | WORK begin and end, as shares of its width. */
static const double station_edges[STATIONS + 1] = {0, 0.34, 0.58, 1};

static void draw_work_track(cairo_t *cr, double width, double height, const RhTheme *theme,
                            const void *params)
{
    const char *const words[STATIONS] = {_("MEN"), _("AT"), _("WORK")};
    const RhSmPalette *palette = rh_sm_palette(theme);
    const int lit = *(const int *)params;

    for (int i = 0; i < STATIONS; i++) {
        const RhRect box =
            rh_rect_inset((RhRect){width * station_edges[i], 0,
                                   width * (station_edges[i + 1] - station_edges[i]), height},
                          0.6);

        rh_paint_rounded(cr, box, height * 0.2);
        rh_sm_pen_inked(cr, i == lit ? RH_SM_AMBER : palette->paper, palette->edge, 0.8);
        if (height >= 7)
            rh_sm_pen_bold(cr, box, MIN(height * 0.72, width * 0.115),
                           i == lit ? RH_SM_IRON : palette->faint, words[i]);
    }
}

static void draw_wanted_car(cairo_t *cr, double width, double height, const RhTheme *theme,
                            const void *params)
{
    const RhRect box = {0, 0, width, height};

    cairo_push_group(cr);
    rh_sm_art_car(cr, rh_rect_inset(box, width * 0.1), theme, *(const RhSmCar *)params);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.42);
    rh_paint_rounded(cr, rh_rect_inset(box, 0.75), width * 0.12);
    rh_sm_pen_dashed(cr, rh_sm_palette(theme)->faint, MAX(0.8, width * 0.028), width * 0.06);
}

static RhSprite *add_part(const RhSmCanvas *canvas, int layer, RhRect box, const char *part,
                          int square)
{
    return rh_scene_add(canvas->scene, layer, box, RH_SM_ID_BOX, part, canvas->layout.seat, square);
}

static void add_name_board(const RhSmCanvas *canvas, RhRect box, int square, NameBoard board)
{
    RH_FORMAT(board.name, "%s", rh_sm_square_name(canvas->view, canvas->layout.seat, square));
    rh_scene_draw(canvas->scene, add_part(canvas, RH_SM_LAYER_FITTING, box, "name", square),
                  draw_name_board, &board, sizeof board);
}

/* What pointing at a box does now: the Freight Agent's work, or at the Office a Porter's. */
static gboolean box_is_offered(const RhSmCanvas *canvas, RhAction action)
{
    const RhSmOverlay *overlay = canvas->overlay;
    const RhSmVerb porter = action.verb == RH_SM_DO_STOCK ? RH_SM_DO_BOARD : RH_SM_DO_DETRAIN;

    if (!canvas->at_home || overlay->train != RH_SM_NO_TRAIN || overlay->slot != RH_SM_NONE)
        return FALSE;
    return rh_sm_offers(overlay, action) ||
           (action.arg[0] == RH_SM_OFFICE_SQUARE && rh_sm_offers(overlay, RH_SM_ACTION(porter)));
}

static void add_box(const RhSmCanvas *canvas, RhRect place, int square, Box box)
{
    const RhAction action = RH_SM_ACTION(box.outbound ? RH_SM_DO_STOCK : RH_SM_DO_CLEAR, square);
    const gboolean offered = box_is_offered(canvas, action);
    const int seat = canvas->layout.seat;
    RhSprite *sprite =
        add_part(canvas, RH_SM_LAYER_FITTING, place, rh_sm_box_word(box.outbound), square);

    rh_scene_draw(canvas->scene, sprite, draw_box, &box, sizeof box);
    rh_sprite_label(sprite,
                    rh_sm_text(box.outbound ? _("Outbound box, %s") : _("Inbound box, %s"),
                               rh_sm_square_name(canvas->view, seat, square))
                        .text,
                    rh_sm_describe_box(canvas->view, seat, square, box.outbound).text);
    rh_sm_aim(sprite, RH_SM_TARGET_BOX, rh_sm_pack(action), offered);
    if (offered)
        rh_sm_stamp_glow(
            canvas->scene,
            rh_scene_add(canvas->scene, RH_SM_LAYER_BUILDING,
                         rh_rect_inset(place, -MAX(2, place.height * 0.12)), "glow:%s", sprite->id),
            canvas->palette->accent, canvas->overlay->phase == RH_SM_PHASE_CHOOSE ? 0.45 : 1);
}

static void add_work_in_hand(const RhSmCanvas *canvas, RhRect track, int square, int station,
                             RhSmCarType type)
{
    const RhRect site = rh_sm_square_box(&canvas->layout, square);
    const double size = track.height * 1.25, flag = canvas->layout.unit * 0.24;
    const double x =
        track.x + track.width * (station_edges[station] + station_edges[station + 1]) / 2;

    rh_sm_stamp_icon(canvas->scene,
                     rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE,
                                  rh_rect_around((RhPoint){x, track.y - size * 0.3}, size, size),
                                  RH_SM_ID_LOAD, canvas->layout.seat, square),
                     RH_SM_ICON_LOAD, type);
    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        const RhRect box = {site.x + (site.width - flag * 0.7) * (side == RH_SM_WEST ? 0.04 : 0.98),
                            site.y + site.height / 2 - flag * 0.75, flag * 0.7, flag};

        rh_sm_stamp_icon(canvas->scene,
                         add_part(canvas, RH_SM_LAYER_ROUTE, box,
                                  side == RH_SM_WEST ? "west-flag" : "east-flag", square),
                         RH_SM_ICON_FLAG, BLUE_FLAG);
    }
}

/* The part of a square that its buildings keep to, however wide it is. */
static RhRect plot_of(const RhSmCanvas *canvas, int square)
{
    const RhRect box = rh_sm_square_box(&canvas->layout, square);
    const double unit = canvas->layout.unit;

    return rh_rect_around(rh_rect_centre(box), MIN(box.width, unit * 1.3), box.height);
}

static void add_facility(const RhSmCanvas *canvas, int square)
{
    const RhSmSquare *site = &canvas->office->squares[square];
    const RhSmFacility *facility = &site->facility;
    const RhSmCard *card = &canvas->rules->cards[facility->card];
    const gboolean ships = site->kind == RH_SM_SHIPPER;
    const RhRect plot = plot_of(canvas, square);
    const RhRect track = rh_sm_part(plot, 0.1, 0.635, 0.8, 0.14);
    const int station = facility->step == 0 ? RH_SM_NONE
                        : ships             ? facility->step - 1
                                            : STATIONS - facility->step;
    RhSprite *building = add_part(canvas, RH_SM_LAYER_BUILDING,
                                  rh_sm_part(plot, 0.02, 0.02, 0.58, 0.33), "building", square);

    building->bleed = 1;
    rh_scene_draw(canvas->scene, building, draw_building, &(Building){rh_sm_building_for(card)},
                  sizeof(Building));
    add_box(canvas, rh_sm_part(plot, 0.62, 0.04, 0.34, 0.26), square,
            (Box){card->car, facility->loads, facility->box, ships});
    add_name_board(canvas, rh_sm_part(plot, 0.03, 0.795, 0.94, 0.18), square,
                   (NameBoard){rh_sm_car_colour(card->car), facility->pay});
    rh_scene_draw(canvas->scene, add_part(canvas, RH_SM_LAYER_FITTING, track, "work", square),
                  draw_work_track, &station, sizeof station);
    if (station != RH_SM_NONE)
        add_work_in_hand(canvas, track, square, CLAMP(station, 0, STATIONS - 1), card->car);
    if (site->car_count == 0 && site->train == RH_SM_NO_TRAIN) {
        const RhSmCar wanted = rh_sm_car(card->car, !ships, 0);
        const double unit = canvas->layout.unit;
        const RhPoint centre = {plot.x + plot.width / 2, plot.y + plot.height / 2 - unit * 0.035};

        rh_scene_draw(canvas->scene,
                      add_part(canvas, RH_SM_LAYER_BUILDING,
                               rh_rect_around(centre, unit * 0.3, unit * 0.23), "wanted", square),
                      draw_wanted_car, &wanted, sizeof wanted);
    }
}

static void add_office_card(const RhSmCanvas *canvas)
{
    const RhSmOffice *office = canvas->office;
    const int square = RH_SM_OFFICE_SQUARE, size = rh_sm_office_tier(canvas->rules, office)->box;
    const RhRect plot = plot_of(canvas, square);
    RhSprite *building = add_part(canvas, RH_SM_LAYER_BUILDING,
                                  rh_sm_part(plot, 0.15, 0, 0.7, 0.38), "building", square);

    building->bleed = 1;
    rh_scene_draw(canvas->scene, building, draw_building, &(Building){office->tier, TRUE},
                  sizeof(Building));
    add_box(canvas, rh_sm_part(plot, -0.06, 0.02, 0.27, 0.28), square,
            (Box){RH_SM_COACH, office->outbound, size, TRUE});
    add_box(canvas, rh_sm_part(plot, 0.79, 0.02, 0.27, 0.28), square,
            (Box){RH_SM_COACH, office->inbound, size, FALSE});
    add_name_board(canvas, rh_sm_part(plot, 0.15, 0.81, 0.7, 0.17), square,
                   (NameBoard){RH_SM_PULLMAN, RH_SM_NONE});
}

void rh_sm_compose_sites(const RhSmCanvas *canvas)
{
    for (RhSmSquares left = canvas->office->facilities; left;)
        add_facility(canvas, rh_sm_pop(&left));
    add_office_card(canvas);
}
