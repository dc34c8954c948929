#include "draw/station-master/layout.h"

#include "games/station-master/rules/scenario.h"

#include <math.h>

/* Below this there is room for the Office Area only. */
enum { LEAST_WIDTH = 270, LEAST_HEIGHT = 190 };

/* A building wants a column of this many pixels. */
enum { ROOMY_COLUMN = 120 };

static int seat_on_view(const RhSmState *view, const RhFrame *frame)
{
    const int last = view->rules->seats - 1;
    const RhSmTrain *running = rh_sm_train(view, view->turn.train);
    const gboolean in_office =
        view->phase == RH_SM_PHASE_WORK ||
        (view->phase >= RH_SM_PHASE_CHOOSE && view->phase <= RH_SM_PHASE_AGENT);

    if (frame->focus >= 0)
        return MIN(frame->focus, last);
    if (in_office && view->seat != RH_NO_SEAT)
        return view->seat;
    if (view->phase == RH_SM_PHASE_MAKE_UP && view->seat != RH_NO_SEAT && frame->overlay)
        return view->seat;
    if (frame->viewer >= 0)
        return MIN(frame->viewer, last);
    if (running && view->phase >= RH_SM_PHASE_MAINLINE)
        return CLAMP((running->position + 1) / 3 - 1, 0, last);
    return CLAMP(view->superintendent, 0, last);
}

static gboolean has_timetable(const RhSmState *view)
{
    for (int stage = 0; stage < view->rules->stages_per_day; stage++) {
        if (view->timetable[stage] != RH_SM_NO_TRAIN)
            return TRUE;
    }
    return !view->rules->scenario;
}

static gboolean has_cards(const RhSmState *view)
{
    for (int card = 0; card < view->rules->card_count; card++) {
        if (view->cards.played[card] > 0)
            return TRUE;
    }
    return !view->rules->scenario || view->offices[0].hand.count > 0 ||
           view->cards.face_up[0] != RH_SM_NO_CARD;
}

static gboolean any_in_row(RhSmSquares squares, int row)
{
    return rh_sm_within(row, 0, RH_SM_ROWS - 1) && (squares >> (row * RH_SM_COLUMNS) & 0x7f);
}

static RhSmSquares buildings_of(const RhSmOffice *office)
{
    return office->facilities | RH_SM_BIT(RH_SM_OFFICE_SQUARE);
}

/* With a row of buildings as 1. */
static double row_weight(const RhSmOffice *office, int row)
{
    const RhSmSquares *ports = office->ports;

    if (any_in_row(buildings_of(office), row))
        return 1;
    if (any_in_row(office->laid, row))
        return 0.68;
    return any_in_row(ports[RH_SM_PORT_NW] | ports[RH_SM_PORT_NE], row + 1) ||
                   any_in_row(ports[RH_SM_PORT_SW] | ports[RH_SM_PORT_SE], row - 1)
               ? 0.45
               : 0;
}

static double column_weight(const RhSmOffice *office, int column, double cell)
{
    for (int row = 0; row < RH_SM_ROWS; row++) {
        if (rh_sm_has(buildings_of(office), rh_sm_square_at(column, row)))
            return CLAMP(ROOMY_COLUMN / cell, 1, 1.5);
    }
    return 1;
}

/* Turns running totals of weights into edges about a middle. Returns the size of a weight of 1. */
static double spread(double *edges, int count, double middle, double length)
{
    const double one = length / edges[count];

    for (int i = 0; i <= count; i++)
        edges[i] = round(middle - length / 2 + edges[i] * one);
    return one;
}

static void lay_out_grid(RhSmLayout *layout, const RhSmOffice *office, RhRect room)
{
    double *rows = layout->row_edges, *columns = layout->column_edges;
    const RhPoint middle = rh_rect_centre(room);
    const double widest = room.width / RH_SM_COLUMNS;

    for (int row = 0; row < RH_SM_ROWS; row++)
        rows[row + 1] = rows[row] + row_weight(office, row);

    const double full =
        MIN(room.height / rows[RH_SM_ROWS], MAX(widest * 1.25, MIN(widest * 2.2, 125)));

    layout->cell = MIN(widest, full * 2.3);
    for (int column = 0; column < RH_SM_COLUMNS; column++)
        columns[column + 1] = columns[column] + column_weight(office, column, layout->cell);
    spread(rows, RH_SM_ROWS, middle.y, full * rows[RH_SM_ROWS]);

    const double plain = spread(columns, RH_SM_COLUMNS, middle.x, layout->cell * RH_SM_COLUMNS);

    layout->unit = MIN(
        plain * column_weight(office, rh_sm_column(RH_SM_OFFICE_SQUARE), layout->cell), full * 1.1);
    layout->gauge = MAX(2, layout->unit * 0.072);
    layout->grid = (RhRect){columns[0], rows[0], columns[RH_SM_COLUMNS] - columns[0],
                            rows[RH_SM_ROWS] - rows[0]};
}

