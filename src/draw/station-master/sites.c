/* The Facilities and the Office card: buildings, name boards, boxes, crews and MEN | AT | WORK. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "engine/language.h"
#include "engine/text.h"

enum { STATIONS = RH_SM_WORK_STEPS - 1, MOST_SLOTS = 6, MOST_FIGURES = 4, BLUE_FLAG = 0x1c71d8 };

/* Where the parts of a Facility lie, as shares of its plot. */
typedef struct {
    RhRect work;
    RhRect name;
    RhRect terms;
} Parts;

/* A plot that is narrower or lower than this, in pixels, gives its name two lines. */
enum { ROOMY_PLOT = 96, ONE_LINE_BOARD = 15 };

static const Parts roomy_parts = {
    {0.1, 0.605, 0.8, 0.105}, {0.03, 0.72, 0.94, 0.135}, {0.03, 0.855, 0.94, 0.13}};
static const Parts tight_parts = {
    {0.02, 0.2, 0.56, 0.1}, {0.02, 0.59, 0.96, 0.26}, {0.02, 0.85, 0.96, 0.145}};

typedef struct {
    int crew;
    int spent; /* this Stage */
    int pay;
} Terms;

typedef struct {
    int picture;
    gboolean station;
} Building;

typedef struct {
    RhColour colour;

    char name[96];
} NameBoard;

typedef struct {
    RhSmCargo cargo;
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
    const gboolean two_lines = height >= 15 && strchr(board->name, ' ') &&
                               rh_text_width((RhFont){8, .bold = TRUE}, board->name) > width - 3;
    const double size = MIN(height * 0.7, MAX(9.5, width * 0.125));
    const RhFont font = {size, MIN(size, 6.5), .bold = TRUE, .wrap = two_lines,
                         .align = PANGO_ALIGN_CENTER};

    rh_sm_pen_box(cr, 0.5, 0.5, width - 1, height - 1, MIN(height * 0.22, width * 0.05));
    rh_sm_pen_inked(cr, rh_colour_mix(board->colour, 0x000000, theme->high_contrast ? 0.45 : 0.14),
                    rh_colour_mix(board->colour, theme->dark ? 0xffffff : 0x000000, 0.3), 1);
    rh_paint_colour(cr, 0xffffff, 1);
    rh_paint_text(cr, (RhRect){1.5, -1, width - 3, height + 2}, font, board->name);
}

/* Returns the width that it takes, which is none on a small board. */
static double draw_term_word(cairo_t *cr, RhRect box, const RhTheme *theme, PangoAlignment align,
                             const char *word)
{
    if (box.width < 26 || box.height < 12)
        return 0;
    rh_paint_colour(cr, rh_sm_palette(theme)->faint, 1);
    return 2 + rh_paint_text(cr, box,
                             (RhFont){MIN(box.height * 0.66, box.width * 0.36), 7, .align = align},
                             word);
}

/* Under the name: a Laborer for each of its crew, faint once spent, and its pay. */
static void draw_terms(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Terms *terms = params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const double pad = height * 0.08, figure = height - 2 * pad, word = width * 0.24;
    const double pitch = MIN(figure * 0.62, width * 0.06 + 3);
    const int drawn = terms->crew <= MOST_FIGURES ? terms->crew : 1;
    double x = 3 * pad + 1;

    rh_sm_pen_box(cr, 1.5, -height, width - 3, 2 * height - 0.5, height * 0.25);
    rh_sm_pen_inked(cr, palette->paper, palette->edge, 1);
    /* Translators: on a Facility's sign, before the Laborers that it can use. Keep it short. */
    x += draw_term_word(cr, (RhRect){x, 0, word, height}, theme, PANGO_ALIGN_LEFT, _("crew"));
    for (int i = 0; i < drawn; i++, x += pitch) {
        cairo_push_group(cr);
        rh_sm_art_laborer(cr, (RhRect){x, pad, pitch, figure - pad});
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, terms->crew - terms->spent > i ? 1 : 0.25);
    }
    if (drawn < terms->crew)
        rh_sm_pen_bold(cr, (RhRect){x, 0, pitch * 2, height}, height * 0.7, palette->ink,
                       rh_sm_text("×%d", terms->crew).text);
    x = width - figure - 2 * pad - 1;
    rh_sm_art_coin(cr, (RhRect){x, pad / 2, figure, figure}, rh_sm_text("%d", terms->pay).text);
    /* Translators: on a Facility's sign, before what it pays for a car. Keep it short. */
    draw_term_word(cr, (RhRect){x - word - 2, 0, word, height}, theme, PANGO_ALIGN_RIGHT,
                   _("pays"));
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
            rh_sm_art_load(cr, rh_rect_inset(slot, side * 0.03), box->cargo);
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
        if (height >= 9 && width >= 60)
            rh_sm_pen_bold(cr, box, MIN(height * 0.72, width * 0.115),
                           i == lit ? RH_SM_IRON : palette->faint, words[i]);
    }
}

