/* One way to arrange a table's places. Lengths are in widths of a card. */
#pragma once

#include "draw/geometry.h"
#include "draw/solitaire/table.h"

/* The button is arranged as one more place. */
enum { RH_SOL_BUTTON = RH_SOL_MOST_PLACES };

#define RH_SOL_BUTTON_SIZE 0.72
#define RH_SOL_LEAST_DOWN_STEP 0.045

typedef enum { RH_SOL_SQUARED, RH_SOL_FAN_DOWN, RH_SOL_FAN_RIGHT } RhSolFan;

typedef struct {
    RhPoint corner; /* of its bottom card */
    RhSolFan fan;
    double reach;  /* how far from there the top card's corner may be */
    gboolean bare; /* it lies on the place before it, so it is not marked out */
} RhSolSpot;

/* Where all but the piles go. */
typedef enum {
    RH_SOL_HEAD_ABOVE,
    RH_SOL_HEAD_BELOW,
    RH_SOL_HEAD_TWO_ROWS,
    RH_SOL_HEAD_BOTH_SIDES,
    RH_SOL_HEAD_ONE_SIDE,
} RhSolHead;

typedef struct {
    const RhSolTable *table;
    gboolean left_handed;
    gboolean reveals;
    double depth; /* what must show of a card, from the top and from the left */
    double breadth;

    RhSolStyle style;
    int per_row;
    RhSolHead head;
    int side_columns;

    double margin;       /* at either side */
    double gap;          /* across */
    double air;          /* down */
    double apart;        /* more of a gap, between groups */
    double reach;        /* of every pile; or how far the rows of a shape are drawn apart */
    gboolean fits_piles; /* a pile that needs more reach as it lies now gets it */

    RhSolSpot spots[RH_SOL_MOST_PLACES + 1];
} RhSolPlan;

RhSolFan rh_sol_plan_pile_fan(const RhSolPlan *plan);

/* Fills in the spots, and returns the size of the whole with its margins. */
RhPoint rh_sol_plan_arrange(RhSolPlan *plan);
