/* The Office Area's land, squares, track and signals. Each square has small pictures of its own, so
 * that building on one leaves the rest as they were. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "engine/language.h"
#include "games/station-master/rules/routes.h"

/* Smaller margins than this, in pixels, have no room for the names of rows and columns. */
enum { LEAST_MARGIN = 7 };

typedef struct {
    RhSmPlot plot; /* at the origin */
    double gauge;
    int shape;
    int dead_ends; /* its ports that meet none */
} Track;

static void draw_ballast(cairo_t *cr, double width, double height, const RhTheme *theme,
                         const void *params)
{
    const Track *track = params;
    RhSmCurve curves[RH_SM_MAX_CURVES];
    const int count = rh_sm_curves(&track->plot, track->shape, curves);

    rh_sm_art_ballast(cr, theme, curves, count, track->gauge);
}

static void draw_rails(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Track *track = params;
    RhSmCurve curves[RH_SM_MAX_CURVES];
    const int count = rh_sm_curves(&track->plot, track->shape, curves);

    rh_sm_art_track(cr, theme, curves, count, track->gauge);
    for (guint64 left = track->dead_ends; left;) {
        const RhSmPort port = rh_sm_pop(&left);
        const gboolean west = port < RH_SM_PORT_NE;
        const RhSmCurve curve =
            rh_sm_curve(&track->plot, 0, west ? port : RH_SM_PORT_W, west ? RH_SM_PORT_E : port);

        rh_sm_art_buffer(cr, &curve, west ? RH_SM_WEST : RH_SM_EAST, track->gauge);
    }
}

static int dead_ends_of(const RhSmOffice *office, int square, int shape)
{
    int ports = 0;

    for (guint64 left = shape; left;) {
        const RhSmPort port = rh_sm_pop(&left);
        const gboolean limit = (square == RH_SM_WEST_LIMIT && port == RH_SM_PORT_W) ||
                               (square == RH_SM_EAST_LIMIT && port == RH_SM_PORT_E);

        if (!limit && !rh_sm_has(rh_sm_port_meets(office, port), square))
            ports |= 1 << port;
    }
    return ports;
}

void rh_sm_add_track(const RhSmCanvas *canvas, const char *name, int square, int shape,
                     double opacity)
{
    const RhSmPlot plot = rh_sm_square_plot(&canvas->layout, square);
    Track track = {
        {{0, 0, plot.box.width, plot.box.height}, plot.slope}, canvas->layout.gauge, shape};

    for (int layer = RH_SM_LAYER_BALLAST; layer <= RH_SM_LAYER_TRACK; layer++) {
        const gboolean rails = layer == RH_SM_LAYER_TRACK;
        RhSprite *sprite = rh_scene_add(canvas->scene, layer, plot.box, "%s:%s:%d", name,
                                        rails ? "rails" : "ballast", square);

        track.dead_ends = rails ? dead_ends_of(canvas->office, square, shape) : 0;
        sprite->bleed = track.gauge * 1.3;
        sprite->opacity = opacity;
        rh_scene_draw(canvas->scene, sprite, rails ? draw_rails : draw_ballast, &track,
                      sizeof track);
    }
}

static void draw_mainline(cairo_t *cr, double width, double height, const RhTheme *theme,
                          const void *params)
{
    const double gauge = *(const double *)params;
    const RhSmPlot plot = {{0, 0, MAX(width, gauge * 3), height}};
    const RhSmCurve curve = rh_sm_curve(&plot, 0, RH_SM_PORT_W, RH_SM_PORT_E);

    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    rh_sm_art_ballast(cr, theme, &curve, 1, gauge);
    rh_sm_art_track(cr, theme, &curve, 1, gauge);
}

/* The Mainline goes on from the Limits to the edge of the land. */
static void add_mainline(const RhSmCanvas *canvas, RhSmSide side)
{
    const RhSmLayout *layout = &canvas->layout;
    RhRect box = rh_sm_square_box(layout, rh_sm_limit(side));

    box.x = side == RH_SM_WEST ? layout->ground.x : box.x + box.width;
    box.width = side == RH_SM_WEST ? layout->grid.x - box.x
                                   : layout->ground.x + layout->ground.width - box.x;
    if (box.width >= 1)
        rh_scene_draw(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_TRACK, box, "mainline:%d", side),
                      draw_mainline, &layout->gauge, sizeof layout->gauge);
}

static void add_coordinate(const RhSmCanvas *canvas, RhPoint centre, double size, char name)
{
    rh_sm_stamp_words(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND,
                                   rh_rect_around(centre, size, size), "coordinate:%c", name),
                      (char[]){name, 0}, canvas->palette->coordinates, PANGO_ALIGN_CENTER);
}

static void add_coordinates(const RhSmCanvas *canvas)
{
    const RhSmLayout *layout = &canvas->layout;
    const RhRect grid = layout->grid;
    const double margin = MIN(grid.x - layout->ground.x, layout->text);

    for (int column = 0; column < RH_SM_COLUMNS && margin >= LEAST_MARGIN; column++)
        add_coordinate(canvas,
                       (RhPoint){rh_rect_centre(rh_sm_square_box(layout, column)).x,
                                 grid.y + grid.height + margin * 0.42},
                       margin * 1.1, (char)('A' + column));
    for (int row = 0; row < RH_SM_ROWS && margin >= LEAST_MARGIN; row++) {
        const RhRect box = rh_sm_square_box(layout, rh_sm_square_at(0, row));

        /* The main track runs through the middle of its row. */
        if (box.height > 0)
            add_coordinate(canvas,
                           (RhPoint){grid.x - margin * 0.45,
                                     box.y + box.height * (row == RH_SM_MAIN_ROW ? 0.27 : 0.5)},
                           margin * 1.1, (char)('1' + row));
    }
}