static void lay_out_tray(RhSmLayout *layout)
{
    const double pad = layout->gap * 0.7;
    const RhRect inner = rh_rect_inset(layout->tray, pad);

    if (layout->stacked) {
        const double height = (inner.height - pad) / 2;

        layout->market = (RhRect){inner.x, inner.y, inner.width, height};
        layout->hand = (RhRect){inner.x, inner.y + height + pad, inner.width, height};
    } else {
        layout->hand = rh_sm_part(inner, 0.004, 0, 0.53, 1);
        layout->market = rh_sm_part(inner, 0.55, 0, 0.446, 1);
    }
}

static void lay_out_bands(RhSmLayout *layout, const RhSmState *view, double width, double height)
{
    const double gap = layout->gap, inner = width - 2 * gap;
    const double division = round(MAX(40, MIN(height * 0.1, width * 0.11)));
    const double timetable =
        has_timetable(view) ? round(MAX(26, MIN(height * 0.068, width * 0.07))) : 0;

    layout->has_cards = has_cards(view);
    layout->stacked = layout->has_cards && width < 640 && width < height * 1.15;

    const gboolean needs_tray = layout->has_cards || view->train_count > 0 || timetable > 0;
    const double tray =
        !needs_tray ? 0
        : layout->stacked
            ? round(MIN(height * 0.27, width * 0.36))
            : round(MAX(56, MIN(height * (layout->has_cards ? 0.19 : 0.16), width * 0.24)));

    layout->division = (RhRect){gap, gap, inner, division};
    layout->timetable = (RhRect){gap, gap + division, inner, timetable};
    layout->panel = (RhRect){gap, gap, inner, division + timetable};
    layout->tray = (RhRect){gap, height - gap - tray, inner, tray};
    layout->ground.x = gap;
    layout->ground.y = 2 * gap + layout->panel.height;
    layout->ground.width = inner;
    layout->ground.height = layout->tray.y - (needs_tray ? gap : 0) - layout->ground.y;
    /* A single Switch turn has no use for workers. */
    if (!rh_sm_is_single_turn(view->rules) && layout->ground.height >= 10 * layout->text)
        layout->roster = (RhRect){2 * gap, layout->ground.y + round(gap * 0.6), inner - 2 * gap,
                                  round(layout->text * 1.3)};
    lay_out_tray(layout);
}

RhSmLayout rh_sm_layout(const RhSmState *view, const RhFrame *frame)
{
    const double width = MAX(1, frame->width), height = MAX(1, frame->height);
    const double scale = MIN(width / 960, height / 750);
    RhSmLayout layout = {
        .seat = seat_on_view(view, frame),
        .gap = round(MAX(3, 8 * scale)),
        .text = round(MAX(13, 18 * scale)),
        .ground = {0, 0, width, height},
    };

    layout.hand_seat =
        frame->viewer >= 0 ? MIN(frame->viewer, view->rules->seats - 1) : layout.seat;
    if (width >= LEAST_WIDTH && height >= LEAST_HEIGHT)
        lay_out_bands(&layout, view, width, height);

    /* The margin holds the names of the rows and the columns. */
    const double margin =
        MIN(layout.text * 0.85, MIN(layout.ground.width, layout.ground.height) / 22);
    const RhRect ground = layout.ground;
    const double top = layout.roster.height > 0 ? layout.roster.y + layout.roster.height + 2
                                                : ground.y + margin * 0.4;

    lay_out_grid(&layout, &view->offices[layout.seat],
                 (RhRect){ground.x + margin, top, ground.width - margin * 2,
                          ground.y + ground.height - margin - top});
    return layout;
}

RhRect rh_sm_square_box(const RhSmLayout *layout, int square)
{
    const double *x = &layout->column_edges[rh_sm_column(square)];
    const double *y = &layout->row_edges[rh_sm_row(square)];

    return (RhRect){x[0], y[0], x[1] - x[0], y[1] - y[0]};
}

RhSmPlot rh_sm_square_plot(const RhSmLayout *layout, int square)
{
    /* One slope for every corner, so that track runs smoothly from row to row. */
    const double slope = rh_sm_square_box(layout, RH_SM_OFFICE_SQUARE).height / layout->cell * 0.95;

    return (RhSmPlot){rh_sm_square_box(layout, square), slope};
}

RhRect rh_sm_keep_inside(RhRect box, RhRect bounds)
{
    box.x = MAX(bounds.x, MIN(box.x, bounds.x + bounds.width - box.width));
    box.y = MAX(bounds.y, MIN(box.y, bounds.y + bounds.height - box.height));
    return box;
}
