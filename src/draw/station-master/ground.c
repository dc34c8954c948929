/* The Office Area's land and track, its squares, and what goes on at its Limits. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "engine/language.h"
#include "games/station-master/rules/routes.h"

typedef struct {
    RhSmSquares dead_ends[RH_SM_PORTS];
    RhRect grid; /* within the ground */
    double row_edges[RH_SM_ROWS + 1];
    double cell;
    double unit;
    double gauge;
    double radius;
    int seat;
    guint8 shapes[RH_SM_SQUARES + 1];
} Land;

static RhSmLayout layout_of(const Land *land)
{
    RhSmLayout layout = {.grid = land->grid, .cell = land->cell};

    memcpy(layout.row_edges, land->row_edges, sizeof layout.row_edges);
    return layout;
}

/* The same for the same square, and without a pattern to the eye. */
static guint scatter(int seat, int square, int salt)
{
    guint value = (guint)(square * 131 + seat * 7919 + salt * 977 + 17) * 2654435761U;

    value ^= value >> 15;
    return value * 2246822519U >> 12;
}

static void draw_meadow(cairo_t *cr, const RhTheme *theme, const Land *land, RhRect box, int square)
{
    const double size = MIN(land->unit * 0.3, box.height * 0.62);
    const int trees = land->shapes[square] ? 0 : (int)(scatter(land->seat, square, 0) % 5) - 1;

    for (int tuft = 0; tuft < 4; tuft++) {
        const double x =
            box.x + box.width * (0.1 + scatter(land->seat, square, tuft + 1) % 80 / 100.0);
        const double y =
            box.y + box.height * (0.2 + scatter(land->seat, square, tuft + 9) % 70 / 100.0);
        const double blade = land->unit * 0.028;

        RH_SM_LINE(cr, x - blade, y - blade, x, y, x, y - blade * 1.4);
        RH_SM_LINE(cr, x, y, x + blade, y - blade);
    }
    rh_sm_pen_stroke(cr, rh_sm_palette(theme)->grass, MAX(0.7, land->unit * 0.009));
    for (int tree = 0; tree < trees; tree++) {
        const guint luck = scatter(land->seat, square, tree + 20);
        const double start = scatter(land->seat, square, 30) % 30 / 100.0;
        const RhRect place = {box.x + box.width * (0.06 + start) + size * 0.55 * tree,
                              box.y + (box.height - size) * (0.2 + luck % 60 / 100.0), size, size};

        rh_sm_art_tree(cr, place, theme, luck % 3 != 0);
    }
}

static void draw_coordinates(cairo_t *cr, const RhTheme *theme, const Land *land, double height)
{
    const RhSmLayout layout = layout_of(land);
    const double foot = land->grid.y + land->grid.height;
    const double margin = MIN(MIN(land->grid.x, height - foot), land->unit * 0.2);

    for (int i = 0; i < RH_SM_COLUMNS && margin >= 7; i++) {
        const RhRect column = rh_sm_square_box(&layout, i);
        const RhRect row = rh_sm_square_box(&layout, rh_sm_square_at(0, i % RH_SM_ROWS));
        /* The main track runs through the middle of its row. */
        const double share = i == RH_SM_MAIN_ROW ? 0.45 : 1;

        rh_sm_pen_bold(cr, (RhRect){column.x, foot - 1, column.width, margin}, margin * 0.8,
                       rh_sm_palette(theme)->coordinates, (char[]){(char)('A' + i), 0});
        if (i < RH_SM_ROWS)
            rh_sm_pen_bold(cr, (RhRect){row.x - margin + 1, row.y, margin, row.height * share},
                           margin * 0.8, rh_sm_palette(theme)->coordinates,
                           (char[]){(char)('1' + i), 0});
    }
}

static void draw_buffers(cairo_t *cr, const Land *land)
{
    const RhSmLayout layout = layout_of(land);

    for (RhSmPort port = 0; port < RH_SM_PORTS; port++) {
        for (RhSmSquares left = land->dead_ends[port]; left;) {
            const RhSmPlot plot = rh_sm_square_plot(&layout, rh_sm_pop(&left));
            const gboolean west = port < RH_SM_PORT_NE;
            const RhSmCurve curve =
                rh_sm_curve(&plot, 0, west ? port : RH_SM_PORT_W, west ? RH_SM_PORT_E : port);

            rh_sm_art_buffer(cr, &curve, west ? RH_SM_WEST : RH_SM_EAST, land->gauge);
        }
    }
}