static void draw_wanted_car(cairo_t *cr, double width, double height, const RhTheme *theme,
                            const void *params)
{
    const RhRect box = {0, 0, width, height};

    rh_paint_rounded(cr, rh_rect_inset(box, 0.75), width * 0.12);
    rh_sm_pen_wash(cr, rh_sm_palette(theme)->field, 0.9);
    cairo_push_group(cr);
    rh_sm_art_car(cr, rh_rect_inset(box, width * 0.1), theme, *(const RhSmCarLook *)params);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.62);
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
                             RhSmCargo cargo)
{
    const RhRect site = rh_sm_square_box(&canvas->layout, square);
    const double size = track.height * 1.25, flag = canvas->layout.unit * 0.24;
    const double x =
        track.x + track.width * (station_edges[station] + station_edges[station + 1]) / 2;

    rh_sm_stamp_icon(canvas->scene,
                     rh_scene_add(canvas->scene, RH_SM_LAYER_CARD,
                                  rh_rect_around((RhPoint){x, track.y - size * 0.35}, size, size),
                                  RH_SM_ID_LOAD, canvas->layout.seat, square),
                     RH_SM_ICON_LOAD, cargo);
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

/* A roundel on the building for each figure that a card has raised. */
static void add_improvements(const RhSmCanvas *canvas, RhRect plot, int square)
{
    const double size = MIN(plot.width * 0.18, plot.height * 0.17);
    RhRect box = {plot.x + plot.width * 0.02, plot.y + plot.height * 0.02, size, size};

    for (RhSmFigure figure = RH_SM_FIGURE_CREW; figure <= RH_SM_FIGURE_PAY; figure++) {
        if (rh_sm_improvement(canvas->rules, &canvas->office->squares[square].facility, figure) <=
            0)
            continue;
        rh_sm_stamp_icon(canvas->scene,
                         add_part(canvas, RH_SM_LAYER_FITTING, box,
                                  rh_sm_word("improved-%d", figure).text, square),
                         RH_SM_ICON_IMPROVEMENT, figure);
        box.x += size + 0.5;
    }
}

/* MEN | AT | WORK shows only while there is a car to work. */
static void add_work(const RhSmCanvas *canvas, RhRect track, int square, RhSmCargo cargo)
{
    const RhSmSquare *site = &canvas->office->squares[square];
    const int step = site->facility.step;
    const int station = step == 0                     ? RH_SM_NONE
                        : site->kind == RH_SM_SHIPPER ? step - 1
                                                      : STATIONS - step;

    if (site->train != RH_SM_NO_TRAIN || rh_sm_facility_car(canvas->rules, site) == RH_SM_NONE)
        return;
    rh_scene_draw(canvas->scene, add_part(canvas, RH_SM_LAYER_FITTING, track, "work", square),
                  draw_work_track, &station, sizeof station);
    if (station != RH_SM_NONE)
        add_work_in_hand(canvas, track, square, CLAMP(station, 0, STATIONS - 1), cargo);
}

static RhRect part_of(RhRect plot, RhRect shares)
{
    return rh_sm_part(plot, shares.x, shares.y, shares.width, shares.height);
}

/* A tight plot has room for two lines, which a wide one does not need. */
static RhRect name_place(RhRect plot, const Parts *parts)
{
    RhRect place = part_of(plot, parts->name);
    const double spare = parts == &tight_parts && plot.width >= ROOMY_PLOT
                             ? MAX(place.height - ONE_LINE_BOARD, 0)
                             : 0;

    place.y += spare;
    place.height -= spare;
    return place;
}

static void add_facility(const RhSmCanvas *canvas, int square)
{
    const RhSmSquare *site = &canvas->office->squares[square];
    const RhSmFacility *facility = &site->facility;
    const RhSmCard *card = &canvas->rules->cards[facility->card];
    const RhSmCargo cargo = rh_sm_cargo_of(card);
    const gboolean ships = site->kind == RH_SM_SHIPPER;
    const RhRect plot = plot_of(canvas, square);
    const Parts *parts = MIN(plot.width, plot.height) >= ROOMY_PLOT ? &roomy_parts : &tight_parts;
    const Terms terms = {facility->crew,
                         canvas->view->phase == RH_SM_PHASE_WORK ? facility->used : 0,
                         facility->pay};
    RhSprite *building = add_part(canvas, RH_SM_LAYER_BUILDING,
                                  rh_sm_part(plot, 0.02, 0.03, 0.58, 0.3), "building", square);

    building->bleed = 1;
    rh_scene_draw(canvas->scene, building, draw_building, &(Building){rh_sm_building_for(card)},
                  sizeof(Building));
    add_improvements(canvas, plot, square);
    add_box(canvas, rh_sm_part(plot, 0.61, 0.04, 0.36, 0.25), square,
            (Box){cargo, facility->loads, facility->box, ships});
    rh_scene_draw(
        canvas->scene,
        add_part(canvas, RH_SM_LAYER_FITTING, part_of(plot, parts->terms), "terms", square),
        draw_terms, &terms, sizeof terms);
    add_name_board(canvas, name_place(plot, parts), square,
                   (NameBoard){rh_sm_car_colour(card->car)});
    add_work(canvas, part_of(plot, parts->work), square, cargo);
    if (site->car_count == 0 && site->train == RH_SM_NO_TRAIN) {
        const RhSmCarLook wanted = {rh_sm_car(card->car, !ships, 0), cargo};
        const double unit = canvas->layout.unit;
        const RhPoint centre = {plot.x + plot.width / 2, plot.y + plot.height / 2 - unit * 0.045};

        rh_scene_draw(canvas->scene,
                      add_part(canvas, RH_SM_LAYER_VEHICLE,
                               rh_rect_around(centre, unit * 0.32, unit * 0.24), "wanted", square),
                      draw_wanted_car, &wanted, sizeof wanted);
    }
}

static void add_office_card(const RhSmCanvas *canvas)
{
    const RhSmOffice *office = canvas->office;
    const int square = RH_SM_OFFICE_SQUARE, size = rh_sm_office_tier(canvas->rules, office)->box;
    const RhRect plot = plot_of(canvas, square);
    RhSprite *building = add_part(canvas, RH_SM_LAYER_BUILDING,
                                  rh_sm_part(plot, 0.17, 0.01, 0.66, 0.35), "building", square);

    building->bleed = 1;
    rh_scene_draw(canvas->scene, building, draw_building, &(Building){office->tier, TRUE},
                  sizeof(Building));
    add_box(canvas, rh_sm_part(plot, 0, 0.03, 0.25, 0.25), square,
            (Box){RH_SM_CARGO_PASSENGERS, office->outbound, size, TRUE});
    add_box(canvas, rh_sm_part(plot, 0.75, 0.03, 0.25, 0.25), square,
            (Box){RH_SM_CARGO_PASSENGERS, office->inbound, size, FALSE});
    add_name_board(canvas,
                   MIN(plot.width, plot.height) >= ROOMY_PLOT
                       ? rh_sm_part(plot, 0.17, 0.85, 0.66, 0.135)
                       : rh_sm_part(plot, 0.02, 0.83, 0.96, 0.165),
                   square, (NameBoard){RH_SM_PULLMAN});
}

void rh_sm_compose_sites(const RhSmCanvas *canvas)
{
    for (RhSmSquares left = canvas->office->facilities; left;)
        add_facility(canvas, rh_sm_pop(&left));
    add_office_card(canvas);
}
