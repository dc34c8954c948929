/* Where a game's places belong on the table: a hint for whoever draws it.
 *
 * A unit across is the width of a card and the gap beside it, and a unit down is its height and the
 * gap below. A painter may stretch the room of fans to fill its window, and must squeeze a fan's
 * cards into its room. Draw places in the order of their numbers: some overlap. */
#pragma once

#include "games/patience/state/rules.h"

typedef enum {
    RH_PT_FAN_NONE, /* only the top card shows */
    RH_PT_FAN_DOWN,
    RH_PT_FAN_RIGHT,
} RhPtFan;

typedef struct {
    double x; /* of the top left corner of its bottom card */
    double y;
    RhPtFan fan;
    double room; /* along the fan, from that corner; 1 without a fan */
    int shown;   /* how many top cards the fan spreads; 0 for all */
} RhPtSpot;

typedef struct {
    double width;
    double height;
    RhPtSpot spots[RH_PT_MOST_PLACES]; /* by place */
} RhPtLayout;

void rh_pt_layout(const RhPtRules *rules, RhPtLayout *layout);