static void draw_track(cairo_t *cr, const RhTheme *theme, const Land *land, double width)
{
    const RhSmLayout layout = layout_of(land);
    g_autofree RhSmCurve *curves = g_new(RhSmCurve, (RH_SM_SQUARES + 1) * RH_SM_MAX_CURVES);
    RhSmPlot beyond = rh_sm_square_plot(&layout, RH_SM_WEST_LIMIT);
    int count = 0;

    for (int square = 0; square < RH_SM_SQUARES; square++) {
        const RhSmPlot plot = rh_sm_square_plot(&layout, square);

        count += rh_sm_curves(&plot, land->shapes[square], curves + count);
    }
    /* The Mainline goes on past the Limits. */
    beyond.box.width = MAX(land->cell, land->grid.x);
    beyond.box.x = land->grid.x - beyond.box.width;
    curves[count++] = rh_sm_curve(&beyond, 0, RH_SM_PORT_W, RH_SM_PORT_E);
    beyond.box.x = land->grid.x + land->grid.width;
    curves[count++] = rh_sm_curve(&beyond, 0, RH_SM_PORT_W, RH_SM_PORT_E);
    rh_sm_art_track(cr, theme, curves, count, land->gauge);
    draw_buffers(cr, land);
}

static void draw_land(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Land *land = params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const RhSmLayout layout = layout_of(land);

    rh_sm_pen_box(cr, 0, 0, width, height, land->radius);
    rh_sm_pen_fill(cr, palette->ground);
    for (int square = 0; square < RH_SM_SQUARES; square++) {
        const RhRect box = rh_sm_square_box(&layout, square);
        const gboolean main_track = rh_sm_row(square) == RH_SM_MAIN_ROW && !theme->high_contrast;

        rh_paint_rounded(cr, rh_rect_inset(box, MAX(0.5, land->unit * 0.012)), land->unit * 0.06);
        rh_sm_pen_fill(cr, rh_colour_mix(palette->field, palette->tray, main_track ? 0.6 : 0));
        if (!theme->high_contrast && !main_track)
            draw_meadow(cr, theme, land, box, square);
    }
    draw_track(cr, theme, land, width);
    draw_coordinates(cr, theme, land, height);
}

static void add_land(const RhSmCanvas *canvas)
{
    const RhSmLayout *layout = &canvas->layout;
    Land land = {.grid = layout->grid,
                 .cell = layout->cell,
                 .unit = layout->unit,
                 .gauge = layout->gauge,
                 .radius = layout->panel.height > 0 ? layout->gap * 1.5 : 0,
                 .seat = layout->seat};

    land.grid.x -= layout->ground.x;
    land.grid.y -= layout->ground.y;
    for (int row = 0; row <= RH_SM_ROWS; row++)
        land.row_edges[row] = layout->row_edges[row] - layout->ground.y;
    for (int square = 0; square < RH_SM_SQUARES; square++)
        land.shapes[square] = canvas->office->squares[square].shape;
    for (RhSmPort port = 0; port < RH_SM_PORTS; port++)
        land.dead_ends[port] =
            canvas->office->ports[port] & ~rh_sm_port_meets(canvas->office, port);
    land.dead_ends[RH_SM_PORT_W] &= ~RH_SM_BIT(RH_SM_WEST_LIMIT);
    land.dead_ends[RH_SM_PORT_E] &= ~RH_SM_BIT(RH_SM_EAST_LIMIT);
    rh_scene_draw(canvas->scene,
                  rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND, layout->ground, "land"),
                  draw_land, &land, sizeof land);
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

