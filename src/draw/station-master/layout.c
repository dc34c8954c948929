#include "draw/station-master/layout.h"

#include <math.h>

/* Below this there is room for the Office Area only. */
enum { LEAST_WIDTH = 270, LEAST_HEIGHT = 190 };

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

/* Rows without track give up height to the others. */
static void lay_out_rows(RhSmLayout *layout, const RhSmOffice *office, RhRect room)
{
    const double thin_share = 0.42;
    gboolean used[RH_SM_ROWS];
    int thin_rows = 0;

    for (int row = 0; row < RH_SM_ROWS; row++) {
        used[row] =
            ABS(row - RH_SM_MAIN_ROW) <= 1 || (office->laid >> (row * RH_SM_COLUMNS) & 0x7f);
        thin_rows += !used[row];
    }

    const int full_rows = RH_SM_ROWS - thin_rows;
    const double widest = room.width / RH_SM_COLUMNS;
    const double full = MIN(room.height / (full_rows + thin_rows * thin_share),
                            MAX(widest * 0.9, MIN(widest * 1.15, 78)));
    const double thin = MIN(full, (room.height - full * full_rows) / MAX(1, thin_rows));

    layout->cell = MIN(widest, full * 2.3);
    layout->unit = MIN(layout->cell, full * 1.32);
    layout->gauge = MAX(2, layout->unit * 0.075);
    layout->grid = rh_rect_around(rh_rect_centre(room), layout->cell * RH_SM_COLUMNS,
                                  full * full_rows + thin * thin_rows);
    layout->row_edges[0] = layout->grid.y;
    for (int row = 0; row < RH_SM_ROWS; row++)
        layout->row_edges[row + 1] = layout->row_edges[row] + (used[row] ? full : thin);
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

    const double tray = round(layout->stacked ? MIN(height * 0.3, width * 0.36)
                                              : MAX(56, MIN(height * 0.2, width * 0.24)));

    layout->division = (RhRect){gap, gap, inner, division};
    layout->timetable = (RhRect){gap, gap + division, inner, timetable};
    layout->panel = (RhRect){gap, gap, inner, division + timetable};
    layout->tray = (RhRect){gap, height - gap - tray, inner, tray};
    layout->ground.x = gap;
    layout->ground.y = 2 * gap + layout->panel.height;
    layout->ground.width = inner;
    layout->ground.height = layout->tray.y - gap - layout->ground.y;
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

    lay_out_rows(&layout, &view->offices[layout.seat],
                 (RhRect){ground.x + margin, ground.y + margin * 0.4, ground.width - margin * 1.6,
                          ground.height - margin * 1.4});
    return layout;
}

RhRect rh_sm_square_box(const RhSmLayout *layout, int square)
{
    const double *edge = &layout->row_edges[rh_sm_row(square)];

    return (RhRect){layout->grid.x + rh_sm_column(square) * layout->cell, edge[0], layout->cell,
                    edge[1] - edge[0]};
}

RhSmPlot rh_sm_square_plot(const RhSmLayout *layout, int square)
{
    /* One slope for every corner, so that track runs smoothly from row to row. */
    const double slope = rh_sm_square_box(layout, RH_SM_OFFICE_SQUARE).height / layout->cell * 1.1;

    return (RhSmPlot){rh_sm_square_box(layout, square), slope};
}

RhRect rh_sm_keep_inside(RhRect box, RhRect bounds)
{
    box.x = MAX(bounds.x, MIN(box.x, bounds.x + bounds.width - box.width));
    box.y = MAX(bounds.y, MIN(box.y, bounds.y + bounds.height - box.height));
    return box;
}