/* On some empty squares: always the same ones, without a pattern to the eye. */
static void add_tree(const RhSmCanvas *canvas, int square)
{
    const guint luck = (guint)(square * 131 + canvas->layout.seat * 7919 + 29) * 2654435761U >> 13;
    const RhRect box = rh_sm_square_box(&canvas->layout, square);
    const double size = round(MIN(canvas->layout.unit * 0.3, box.height * 0.6));

    if (luck % 5 < 3 && !canvas->scene->theme.high_contrast)
        rh_sm_stamp_icon(
            canvas->scene,
            rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND,
                         (RhRect){box.x + (box.width - size) * (0.2 + (luck >> 4) % 60 / 100.0),
                                  box.y + (box.height - size) * (0.25 + (luck >> 9) % 50 / 100.0),
                                  size, size},
                         "tree:%d", square),
            RH_SM_ICON_TREE, (luck >> 3) % 2);
}

static void draw_field(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const RhSmPalette *palette = rh_sm_palette(theme);
    const gboolean main_track = *(const gboolean *)params && !theme->high_contrast;

    rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, 1),
                     MIN(width, height) * 0.06);
    rh_sm_pen_fill(cr, rh_colour_mix(palette->field, palette->tray, main_track ? 0.55 : 0));
}

/* It does not change with the seat on view, as the square's own sprite does. */
static void add_field(const RhSmCanvas *canvas, int square)
{
    const gboolean main_track = rh_sm_row(square) == RH_SM_MAIN_ROW;
    const int shape = canvas->office->squares[square].shape;

    rh_scene_draw(canvas->scene,
                  rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND,
                               rh_sm_square_box(&canvas->layout, square), "field:%d", square),
                  draw_field, &main_track, sizeof main_track);
    if (shape)
        rh_sm_add_track(canvas, "track", square, shape, 1);
    else
        add_tree(canvas, square);
}

static void add_square(const RhSmCanvas *canvas, int square)
{
    const RhSmOverlay *overlay = canvas->overlay;
    const int seat = canvas->layout.seat;
    const gboolean reached = canvas->at_home && overlay->reach && overlay->reach[square].count > 0;
    const gboolean offered =
        reached ||
        (canvas->at_home && (rh_sm_has(overlay->sites, square) ||
                             rh_sm_offers(overlay, RH_SM_ACTION(RH_SM_DO_WORK, square))));
    RhSprite *sprite =
        rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND, rh_sm_square_box(&canvas->layout, square),
                     "%s", rh_sm_sprite_square(seat, square).text);
    RhSmText help = {0};

    if (reached)
        help = rh_sm_describe_way(rh_sm_train(canvas->view, overlay->train),
                                  &overlay->reach[square].ways[0]);
    if (!reached || rh_sm_has(canvas->office->facilities, square))
        rh_sm_text_add(&help, "%s", rh_sm_describe_square(canvas->view, seat, square).text);
    rh_sprite_label(sprite,
                    /* Translators: a thing and its square, such as “Sawmill, B4”. */
                    rh_sm_text(_("%1$s, %2$s"), rh_sm_square_name(canvas->view, seat, square),
                               rh_sm_square_word(square).text)
                        .text,
                    help.text);
    rh_sm_aim(sprite, RH_SM_TARGET_SQUARE, square, offered);
    if (reached)
        sprite->flags |= RH_SPRITE_PREVIEWS;
}

/* It stands south of the track, where no train hides it. */
static void add_semaphore(const RhSmCanvas *canvas, RhSmSide side)
{
    const RhRect square = rh_sm_square_box(&canvas->layout, rh_sm_limit(side));
    const double height = MIN(square.height * 0.36, canvas->layout.unit * 0.4),
                 width = height * 0.65;
    const RhRect box = {side == RH_SM_WEST ? square.x + width * 0.2
                                           : square.x + square.width - width * 1.1,
                        square.y + square.height * 0.61, width, height};
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "semaphore:%d", side);

    rh_sm_dress_signal(canvas, sprite, RH_SM_ICON_SEMAPHORE, canvas->layout.seat, side);
    rh_sm_aim(sprite, RH_SM_TARGET_SQUARE, rh_sm_limit(side), FALSE);
}

void rh_sm_compose_ground(const RhSmCanvas *canvas)
{
    const RhSmLayout *layout = &canvas->layout;

    rh_sm_stamp_plate(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND, layout->ground, "land"),
                      canvas->palette->ground, canvas->palette->ground,
                      layout->panel.height > 0 ? layout->gap * 1.5 : 0);
    add_coordinates(canvas);
    for (int square = 0; square < RH_SM_SQUARES; square++) {
        if (rh_sm_square_box(layout, square).height > 0) {
            add_field(canvas, square);
            add_square(canvas, square);
        }
    }
    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        add_mainline(canvas, side);
        add_semaphore(canvas, side);
    }
}