static void add_semaphore(const RhSmCanvas *canvas, RhSmSide side)
{
    const RhRect square = rh_sm_square_box(&canvas->layout, rh_sm_limit(side));
    const double height = MIN(square.height * 0.4, canvas->layout.unit * 0.36),
                 width = height * 0.65;
    const RhRect box = {
        side == RH_SM_WEST ? square.x + width * 0.2 : square.x + square.width - width * 1.1,
        square.y + square.height * 0.5 - canvas->layout.gauge - height, width, height};
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "semaphore:%d", side);

    rh_sm_dress_signal(canvas, sprite, RH_SM_ICON_SEMAPHORE, canvas->layout.seat, side);
    rh_sm_aim(sprite, RH_SM_TARGET_SQUARE, rh_sm_limit(side), FALSE);
}

/* Shows at the Limits that a train is about to come in, and marks what it would hit. */
static void add_approach(const RhSmCanvas *canvas, const RhSmProspect *prospect)
{
    const RhSmLayout *layout = &canvas->layout;
    const gboolean collides = prospect->fate == RH_SM_FATE_COLLIDES;
    const gboolean eastbound = rh_sm_train_heading(prospect->train) == RH_SM_EAST;
    const RhRect limit = rh_sm_square_box(layout, rh_sm_limit(eastbound ? RH_SM_WEST : RH_SM_EAST));
    const RhSmWord number = rh_sm_train_word(prospect->train);
    const RhSmText text =
        layout->cell < 90
            ? rh_sm_text(eastbound ? "%s →" : "← %s", number.text)
            : rh_sm_text(eastbound ? _("%s arriving →") : _("← %s arriving"), number.text);
    const double height = MIN(limit.height * 0.32, layout->text * 1.2);
    const double width = MIN(limit.width, rh_sm_tag_width(text.text, height));
    const RhRect box = {eastbound ? limit.x : limit.x + limit.width - width,
                        limit.y + limit.height * 0.66, width, height};

    rh_sm_stamp_tag(
        canvas->scene,
        rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE, box, "approach:%d", prospect->train),
        text.text, collides ? 0xc01c28 : RH_SM_BRASS, collides ? 0xffffff : RH_SM_IRON);
    if (!collides)
        return;

    const RhRect site = rh_sm_square_box(layout, prospect->square);
    const double size = MIN(layout->unit * 0.26, site.height * 0.36);

    rh_sm_stamp_glow(
        canvas->scene,
        rh_scene_add(canvas->scene, RH_SM_LAYER_GLOW, site, "danger:%d", prospect->train),
        canvas->palette->bad, 1);
    rh_sm_stamp_icon(canvas->scene,
                     rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE,
                                  (RhRect){site.x + site.width - size * 1.1,
                                           site.y + site.height - size * 1.1, size, size},
                                  "warning:%d", prospect->train),
                     RH_SM_ICON_WARNING, 0xc01c28);
}

/* With several seats, says whose Office Area this is. */
static void add_owner(const RhSmCanvas *canvas)
{
    const RhSmLayout *layout = &canvas->layout;
    const char *name = rh_audience_name(canvas->audience, layout->seat);
    const RhSmText text = canvas->audience->you == layout->seat
                              ? rh_sm_text("%s", _("Your Office"))
                              : rh_sm_text(_("Office of %s"), name);
    const double height = layout->text * 1.15;
    const RhRect box = {layout->ground.x + layout->gap, layout->ground.y - layout->gap * 0.6,
                        MIN(layout->ground.width / 2, rh_sm_tag_width(text.text, height)), height};

    rh_sm_stamp_tag(canvas->scene,
                    rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "owner:%d", layout->seat),
                    text.text, rh_sm_seat_colour(layout->seat), RH_SM_IRON);
}

void rh_sm_compose_ground(const RhSmCanvas *canvas)
{
    add_land(canvas);
    for (int square = 0; square < RH_SM_SQUARES; square++)
        add_square(canvas, square);
    add_semaphore(canvas, RH_SM_WEST);
    add_semaphore(canvas, RH_SM_EAST);
    if (canvas->layout.panel.height <= 0)
        return;
    if (canvas->rules->seats > 1)
        add_owner(canvas);
    for (int i = 0; i < canvas->forecast.count; i++) {
        const RhSmProspect *prospect = &canvas->forecast.trains[i];

        if ((prospect->fate == RH_SM_FATE_ARRIVES || prospect->fate == RH_SM_FATE_COLLIDES) &&
            prospect->seat == canvas->layout.seat && prospect->square != RH_SM_NONE)
            add_approach(canvas, prospect);
    }
}
