/* Where the parts of the board lie. From the top: the Division, the timetable, one seat's Office
 * Area, and the tray, which holds the cards or whatever the decision at hand needs. */
#pragma once

#include "draw/painter.h"
#include "draw/station-master/art/art.h"

/* The length of a car that has room, as a share of `unit`. */
#define RH_SM_CAR_SHARE 0.31

/* The shortest car that reads well, in pixels. */
enum { RH_SM_READABLE_CAR = 16 };

/* A part that is not shown has no height. */
typedef struct {
    int seat;      /* whose Office Area is on view */
    int hand_seat; /* whose hand is */
    double gap;    /* between parts */
    double text;   /* the height of a line of small text */
    RhRect panel;  /* behind the next two */
    RhRect division;
    RhRect timetable;
    RhRect ground;
    RhRect roster; /* along the top of the ground: whose Office it is, and who works there */
    RhRect grid;
    /* In whole pixels. A row is as high as what stands in it needs, and has no height if no track
     * leads into it. On a narrow board, the columns with buildings are wider than the rest. */
    double row_edges[RH_SM_ROWS + 1];
    double column_edges[RH_SM_COLUMNS + 1];
    double cell;  /* the mean width of a square */
    double unit;  /* the size by which things on a square are drawn */
    double gauge; /* of track */
    RhRect tray;
    gboolean has_cards;
    gboolean stacked; /* the face-up cards lie above the hand, not beside it */
    RhRect hand;
    RhRect market;
} RhSmLayout;

RhSmLayout rh_sm_layout(const RhSmState *view, const RhFrame *frame);

RhRect rh_sm_square_box(const RhSmLayout *layout, int square);
RhSmPlot rh_sm_square_plot(const RhSmLayout *layout, int square);

/* A part of a box, given in shares of its width and its height. */
static inline RhRect rh_sm_part(RhRect box, double x, double y, double width, double height)
{
    return (RhRect){box.x + x * box.width, box.y + y * box.height, width * box.width,
                    height * box.height};
}

static inline gboolean rh_sm_overlap(RhRect a, RhRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* The box, moved as little as it takes to lie within `bounds`. */
RhRect rh_sm_keep_inside(RhRect box, RhRect bounds);
